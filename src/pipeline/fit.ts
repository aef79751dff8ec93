// Fitting and refitting: from a project's files to a saved run.

import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../package.json';
import { toTokenCorpus } from '../analysis/time-axis';
import { toCorpusPath } from '../corpus/layout/find-files';
import { fitTopicsOverTime } from '../models/tot/fit';
import type { Run } from '../store/run';
import { readRun, writeRun } from '../store/run-file';
import { newRunPath } from '../store/runs-folder';
import { carryOver } from './carry-over';
import { overviewOf } from './explorer/overview';
import { RunIndex } from './explorer/run-index';
import { carryLabelsOver, historyOf } from './history';
import { ProgressReporter, type ProgressOptions } from './progress';
import { openProject, reopenProject, type Project } from './project';
import { prepareAsking, type Ask } from './reading/questions';
import type { Recipe } from './recipe';
import { defaultThreads, settle } from './settings';

const REFIT_SHARE = 0.08;
const MIN_REFIT_SWEEPS = 20;

export interface FitRequest extends ProgressOptions {
  overrides?: Recipe;
  /** Settles what the files leave open. The choices are then recorded in the recipe. */
  ask?: Ask;
  /** Where to save the run. By default, a new file in the corpus's .topics folder. */
  out?: string;
}

export interface SavedRun {
  path: string;
  run: Run;
}

/** A fit from a random start. `target` is a folder, a recipe, or one file. */
export async function fit(target: string, request: FitRequest = {}): Promise<SavedRun> {
  return fitProject(openProject(target, request.overrides), request);
}

/** Reads a run's corpus again and carries on from its state, so that its topics keep their ids. */
export async function refit(runPath: string, request: FitRequest = {}): Promise<SavedRun> {
  const run = readRun(runPath);
  return fitProject(reopenProject(run, request.overrides), request, { path: runPath, run });
}

async function fitProject(opened: Project, request: FitRequest, earlier?: SavedRun): Promise<SavedRun> {
  const reporter = new ProgressReporter(request);
  const began = performance.now();
  const { project, corpus } = await prepareAsking(opened, request.ask, (fraction) => reporter.reading(fraction));
  const { root, recipe } = project;
  const { settings, notes } = settle(project, corpus, earlier?.run.settings.topics);

  const sameModel = earlier && isDeepStrictEqual(settings, earlier.run.settings);
  const start = sameModel ? carryOver(earlier.run, corpus) : undefined;
  if (earlier && !start) {
    notes.push(
      `${sameModel ? 'Most of the text is new' : "The model's settings changed"}, so these topics were fitted afresh.`,
    );
  }
  const path = resolve(request.out ?? newRunPath(root));
  checkWritable(dirname(path));

  const read = performance.now();
  const { model, sweeps, logLikelihood } = await fitTopicsOverTime(toTokenCorpus(corpus), {
    topicCount: settings.topics,
    timeWeight: settings.timeWeight,
    seed: settings.seed,
    sweeps: recipe.sweeps,
    threads: recipe.threads ?? defaultThreads(),
    start: start?.model,
    maxSweeps: earlier && start && sweepsToMend(earlier.run, start.newShare),
    onSweep: ({ sweep, expectedSweeps, snapshot }) =>
      reporter.sampling(sweep, expectedSweeps, () =>
        overviewOf(new RunIndex({ root, settings, corpus, model: snapshot() }), { notes }),
      ),
  });
  const ended = performance.now();

  reporter.saving();
  const seconds = (from: number, to: number) => Math.round(to - from) / 1000;
  const run: Run = {
    root,
    request: project.request,
    settings,
    corpus,
    model,
    fit: {
      productVersion: version,
      ...historyOf({ root, settings, corpus, model }, sweeps, earlier?.run, Boolean(start)),
      sweeps,
      seconds: { read: seconds(began, read), sample: seconds(read, ended), total: seconds(began, ended) },
      logLikelihood,
      earlier: earlier ? toCorpusPath(root, earlier.path) : null,
      notes,
    },
  };
  if (earlier && !start) notes.push(...carryLabelsOver(earlier.run, run));
  await writeRun(path, run);
  return { path, run };
}

/** A refit has only to mend what has changed, so it gets a part of the first fit's sweeps that grows with the new text. */
function sweepsToMend({ fit }: Run, newShare: number): number {
  const first = fit.history.findLast(({ afresh }) => afresh)?.sweeps ?? fit.sweeps;
  return Math.max(MIN_REFIT_SWEEPS, Math.round(first * (REFIT_SHARE + newShare)));
}

/** Better to hear of a read-only folder before the sampling than after it. */
function checkWritable(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

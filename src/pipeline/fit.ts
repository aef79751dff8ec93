// Fitting and refitting: from a project's files to a saved run.

import { accessSync, constants, mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../package.json';
import { toTokenCorpus } from '../analysis/time-axis';
import { fitTopicsOverTime } from '../models/tot/fit';
import type { Run } from '../store/run';
import { readRun, writeRun } from '../store/run-file';
import { newRunPath } from '../store/runs-folder';
import { carryOver } from './carry-over';
import { overviewOf } from './overview';
import { ProgressReporter, type ProgressOptions } from './progress';
import { openProject, reopenProject, type Project } from './project';
import { prepareAsking, type Ask } from './reading/questions';
import type { Recipe } from './recipe';
import { defaultThreads, settle } from './settings';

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
    start,
    onSweep: ({ sweep, expectedSweeps, snapshot }) =>
      reporter.sampling(sweep, expectedSweeps, () =>
        overviewOf({ root, settings, corpus, model: snapshot(), fit: { notes } }),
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
      finished: new Date().toISOString(),
      sweeps,
      seconds: { read: seconds(began, read), sample: seconds(read, ended), total: seconds(began, ended) },
      logLikelihood,
      continues: earlier && start ? basename(earlier.path) : null,
      notes,
    },
  };
  await writeRun(path, run);
  return { path, run };
}

/** Better to hear of a read-only folder before the sampling than after it. */
function checkWritable(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

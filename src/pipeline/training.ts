// From a prepared corpus to a run.

import { isDeepStrictEqual } from 'node:util';
import { version } from '../../package.json';
import { holdOut, sideOf, tokensOfSide } from '../analysis/holdout';
import { toTokenCorpus } from '../analysis/time-axis';
import { toCorpusPath } from '../corpus/layout/find-files';
import { MODELS } from '../models/catalogue';
import type { FitOptions } from '../models/model';
import type { ModelState } from '../models/types';
import type { PreparedCorpus, Run, SavedRun } from '../store/run';
import { carryOver } from './carry-over';
import { CachedCheckpoints } from './checkpoints';
import { overviewOf } from './explorer/overview';
import { RunIndex } from './explorer/run-index';
import { NOT_MEASURED, testOnHeldOut, withHeldOut } from './held-out';
import { carryLabelsOver, historyOf } from './history';
import type { ProgressReporter } from './progress';
import type { Project } from './project';
import { defaultThreads, settle } from './settings';
import { surroundingsOf } from './surroundings';

const REFIT_SHARE = 0.08;
const MIN_REFIT_SWEEPS = 20;

export interface TrainingOptions {
  reporter: ProgressReporter;
  /** When reading began, on the clock of `performance`. */
  began: number;
  /** The run to carry on from, if its model is the one that is asked for. */
  earlier?: SavedRun;
  /** Between checkpoints. */
  checkpointSeconds?: number;
}

export async function train(project: Project, corpus: PreparedCorpus, options: TrainingOptions): Promise<Run> {
  const { root, recipe } = project;
  const { reporter, began, earlier } = options;
  const { settings, notes } = settle(project, corpus, earlier?.run.settings.topics);
  const sameModel = earlier && isDeepStrictEqual(settings, earlier.run.settings);
  const start = sameModel ? carryOver(earlier.run, corpus) : undefined;
  if (earlier && !start) {
    notes.push(
      `${sameModel ? 'Most of the text is new' : "The model's settings changed"}, so these topics were fitted afresh.`,
    );
  }

  const read = performance.now();
  const threads = recipe.threads ?? defaultThreads();
  const whole = toTokenCorpus(corpus);
  const heldOut = settings.holdout > 0 ? holdOut(corpus.documents, settings.holdout, start && earlier?.run) : null;
  const subject = { root, settings, corpus, heldOut };
  const forTraining = (model: ModelState) =>
    heldOut ? { ...model, topics: tokensOfSide(model.topics, whole.documentStarts, heldOut, 0) } : model;
  const forShowing = (model: ModelState) => (heldOut ? withHeldOut({ ...subject, heldOut, model }) : model);
  const training = heldOut ? sideOf(whole, heldOut, 0) : whole;
  const fitOptions: FitOptions = {
    topicCount: settings.topics,
    seed: settings.seed,
    sweeps: recipe.sweeps,
    threads,
    start: start && forTraining(start.model),
    maxSweeps: earlier && start && sweepsToMend(earlier.run, start.newShare),
    onSweep: ({ sweep, expectedSweeps, snapshot }) =>
      reporter.sampling(sweep, expectedSweeps, () =>
        overviewOf(new RunIndex({ ...subject, model: forShowing(snapshot()) }), { notes }),
      ),
  };
  const surroundings = surroundingsOf({ root, corpus, training, threads, reporter, notes });
  const name = [settings, corpus.files[0].path];
  const checkpoints = new CachedCheckpoints(root, name, { ...fitOptions, corpus: training }, options.checkpointSeconds);
  const { sweeps, likelihoods, ...result } = await MODELS[settings.model].fit(
    training,
    { ...fitOptions, checkpoints },
    settings.own,
    surroundings,
  );
  if (checkpoints.resumedAt)
    notes.push(`This fit went on from sweep ${checkpoints.resumedAt}, where an earlier try had stopped.`);
  const sampled = performance.now();

  reporter.saving();
  const { model, measures } = heldOut
    ? await testOnHeldOut({ ...subject, heldOut, model: result.model }, threads)
    : { model: result.model, measures: NOT_MEASURED };
  const seconds = (from: number, to: number) => Math.round(to - from) / 1000;
  const run: Run = {
    ...subject,
    request: project.request,
    model,
    fit: {
      productVersion: version,
      ...historyOf({ ...subject, model }, sweeps, earlier?.run, Boolean(start)),
      sweeps,
      seconds: { read: seconds(began, read), sample: seconds(read, sampled), total: seconds(began, performance.now()) },
      likelihoods,
      heldOutMeasures: measures,
      earlier: earlier ? toCorpusPath(root, earlier.path) : null,
      notes,
    },
  };
  if (earlier && !start) notes.push(...carryLabelsOver(earlier.run, run));
  checkpoints.discard();
  return run;
}

/** A refit has only to mend what has changed, so it gets a part of the first fit's sweeps that grows with the new text. */
function sweepsToMend({ fit }: Run, newShare: number): number {
  const first = fit.history.findLast(({ afresh }) => afresh)?.sweeps ?? fit.sweeps;
  return Math.max(MIN_REFIT_SWEEPS, Math.round(first * (REFIT_SHARE + newShare)));
}

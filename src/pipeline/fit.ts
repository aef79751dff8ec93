// Fitting and refitting: from a project's files to a saved run.

import { resolve } from 'node:path';
import type { SavedRun } from '../store/run';
import { checkRunCanBeSaved, readRun, writeRun } from '../store/run-file';
import { newRunPath, prepareRunsFolder } from '../store/runs-folder';
import { collectGarbage } from './memory';
import { ProgressReporter, type ProgressOptions } from './progress';
import { openProject, reopenProject, type Project } from './project';
import { describeDuplicates } from './reading/duplicates';
import { prepareAsking, type Ask } from './reading/questions';
import type { Recipe } from './recipe';
import { planTidying } from './tidying';
import { train } from './training';

const LARGE_CORPUS_TOKENS = 1e6;

export interface FitRequest extends ProgressOptions {
  overrides?: Recipe;
  /** Settles what the files leave open. The choices are then recorded in the recipe. */
  ask?: Ask;
  /** Where to save the run. By default, a new file in the corpus's .topics folder. */
  out?: string;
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
  if (request.out) checkRunCanBeSaved(resolve(request.out));
  else prepareRunsFolder(project.root);
  if (corpus.tokens.words.length > LARGE_CORPUS_TOKENS) await collectGarbage();
  const run = await train(project, corpus, { reporter, began, earlier });
  const path = resolve(request.out ?? newRunPath(project.root, run.settings));
  const tidying = planTidying(project.root, earlier?.path);
  run.fit.notes.push(...describeDuplicates(corpus), ...tidying.notes);
  writeRun(path, run);
  // Only now, so that a fit that fails removes nothing.
  tidying.carryOut();
  return { path, run };
}

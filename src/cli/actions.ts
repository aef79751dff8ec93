// What each command does.

import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, isInputError } from '../errors';
import { compareRuns, sketchOf } from '../pipeline/explorer/correspondence';
import { Explorer } from '../pipeline/explorer/explorer';
import { statusOfRun } from '../pipeline/explorer/status';
import { fit, refit } from '../pipeline/fit';
import { infer } from '../pipeline/infer';
import { inspect } from '../pipeline/inspect';
import { openProject } from '../pipeline/project';
import { summariseCorpus, summariseRun } from '../pipeline/summary';
import { isSweepFolder, readPlan } from '../pipeline/sweep/plan';
import { finishSweep, sweep } from '../pipeline/sweep/sweep';
import type { Run, SavedRun } from '../store/run';
import { readRun, readTies } from '../store/run-file';
import { latestRunPath } from '../store/runs-folder';
import { RUN_EXTENSION } from '../workspace-names';
import { cleanAndPrint } from './cleaning';
import { exportAsAsked, type ExportFlags } from './exporting';
import { comparisonReport, inferenceReport, qualityReport, sweepReport, topicMetricsReport } from './judgement-reports';
import { overridesOf, type Flags, type SweepFlags } from './options';
import { withProgressBar } from './progress-bar';
import { corpusReport, runReport } from './reports';
import { print, printable } from './terminal';

export const actions = {
  fit: (target: string, flags: Flags) => fitAndPrint(fit, target, flags),
  refit: (target: string, flags: Flags) => fitAndPrint(refit, findRun(target), flags),
  sweep: sweepAndPrint,
  clean: cleanAndPrint,

  inspect: async (target: string, flags: Flags) => {
    const corpus = await withProgressBar((onProgress) =>
      inspect(openProject(target, overridesOf(flags)), { onProgress }),
    );
    const summary = summariseCorpus(corpus);
    print(flags.json, summary, () => corpusReport(summary));
  },

  show: (target: string, flags: Flags) => {
    const path = findRun(target);
    const run = readRun(path);
    printRun({ path, run }, flags);
    warn(staleness(run));
  },

  compare: (first: string, second: string, { json }: Flags) => {
    const comparison = compareRuns(explore(first).index, explore(second).index);
    print(json, comparison, () => comparisonReport(comparison));
  },

  infer: async (run: string, target: string, flags: Flags) => {
    const { index } = explore(run);
    const inference = await infer(index, { target, overrides: overridesOf(flags) });
    const sketches = index.topics.map((topic) => sketchOf(index, topic));
    print(flags.json, inference, () => inferenceReport(inference, sketches));
  },

  export: async (target: string, flags: ExportFlags) => {
    const explorer = explore(target);
    const { files, notes } = await exportAsAsked(explorer, flags);
    print(flags.json, { files }, () => files);
    warn([...staleness(explorer.run), ...notes]);
  },
};

async function fitAndPrint(fitter: typeof fit, target: string, flags: Flags): Promise<void> {
  const request = { overrides: overridesOf(flags), out: flags.out };
  printRun(await withProgressBar((onProgress) => fitter(target, { ...request, onProgress })), flags);
}

async function sweepAndPrint(target: string, { model, topics, seeds, slurm, ...flags }: SweepFlags): Promise<void> {
  if (flags.holdout === 0) throw new InputError('A sweep needs held-out text to compare its fits on.');
  const request = { grid: { models: model, topics, seeds }, overrides: overridesOf(flags), out: flags.out, slurm };
  const changesPlan =
    (model ?? topics ?? seeds ?? flags.out) || Object.keys(request.overrides).some((key) => key !== 'threads');
  if (isSweepFolder(target) && changesPlan) {
    throw new InputError(
      `${target} is a sweep that is planned already. To change it, give the corpus, and this as --out.`,
    );
  }
  const result = await withProgressBar((onProgress) =>
    isSweepFolder(target)
      ? finishSweep(readPlan(target), { ...request, onProgress })
      : sweep(openProject(target, request.overrides), { ...request, onProgress }),
  );
  print(flags.json, result, () => sweepReport(result));
  warn(result.failed.map(({ task, message }) => `${task} failed: ${message}`));
  if (result.failed.length > 0) throw new InputError('Run the same command again to retry the fits that failed.');
}

function printRun({ path, run }: SavedRun, { json, metrics }: Flags): void {
  const { index, queries } = new Explorer(run);
  const summary = summariseRun(run, index);
  print(json, { run: path, ...summary }, () => {
    const [overview, quality] = [queries.overview(), queries.quality()];
    const perTopic = metrics ? [...topicMetricsReport(quality, overview), ''] : [];
    return runReport(path, overview, summary, [...perTopic, ...qualityReport(quality, overview, metrics)]);
  });
}

/** It looks at the files' sizes and times, and reads only those that differ. */
function staleness(run: Run): string[] {
  try {
    const { changes } = statusOfRun(run);
    return changes.length > 0 ? [`The run is out of date: ${changes.join(', ')}. "refit" catches up.`] : [];
  } catch (error) {
    if (!isInputError(error)) throw error;
    return [`The run may be out of date, since its corpus cannot be read. ${error.message}`];
  }
}

function warn(lines: string[]): void {
  for (const line of lines) console.error(printable(line));
}

function explore(target: string): Explorer {
  return new Explorer(readRun(findRun(target)));
}

function findRun(target: string): string {
  if (isSweepFolder(target)) throw new InputError(`${target} is a sweep. Name one of the .topicmodel files in it.`);
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isFile() && !target.endsWith(RUN_EXTENSION) && !readTies(target)) {
    const folder = dirname(target);
    const hint = latestRunPath(folder) ? `For the latest one there, name the folder: "${folder}".` : 'Fit it first.';
    throw new InputError(`${target} is not a saved run. ${hint}`);
  }
  const path = stats?.isDirectory() ? latestRunPath(target) : stats && target;
  if (!path) throw new InputError(stats ? `${target} has no saved run. Fit it first.` : `${target} does not exist.`);
  return resolve(path);
}

// What each command does.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../errors';
import { compareRuns, sketchOf } from '../pipeline/explorer/correspondence';
import { Explorer } from '../pipeline/explorer/explorer';
import { exportRun, writeExports } from '../pipeline/exports/export';
import { fit, refit } from '../pipeline/fit';
import { infer } from '../pipeline/infer';
import { inspect } from '../pipeline/inspect';
import { openProject } from '../pipeline/project';
import { summariseCorpus, summariseRun } from '../pipeline/summary';
import { isSweepFolder, readPlan } from '../pipeline/sweep/plan';
import { finishSweep, sweep } from '../pipeline/sweep/sweep';
import type { ExportFormat } from '../protocol/worker-api';
import type { SavedRun } from '../store/run';
import { readRun } from '../store/run-file';
import { latestRunPath } from '../store/runs-folder';
import { cleanAndPrint } from './cleaning';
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
    printRun({ path, run: readRun(path) }, flags);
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

  export: async (
    target: string,
    { format, out, json }: { format: ExportFormat | 'png'; out: string; json?: boolean },
  ) => {
    const explorer = explore(target);
    const { files, quotesDocuments } =
      format === 'png'
        ? { files: await exportPictures(explorer, resolve(out)), quotesDocuments: false }
        : await exportRun(explorer, format, resolve(out));
    print(json, { files }, () => files);
    if (quotesDocuments) console.error(printable(await reportNotice(explorer)));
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
  for (const { task, message } of result.failed) console.error(printable(`${task} failed: ${message}`));
  if (result.failed.length > 0) throw new InputError('Run the same command again to retry the fits that failed.');
}

function printRun({ path, run }: SavedRun, { json, metrics }: Flags): void {
  const { index, queries } = new Explorer(run);
  const summary = summariseRun(run, index);
  print(json, { run: path, ...summary }, () => {
    const [overview, quality] = [queries.overview(), queries.quality()];
    const perTopic = metrics ? [...topicMetricsReport(quality, overview), ''] : [];
    return runReport(path, overview, summary, [...perTopic, ...qualityReport(quality, overview)]);
  });
}

async function exportPictures({ run, queries }: Explorer, folder: string): Promise<string[]> {
  const { picturesOf } = await import('./pictures');
  return writeExports(run, picturesOf(queries), 'png', folder);
}

async function reportNotice(explorer: Explorer): Promise<string> {
  const { changes } = await explorer.status().catch(() => ({ changes: ['its corpus cannot be read'] }));
  const lack = `The run is out of date (${changes.join(', ')}), so the report may lack some.`;
  return `The report quotes passages of your documents. Check them before you share it. ${changes.length > 0 ? lack : ''}`.trim();
}

function explore(target: string): Explorer {
  return new Explorer(readRun(findRun(target)));
}

function findRun(target: string): string {
  if (isSweepFolder(target)) throw new InputError(`${target} is a sweep. Name one of the .topicmodel files in it.`);
  const stats = statSync(target, { throwIfNoEntry: false });
  const path = stats?.isDirectory() ? latestRunPath(target) : stats && target;
  if (!path) throw new InputError(stats ? `${target} has no saved run. Fit it first.` : `${target} does not exist.`);
  return resolve(path);
}

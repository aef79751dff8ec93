// The command line. Exit status: 0 for success, 1 for a problem with the input, 2 for wrong usage.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { InputError, isInputError } from '../errors';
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
import { comparisonReport, inferenceReport, qualityReport, sweepReport, topicMetricsReport } from './judgement-reports';
import {
  addFitOptions,
  addReadingOptions,
  addSweepOptions,
  addTextOptions,
  overridesOf,
  type Flags,
  type SweepFlags,
} from './options';
import { withProgressBar } from './progress-bar';
import { corpusReport, runReport } from './reports';
import { print, printable } from './terminal';

const CORPUS = 'a folder, a file, or a topics.json';
const RUN = 'a .topicmodel file, or a corpus folder for its latest run';

const program = new Command('topics-over-time')
  .description('See what a body of text is about, and how that changes over time.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

const command = (name: string, description: string) =>
  program.command(name).description(description).option('--json', 'print one JSON value');

addFitOptions(command('fit', 'fit topics and save the run'))
  .argument('<corpus>', CORPUS)
  .action((target: string, flags: Flags) => fitAndPrint(fit, target, flags));

addFitOptions(command('refit', "read a run's corpus again and carry on from the run, keeping its topic ids"))
  .argument('<run>', RUN)
  .action((target: string, flags: Flags) => fitAndPrint(refit, findRun(target), flags));

addReadingOptions(command('inspect', 'say what would be read, without fitting'))
  .argument('<corpus>', CORPUS)
  .action(async (target: string, flags: Flags) => {
    const corpus = await withProgressBar((onProgress) =>
      inspect(openProject(target, overridesOf(flags)), { onProgress }),
    );
    const summary = summariseCorpus(corpus);
    print(flags.json, summary, () => corpusReport(summary));
  });

command('show', "print a saved run's topics")
  .argument('<run>', RUN)
  .option('--metrics', "print each topic's metrics too")
  .action((target: string, flags: Flags) => {
    const path = findRun(target);
    printRun({ path, run: readRun(path) }, flags);
  });

addSweepOptions(command('sweep', 'fit several numbers of topics, seeds and models, and recommend a number'))
  .argument('<corpus>', `${CORPUS}, or the folder of a sweep to finish`)
  .action(sweepAndPrint);

command('compare', "match two runs' topics: which stayed, split, merged or vanished")
  .argument('<first>', RUN)
  .argument('<second>', RUN)
  .action((first: string, second: string, { json }: Flags) => {
    const comparison = compareRuns(explore(first).index, explore(second).index);
    print(json, comparison, () => comparisonReport(comparison));
  });

addTextOptions(command('infer', 'give the topics and the likely date of new text'))
  .argument('<run>', RUN)
  .argument('<text>', 'a folder or a file')
  .action(async (run: string, target: string, flags: Flags) => {
    const { index } = explore(run);
    const inference = await infer(index, { target, overrides: overridesOf(flags) });
    print(flags.json, inference, () =>
      inferenceReport(
        inference,
        index.topics.map((topic) => sketchOf(index, topic)),
      ),
    );
  });

command('export', "write a saved run's tables, its charts, or a report that opens in a browser")
  .argument('<run>', RUN)
  .addOption(new Option('--format <format>', 'what to write').choices(['csv', 'json', 'html', 'png']).default('csv'))
  .requiredOption('--out <folder>', 'where to write it')
  .action(
    async (target: string, { format, out, json }: { format: ExportFormat | 'png'; out: string; json?: boolean }) => {
      const explorer = explore(target);
      const files = await (format === 'png'
        ? writeExports((await import('./pictures')).picturesOf(explorer.queries), format, resolve(out))
        : exportRun(explorer, format, resolve(out)));
      print(json, { files }, () => files);
      if (format === 'html') console.error(printable(await reportNotice(explorer)));
    },
  );

async function fitAndPrint(fitter: typeof fit, target: string, flags: Flags): Promise<void> {
  const request = { overrides: overridesOf(flags), out: flags.out };
  printRun(await withProgressBar((onProgress) => fitter(target, { ...request, onProgress })), flags);
}

async function sweepAndPrint(target: string, { model, topics, seeds, slurm, ...flags }: SweepFlags): Promise<void> {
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

async function reportNotice(explorer: Explorer): Promise<string> {
  const lost = await explorer.status().then(
    ({ changes }) =>
      changes
        .filter((change) => change.includes('file') && change.endsWith('changed'))
        .map((change) => `Since the fit, ${change}.`),
    ({ message }: Error) => [message],
  );
  const lack = lost.length > 0 ? ` It lacks those that are no longer found. ${lost[0]}` : '';
  return `The report quotes passages of your documents. Check them before you share it.${lack}`;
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

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (isInputError(error)) {
    console.error(printable(error.message));
    process.exitCode = 1;
  } else {
    throw error;
  }
});

// The command line. Exit status: 0 for success, 1 for a problem with the input, 2 for wrong usage.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { InputError, isInputError } from '../errors';
import { Explorer } from '../pipeline/explorer/explorer';
import { exportRun, writeExports } from '../pipeline/exports/export';
import { fit, refit, type SavedRun } from '../pipeline/fit';
import { inspect } from '../pipeline/inspect';
import { openProject } from '../pipeline/project';
import { summariseCorpus, summariseRun } from '../pipeline/summary';
import type { ExportFormat } from '../protocol/worker-api';
import { readRun } from '../store/run-file';
import { latestRunPath } from '../store/runs-folder';
import { addFitOptions, addReadingOptions, overridesOf, type Flags } from './options';
import { withProgressBar } from './progress-bar';
import { corpusReport, printable, runReport } from './reports';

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
    console.log(flags.json ? JSON.stringify(summary, null, 2) : corpusReport(summary));
  });

command('show', "print a saved run's topics")
  .argument('<run>', RUN)
  .action((target: string, { json }: Flags) => {
    const path = findRun(target);
    printRun({ path, run: readRun(path) }, json);
  });

command('export', "write a saved run's tables, its charts, or a report that opens in a browser")
  .argument('<run>', RUN)
  .addOption(new Option('--format <format>', 'what to write').choices(['csv', 'json', 'html', 'png']).default('csv'))
  .requiredOption('--out <folder>', 'where to write it')
  .action(
    async (target: string, { format, out, json }: { format: ExportFormat | 'png'; out: string; json?: boolean }) => {
      const explorer = new Explorer(readRun(findRun(target)));
      const files = await (format === 'png'
        ? writeExports((await import('./pictures')).picturesOf(explorer.queries), format, resolve(out))
        : exportRun(explorer, format, resolve(out)));
      console.log(json ? JSON.stringify({ files }, null, 2) : files.map(printable).join('\n'));
      if (format === 'html')
        console.error('The report quotes passages of your documents. Check them before you share it.');
    },
  );

async function fitAndPrint(fitter: typeof fit, target: string, flags: Flags): Promise<void> {
  const request = { overrides: overridesOf(flags), out: flags.out };
  printRun(await withProgressBar((onProgress) => fitter(target, { ...request, onProgress })), flags.json);
}

function printRun({ path, run }: SavedRun, json = false): void {
  const { index, queries } = new Explorer(run);
  const summary = summariseRun(run, index);
  console.log(json ? JSON.stringify({ run: path, ...summary }, null, 2) : runReport(path, queries.overview(), summary));
}

function findRun(target: string): string {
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

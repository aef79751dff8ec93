// The command line. Exit status: 0 for success, 1 for a problem with the input, 2 for wrong usage.

import { inspect } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { isInputError } from '../errors';
import { actions } from './actions';
import { CONVENTIONS, FORMATS } from './exporting';
import { addFitOptions, addReadingOptions, addSweepOptions, addTextOptions } from './options';
import { printable, printableLines } from './terminal';

const CORPUS = 'a folder, a file, or a topics.json';
const RUN = 'a .topicmodel file, or a corpus folder for its latest run';

const program = new Command('topics-over-time')
  .description('See what a body of text is about, and how that changes over time.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
  .exitOverride();

const command = (name: keyof typeof actions, description: string) =>
  program.command(name).description(description).option('--json', 'print one JSON value').action(actions[name]);

addFitOptions(command('fit', 'fit topics and save the run')).argument('<corpus>', CORPUS);

addFitOptions(command('refit', "read a run's corpus again and carry on from the run, keeping its topic ids")).argument(
  '<run>',
  RUN,
);

addReadingOptions(command('inspect', 'say what would be read, without fitting')).argument('<corpus>', CORPUS);

command('show', "print a saved run's topics")
  .argument('<run>', RUN)
  .option('--metrics', "explain each metric, and print each topic's too");

addSweepOptions(command('sweep', 'fit several numbers of topics, seeds and models, and recommend a number')).argument(
  '<corpus>',
  `${CORPUS}, or the folder of a sweep to finish`,
);

command('compare', "match two runs' topics: which stayed, split, merged or vanished")
  .argument('<first>', RUN)
  .argument('<second>', RUN);

addTextOptions(command('infer', 'give the topics and the likely date of new text'))
  .argument('<run>', RUN)
  .argument('<text>', 'a folder or a file');

command('export', "write a saved run's tables, its charts, or a report that opens in a browser")
  .argument('<run>', RUN)
  .addOption(new Option('--format <format>', 'what to write; by default csv').choices(FORMATS))
  .addOption(
    new Option('--delimiter <name>', "for CSV; by default as in the corpus's CSV files").choices(
      Object.keys(CONVENTIONS),
    ),
  )
  .requiredOption('--out <folder>', 'where to write it; for html or json, also a name such as boss.html');

command('clean', 'show what the saved runs, sweeps and cache take up, and remove what is not named, labelled or latest')
  .argument('<corpus>', CORPUS)
  .option('--yes', 'remove without asking');

// A reader that has seen enough, such as head, is no fault. A full disk is.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`The output cannot be written: ${message}.`);
  process.exitCode = 1;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (isInputError(error)) {
    console.error(printable(error.message));
    process.exitCode = 1;
  } else {
    console.error(printableLines(inspect(error)));
    process.exitCode = 1;
  }
});

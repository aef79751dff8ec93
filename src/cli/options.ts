// Flags that override the recipe. They are checked by the recipe's own schema.

import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { MODELS, MODEL_NAMES } from '../models/catalogue';
import { isPathKey, recipeSchema, type Recipe } from '../pipeline/recipe';
import { TOPIC_COUNTS_HINT, parseTopicCounts } from '../protocol/topic-counts';
import type { SweepGrid } from '../protocol/worker-api';
import { RUN_EXTENSION } from '../workspace-names';

export type Flags = Recipe & {
  json?: boolean;
  metrics?: boolean;
  out?: string;
  textColumn?: string[];
  dateColumn?: string[];
};
export type SweepFlags = Omit<Flags, 'model' | 'topics'> &
  Omit<SweepGrid, 'models'> & { model?: SweepGrid['models']; slurm?: boolean };

export function overridesOf({ textColumn, dateColumn, ...flags }: Flags): Recipe {
  const keys = Object.entries({ ...flags, textColumns: textColumn, dateColumns: dateColumn });
  return Object.fromEntries(keys.filter(([key, value]) => key in recipeSchema.shape && value !== undefined));
}

export function addTextOptions(command: Command): Command {
  return command
    .option('--text-column <name>', 'a column or field with text; may be given more than once', collect)
    .option('--encoding <name>', "the files' encoding; by default it is detected", checked('encoding'));
}

export function addReadingOptions(command: Command): Command {
  return addTextOptions(command)
    .option('--date-column <name>', 'the column or field with the date; then any that refine it', collect)
    .option('--stopwords <file>', 'your stopword file', (path) => resolve(path))
    .option('--date-order <order>', 'day-first or month-first, for dates like 03/04/2021', checked('dateOrder'));
}

export function addFitOptions(command: Command): Command {
  return addSamplingOptions(command)
    .option('--model <name>', `${MODEL_NAMES.join(', ')}; by default tot`, checked('model'))
    .option('--topics <k>', 'the number of topics; by default it grows with the corpus', checked('topics'))
    .option('--holdout <fraction>', 'test the model on this share of the records, such as 0.1', checked('holdout'))
    .option('--threads <n>', 'by default one per core, up to 8', checked('threads'))
    .option('--out <file>', `where to save the run, ending in ${RUN_EXTENSION}`, runPath);
}

export function addSweepOptions(command: Command): Command {
  return addSamplingOptions(command)
    .option('--model <names>', 'such as tot,lda; the recommendation is for the first', models)
    .option('--topics <list>', 'such as 10,20,40 or 10-50:5; by default six that suit the corpus', topicCounts)
    .option('--seeds <n>', 'how many seeds, counted on from --seed (default 3)', checked('sweeps'))
    .option('--holdout <fraction>', 'the share of the records to test on (default 0.1)', checked('holdout'))
    .option(
      '--threads <n>',
      'the cores to use (default all), or with --slurm, those of each fit (default 1)',
      checked('threads'),
    )
    .option('--slurm', 'run the fits as a Slurm job array')
    .option('--out <folder>', 'where to keep the runs; by default under .topics/sweeps');
}

function addSamplingOptions(command: Command): Command {
  addReadingOptions(command).optionsGroup("The models' own options:");
  for (const name of MODEL_NAMES) {
    for (const [key, { description }] of Object.entries(MODELS[name].keys)) {
      const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} <value>`;
      command.option(
        flag,
        `${name}: ${description}`,
        isPathKey(key) ? (path) => resolve(path) : checked(key as keyof Recipe),
      );
    }
  }
  return command
    .optionsGroup('Options:')
    .option('--sweeps <n>', 'sample exactly this many sweeps, instead of until converged', checked('sweeps'))
    .option('--seed <s>', 'the same seed gives the same model (default 1)', checked('seed'));
}

function models(text: string, earlier: unknown[] = []): unknown[] {
  return [...earlier, ...text.split(/[\s,]+/).map(checked('model'))];
}

function topicCounts(text: string, earlier: unknown[] = []): unknown[] {
  const counts = parseTopicCounts(text);
  if (!counts) throw new InvalidArgumentError(`${TOPIC_COUNTS_HINT}.`);
  return [...earlier, ...counts.map(String).map(checked('topics'))];
}

function collect(name: string, names: string[] = []): string[] {
  return [...names, name];
}

function checked(key: keyof Recipe) {
  return (text: string) => {
    const result = recipeSchema.shape[key].safeParse(valueOf(text));
    if (!result.success) throw new InvalidArgumentError(`${result.error.issues[0].message}.`);
    return result.data;
  };
}

/** A flag's value is written as in the recipe, but a word needs no quotes. */
function valueOf(text: string): unknown {
  if (/^-?[\d.]+$/.test(text)) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The ending keeps a slip of the hand from overwriting a source file, and lets VS Code open the run. */
function runPath(path: string): string {
  if (!path.endsWith(RUN_EXTENSION)) throw new InvalidArgumentError(`The name must end in ${RUN_EXTENSION}.`);
  return path;
}

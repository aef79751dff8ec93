// The package's API. Its declarations are made from this file alone, so its types name none of the program's own.

import { resolve } from 'node:path';
import { RunIndex } from './pipeline/explorer/run-index';
import { fit as fitTarget } from './pipeline/fit';
import { infer as inferText } from './pipeline/infer';
import { inspect } from './pipeline/inspect';
import { asRecipe, openProject } from './pipeline/project';
import type { Recipe } from './pipeline/recipe';
import { summariseCorpus, summariseRun } from './pipeline/summary';
import { readCuration } from './store/curation';
import type { SavedRun } from './store/run';
import { readRun } from './store/run-file';

export type { Recipe };

/** Relative to the corpus folder, and counted from 1. */
export interface Place {
  file: string;
  line: number;
}

export interface Corpus {
  /** Files, rows or entries with text. */
  records: number;
  /** What the model sees, once long records are split. */
  documents: number;
  tokens: number;
  vocabulary: number;
  /** ISO 8601, at the precision given. Null when undated. */
  firstDate: string | null;
  lastDate: string | null;
  problems: (Place & { message: string })[];
}

export interface Topic {
  /** From 1, as in the editor and the exports. */
  id: number;
  label: string | null;
  hidden: boolean;
  /** The ten most probable. */
  words: string[];
  share: number;
  /** A fractional year. Null when undated. */
  meanYear: number | null;
  /** Its leading passages. */
  sources: (Place & { column: number })[];
}

export interface Run {
  /** Its .topicmodel file. */
  path: string;
  corpus: Corpus;
  model: NonNullable<Recipe['model']>;
  seed: number;
  sweeps: number;
  /** What the fit did otherwise than asked. */
  notes: string[];
  metrics: Record<string, number | null>;
  /** As they are labelled and merged. */
  topics: Topic[];
}

export interface Mixture {
  /** The words that the model knows, and the others that are no stopwords. */
  tokens: number;
  unknownTokens: number;
  /** So many words are unknown that these figures say little. */
  isUnlikeCorpus: boolean;
  /** The largest first. */
  topics: { id: number; share: number }[];
  /** In fractional years. The true date is between `from` and `to` with the probability `confidence`. */
  date: { year: number; from: number; to: number; confidence: number } | null;
}

/** Its own mixture is that of all the records together. */
export interface Inference extends Mixture {
  records: (Place & Mixture)[];
  problems: Corpus['problems'];
}

export interface FitOptions extends Recipe {
  /** Where to save the run. By default, a new file in the corpus's .topics folder. */
  out?: string;
  onProgress?: (progress: { stage: string; fraction: number; message: string }) => void;
}

const indexes = new WeakMap<Run, RunIndex>();

/** What a fit would read. `target` is a folder, a file or a recipe, and `recipe` outweighs the keys of topics.json. */
export async function read(target: string, recipe: Recipe = {}): Promise<Corpus> {
  return summariseCorpus(await inspect(openProject(target, checked(recipe))));
}

/** Fits topics from a fresh start, and saves the run. */
export async function fit(target: string, options: FitOptions = {}): Promise<Run> {
  const { out, onProgress, ...recipe } = options;
  return opened(await fitTarget(target, { overrides: checked(recipe), out, onProgress }));
}

/** `path` is a .topicmodel file. */
export function openRun(path: string): Run {
  return opened({ path: resolve(path), run: readRun(path) });
}

/** The topics and likely date of a string, or of the file or folder at a path. */
export async function infer(run: Run, source: { text: string } | { path: string }): Promise<Inference> {
  const index = indexes.get(run);
  if (!index) return infer(openRun(run.path), source);
  return inferText(index, 'text' in source ? { text: source.text, path: 'text.txt' } : { target: source.path });
}

function opened({ path, run }: SavedRun): Run {
  const index = new RunIndex(run, readCuration(run));
  const summary = { path, ...summariseRun(run, index) };
  indexes.set(summary, index);
  return summary;
}

/** A key that is undefined is not given, and must not hide the one in topics.json. */
function checked(recipe: Recipe): Recipe {
  return asRecipe(Object.fromEntries(Object.entries(recipe).filter(([, value]) => value !== undefined)), 'The options');
}

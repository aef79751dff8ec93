// A run is one fit, with all that is needed to show it, link it to its sources and carry on from it.

import type { Period } from '../corpus/dates/period';
import type { Problem } from '../corpus/types';
import type { ModelState } from '../models/types';
import type { Tokens } from '../text/tokenizer';

/** Columns with one entry per document. Documents with no token left are not in them. */
export interface Documents {
  /** An index into `files`. */
  files: Uint32Array;
  /** The document's span in its file. */
  starts: Uint32Array;
  ends: Uint32Array;
  /** Where it starts, counted from 1. */
  lines: Uint32Array;
  columns: Uint32Array;
  /** Of its text, to tell whether the file still has it there. */
  fingerprints: Uint32Array;
  /** An index into `dates`, or −1. */
  dates: Int32Array;
}

export interface PreparedCorpus {
  /** Relative to the corpus folder. */
  files: string[];
  /** Every different date, earliest first. */
  dates: Period[];
  documents: Documents;
  tokens: Tokens;
  records: number;
  emptyDocuments: number;
  problems: Problem[];
}

/** What the user asked for, in the recipe's keys. */
export interface RunRequest {
  /** The recipe's name in the corpus folder, and what it then said. */
  recipeFile: string;
  recipe: Record<string, unknown>;
  /** What the command line asked for on top of it. */
  overrides: Record<string, unknown>;
}

/** The model that was fitted, with the defaults filled in. */
export interface RunSettings {
  model: 'tot' | 'lda';
  topics: number;
  timeWeight: number | 'auto';
  seed: number;
}

export interface FitRecord {
  productVersion: string;
  /** ISO 8601, in UTC. */
  finished: string;
  sweeps: number;
  seconds: { read: number; sample: number; total: number };
  /** log p(words, topics) per token, at the last sweep. */
  logLikelihood: number;
  /** The name of the run file that this fit started from. */
  continues: string | null;
  /** What the fit did otherwise than asked, for the user to read. */
  notes: string[];
}

export interface Run {
  /** The corpus folder. It is stored relative to the run file, so that the two can move together. */
  root: string;
  request: RunRequest;
  settings: RunSettings;
  corpus: PreparedCorpus;
  model: ModelState;
  fit: FitRecord;
}

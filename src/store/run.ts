// A run is one fit, with all that is needed to show it, link it to its sources and carry on from it.

import type { Period } from '../corpus/dates/period';
import type { Problem, Syntax } from '../corpus/types';
import type { ModelName } from '../models/catalogue';
import type { Likelihood, ModelState } from '../models/types';
import type { HeldOutMeasures } from '../protocol/metrics';
import type { TopicChange } from '../protocol/views';
import type { Tokens, Wording } from '../text/tokens';

/** Columns with one entry per document. Documents with no token left are not in them. */
export interface Documents {
  /** An index into `files`. */
  files: Uint32Array;
  /** The file, row or entry that it is a passage of, counted through the corpus. */
  records: Uint32Array;
  /** Its spans of the file, such as a title and an abstract, are the parts from firstParts[d] up to firstParts[d + 1]. */
  firstParts: Uint32Array;
  parts: { starts: Uint32Array; ends: Uint32Array };
  /** Where it starts, counted from 1. */
  lines: Uint32Array;
  columns: Uint32Array;
  /** Of its text, to tell whether the file still has it there. */
  fingerprints: Uint32Array;
  /** An index into `dates`, or −1. */
  dates: Int32Array;
}

/** Enough to tell whether a file has changed. */
export interface FileState {
  /** In bytes, and in milliseconds since 1970. */
  size: number;
  modified: number;
  /** The CRC-32 of its bytes. */
  checksum: number;
}

export interface SourceFile extends FileState {
  /** Relative to the corpus folder. */
  path: string;
  /** "extracted" for a binary file, whose spans are of the text that was extracted from it. */
  encoding: string;
  syntax: Syntax;
}

/** A short column, such as the journal. Record r has values[codes[r]], or none if that code is −1. */
export interface Facet {
  name: string;
  values: string[];
  codes: Int32Array;
}

/** The columns that were read from some files, of which `file` is the first. */
export interface ColumnUse {
  file: string;
  files: number;
  records: number;
  text: string[];
  date: string[];
  /** Other columns with sentences in them. */
  unused: string[];
}

type Place = Omit<Problem, 'message'>;

/** What reading found and decided, for the user to check. */
export interface Reading {
  columns: ColumnUse[];
  /** Whose built-in stopwords were dropped. */
  languages: string[];
  /** The commonest of those stopwords. */
  builtIn: string[];
  /** The user's own, and the built-in ones that they took back. */
  stopwords: string[];
  keptWords: string[];
  /** SHA-256 over the files' paths, the checksums of their passages and the dates. Stopwords have no part in it. */
  inputHash: string;
  /** The words that were cut for being in too many documents. */
  ubiquitous: string[];
  frequentWords: { word: string; tokens: number; documents: number }[];
  /** Files that are no documents and no problem, such as a README. */
  ignored: Problem[];
  /** Records with the same text as another, and how many of them were left out. */
  duplicates: { count: number; leftOut: number; examples: (Place & { of: Place })[] };
}

export interface PreparedCorpus {
  files: SourceFile[];
  /** The paths that were there too, and were not read as text. */
  otherFiles: string[];
  /** The timestamp files and catalogues among those, by path. */
  datingFiles: Record<string, FileState>;
  wording: Wording;
  /** Every different date, earliest first. */
  dates: Period[];
  documents: Documents;
  facets: Facet[];
  tokens: Tokens;
  records: number;
  emptyDocuments: number;
  problems: Problem[];
  reading: Reading;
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
  model: ModelName;
  topics: number;
  seed: number;
  /** The share of the records that the model did not learn from. */
  holdout: number;
  /** The values of the model's own keys. */
  own: Record<string, unknown>;
}

/** One fit in a run's history, and how its input differed from the one before. */
export interface FitStep {
  finished: string;
  /** It started from random topics. */
  afresh: boolean;
  sweeps: number;
  /** Words that the user's list now leaves out, or no longer does. */
  dropped: string[];
  restored: string[];
  /** How many more there were. */
  records: number;
}

export interface FitRecord {
  productVersion: string;
  /** ISO 8601, in UTC. */
  finished: string;
  sweeps: number;
  seconds: { read: number; sample: number; total: number };
  likelihoods: Likelihood[];
  heldOutMeasures: HeldOutMeasures;
  /** The run that this is a refit of, relative to the corpus folder. */
  earlier: string | null;
  /** Runs with the same one have the same topic ids, and share the user's labels. */
  lineage: string;
  /** From the first fit to this one. */
  history: FitStep[];
  /** For each topic, where the fit carried on from the earlier run's state. */
  changes: TopicChange[] | null;
  /** What the fit did otherwise than asked, for the user to read. */
  notes: string[];
}

export interface Run {
  /** The corpus folder. It is stored relative to the run file, so that the two can move together. */
  root: string;
  request: RunRequest;
  settings: RunSettings;
  corpus: PreparedCorpus;
  /** 1 for each document that was held out. Its tokens have topics too, but add nothing to the topics' words. */
  heldOut: Uint8Array | null;
  model: ModelState;
  fit: FitRecord;
}

export interface SavedRun {
  path: string;
  run: Run;
}

// What a view is shown about the quality of runs, and about new text. The rules of views.ts hold here too.

import type { Problem } from '../corpus/types';
import type { Likelihood } from '../models/types';
import type { Measures, TopicMeasures } from './metrics';
import type { Overview, TopicShare } from './views';

/** Why a topic may not be worth reading. `of` is an id. */
export type Flaw = { kind: 'background' | 'faded' | 'tiny' | 'junk' } | { kind: 'duplicate'; of: number };

export interface Quality {
  measures: Measures;
  /** Says which documents were held out. If any were, coherence is measured on those. */
  heldOut: string | null;
  /** Where they are too few for that. */
  caveat: string | null;
  /** False where the timestamps are plain numbers. */
  isCalendar: boolean;
  likelihoods: Likelihood[];
  /** `nearest` is the id of the likest other topic. */
  topics: { id: number; measures: TopicMeasures; nearest: number | null }[];
}

/** The runs of one model and number of topics. `metrics` are their means. */
export interface SweepPoint {
  model: string;
  topics: number;
  modelName: string;
  metrics: Measures;
  /** Null with one seed. */
  stability: number | null;
  runs: { seed: number; run: string; metrics: Measures }[];
}

export interface SweepResult extends Pick<Overview, 'title' | 'facts'>, Pick<Quality, 'isCalendar'> {
  folder: string;
  holdout: number;
  /** How many fits were done already. */
  reused: number;
  points: SweepPoint[];
  /** `run` is the seed's that predicts held-out text best. Null if there is too little of that, or no fit. */
  recommendation: (Pick<SweepPoint, 'model' | 'topics'> & { reason: string; run: string }) | null;
  failed: { task: string; message: string }[];
}

export interface TopicSketch extends TopicShare {
  label: string;
  words: string[];
}

export const FATES = ['stayed', 'split', 'merged', 'vanished', 'new'] as const;
export type Fate = (typeof FATES)[number];

export interface RunComparison {
  /** Each run in a line. */
  first: string;
  second: string;
  /** `similarity` is of the two sides as wholes. */
  changes: { fate: Fate; from: TopicSketch[]; to: TopicSketch[]; similarity: number | null }[];
}

export const UNLIKE_CORPUS = 'The model does not know much of this text, so these figures say little.';

export interface InferredText {
  /** Those that the model knows, and the others that are no stopwords. */
  tokens: number;
  unknownTokens: number;
  /** So many of its words are unknown that its figures say little. */
  isUnlikeCorpus: boolean;
  /** The largest first. */
  topics: TopicShare[];
  /** In fractional years. The true date is between `from` and `to` with the probability `confidence`. */
  date: { year: number; from: number; to: number; confidence: number; label: string } | null;
}

/** Its own topics are those of all the records together. It has a date if they are one text. */
export interface Inference extends InferredText {
  title: string;
  /** With a date, the probability of each of the timeline's bins. */
  periods: number[] | null;
  records: (InferredText & { file: string; line: number })[];
  problems: Problem[];
}

/** With only the first of its records. */
export type ShownInference = Inference & { recordCount: number };

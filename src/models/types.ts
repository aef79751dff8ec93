/** The prior on each word's count in each topic. */
export const BETA = 0.01;

export interface TokenLists {
  /** Each token's word id, document after document. */
  words: Uint32Array;
  /** Document d has the tokens from documentStarts[d] up to documentStarts[d + 1]. */
  documentStarts: Uint32Array;
}

/** A corpus as the models see it. */
export interface TokenCorpus extends TokenLists {
  vocabularySize: number;
  /** The record that each document is a passage of. */
  records: Uint32Array;
  /** Each document's time in (0, 1), or NaN where it has none. */
  times: Float64Array;
  /** The length of one date's period on that scale. */
  timeResolution: number;
}

/** The standard Beta(a, b), with mean a / (a + b). */
export type BetaShape = [a: number, b: number];

/** log p(words, topics) per token, after a sweep. */
export interface Likelihood {
  sweep: number;
  value: number;
}

/** The topic that holds the words of every period. Its favour is added to the logarithm of its time factor. */
export interface Background {
  topic: number;
  favour: number;
}

/** All that a fit has learned. */
export interface ModelState {
  /** Each token's topic, counted from 0. */
  topics: Uint16Array;
  alpha: number[];
  curves: BetaShape[];
  /** λ, the power on the time factor. */
  timeWeight: number;
  background: Background | null;
  /** Each word's weight in each topic, at word × topics + topic, where that is not simply its number of tokens there. */
  wordWeights?: Float32Array;
  /** The counts' mean over the last sweeps, which new text is read by. */
  meanCounts?: MeanCounts;
  /** What the model has multiplied each word's weights by, which a prediction of words must undo. */
  wordScales?: Float32Array;
  embedding?: Embedding;
  recency?: Recency;
}

/** The cells that are not empty, each as word × topics + topic, and their counts. A cell that is listed twice has the sum. */
export interface MeanCounts {
  cells: Uint32Array;
  counts: Float32Array;
}

/** Words and topics as vectors, a row for each. Only their directions are kept. */
export interface Embedding {
  dimensions: number;
  words: Int8Array;
  topics: Int8Array;
  /** Where the steering of sgtm/targets.ts stood. */
  distinctness: number;
  sharpness: number;
}

/** How much the present counts. An age is in whole units, from 1 for the newest document. */
export interface Recency {
  /** Such as "day". */
  unit: string;
  /** The greatest age that counts, and how many documents are older or undated. */
  window: number;
  outside: number;
  /** A document's weight, against that of the newest. */
  curve: { age: number; weight: number }[];
  /** Each topic's share of the text, so weighted. */
  heat: number[];
  /** The topic that holds the words of the older text that the window lacks. */
  faded: number | null;
}

/** What a long step is given. */
export interface Work {
  threads: number;
  /** To be awaited now and then, which lets the process report, and notice if its parent has gone. */
  onProgress: (fraction: number) => Promise<void>;
}

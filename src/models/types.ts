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

/** All that a fit has learned. Counts follow from `topics`. */
export interface ModelState {
  /** Each token's topic, counted from 0. */
  topics: Uint16Array;
  alpha: number[];
  curves: BetaShape[];
  /** λ, the power on the time factor. */
  timeWeight: number;
  background: Background | null;
}

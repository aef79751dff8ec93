export interface TokenLists {
  /** Each token's word id, document after document. */
  words: Uint32Array;
  /** Document d has the tokens from documentStarts[d] up to documentStarts[d + 1]. */
  documentStarts: Uint32Array;
}

/** A corpus as the models see it. */
export interface TokenCorpus extends TokenLists {
  vocabularySize: number;
  /** Each document's time in (0, 1), or NaN where it has none. */
  times: Float64Array;
  /** The length of one date's period on that scale. */
  timeResolution: number;
}

/** The standard Beta(a, b), with mean a / (a + b). */
export type BetaShape = [a: number, b: number];

/** All that a fit has learned. Counts follow from `topics`. */
export interface ModelState {
  /** Each token's topic, counted from 0. */
  topics: Uint16Array;
  alpha: number[];
  curves: BetaShape[];
  /** λ, the power on the time factor. */
  timeWeight: number;
}

import type { TokenLists } from '../src/models/types';

/** What every sampler is given. */
export interface Trial {
  topics: number;
  sweeps: number;
  threads: number;
  seed: number;
}

export interface Outcome {
  /** Spent in the sweeps, which include measuring the likelihood after every tenth. */
  seconds: number;
  /** log p(w, z) per token, at the end. */
  logLikelihood: number;
}

/** Fixed and the same for every topic, so that likelihoods can be compared. With many topics it sums to 10. */
export const alphaFor = ({ topics }: Trial) => Math.min(0.1, 10 / topics);

export function median<Item>(items: Item[], of: (item: Item, at: number) => number | undefined, decimals: number) {
  const sorted = items.map((item, at) => Number(of(item, at))).sort((a, b) => a - b);
  return Number(((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2).toFixed(decimals));
}

/** Each document as its words' ids, for a peer to read. */
export function linesOf({ words, documentStarts }: TokenLists): string[] {
  return Array.from(documentStarts.subarray(1), (end, document) =>
    words.subarray(documentStarts[document], end).join(' '),
  );
}

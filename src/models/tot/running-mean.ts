// One sweep's counts are one draw from the posterior. Their mean over the last few checks predicts new text as well as
// the counts of a fit several times as long would.

import type { MeanCounts, TokenCorpus } from '../types';

/** The share that the newest counts get. Less would lag behind topics that are still moving. */
const NEWEST = 0.2;
/** Half of β. Less is dropped, which keeps most cells empty. */
const LEAST = 0.005;

export interface MeanState {
  /** At word × topics + topic. */
  counts: Float32Array;
  samples: number;
}

export function addToMean(
  mean: MeanState | null,
  corpus: TokenCorpus,
  topics: Uint16Array,
  topicCount: number,
): MeanState {
  const { words, vocabularySize } = corpus;
  const counts = mean?.counts ?? new Float32Array(vocabularySize * topicCount);
  const samples = (mean?.samples ?? 0) + 1;
  const share = Math.max(NEWEST, 1 / samples);
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] > 0) counts[cell] = counts[cell] < LEAST ? 0 : counts[cell] * (1 - share);
  }
  for (let token = 0; token < words.length; token++) counts[words[token] * topicCount + topics[token]] += share;
  return { counts, samples };
}

export function filledCellsOf({ counts }: MeanState): MeanCounts {
  const cells: number[] = [];
  for (let cell = 0; cell < counts.length; cell++) if (counts[cell] > 0) cells.push(cell);
  return { cells: Uint32Array.from(cells), counts: Float32Array.from(cells, (cell) => counts[cell]) };
}

// What each document counts for, and what the views are told of that.

import type { Recency, TokenCorpus } from '../types';
import { retention } from './ages';
import type { Window } from './window';

const CURVE_POINTS = 60;

/** 0 outside the window. */
export function timeWeightsOf({ ages, window }: Window, forgetting: boolean): Float64Array {
  return ages.map((age) => (age > window ? 0 : forgetting ? retention(age) : 1));
}

/** Each topic's share of the tokens, where a token counts for its document's time weight. */
export function heatOf(
  { documentStarts }: TokenCorpus,
  topics: Uint16Array,
  timeWeights: Float64Array,
  topicCount: number,
): number[] {
  const sums = new Float64Array(topicCount);
  timeWeights.forEach((weight, at) => {
    for (let token = documentStarts[at]; token < documentStarts[at + 1]; token++) sums[topics[token]] += weight;
  });
  const total = sums.reduce((a, b) => a + b);
  return Array.from(sums, (sum) => sum / total);
}

export function forgettingOf(
  { unit, window, oldest, ages }: Window,
  forgetting: boolean,
): Omit<Recency, 'heat' | 'faded'> {
  const shown = Math.min(Math.max(2, oldest), 2 * window + 2);
  // Closer together at first, where the curve falls fastest.
  const steps = new Set(
    Array.from({ length: CURVE_POINTS + 1 }, (_, step) => Math.round(shown ** (step / CURVE_POINTS))),
  );
  return {
    unit,
    window,
    outside: ages.filter((age) => age > window).length,
    curve: Array.from(steps, (age) => ({ age, weight: forgetting ? retention(age) / retention(1) : 1 })),
  };
}

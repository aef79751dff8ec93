// A topic's Beta curve, by the method of moments (Wang and McCallum 2006):
//
//   c = μ(1 − μ) / s² − 1      a = μ·c      b = (1 − μ)·c
//
// The paper prints its density mirrored, which disagrees with this update. Ours is t^(a−1) · (1 − t)^(b−1).

import type { TimeMoments } from '../sampler/sampler';
import type { BetaShape, TokenCorpus } from '../types';

const FLAT: BetaShape = [1, 1];

/** Well above the rounding in the kernel's sums. */
const MIN_VARIANCE = 1e-8;
/** Tokens at both ends of time and none between would make c zero. */
const MIN_CONCENTRATION = 0.01;

/** For a model whose sampler did not see the dates. */
export function curvesOf(corpus: TokenCorpus, topics: Uint16Array, topicCount: number): BetaShape[] {
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(topicCount));
  corpus.times.forEach((time, document) => {
    if (Number.isNaN(time)) return;
    for (let token = corpus.documentStarts[document]; token < corpus.documentStarts[document + 1]; token++) {
      counts[topics[token]]++;
      sums[topics[token]] += time;
      squares[topics[token]] += time * time;
    }
  });
  return Array.from(counts, (count, topic) => {
    const mean = sums[topic] / count;
    return fitCurve({ count, mean, variance: squares[topic] / count - mean ** 2 }, corpus.timeResolution);
  });
}

/** Of several topics' tokens together. */
export function pooled(parts: TimeMoments[]): TimeMoments {
  const filled = parts.filter(({ count }) => count > 0);
  const count = filled.reduce((sum, part) => sum + part.count, 0);
  const expected = (of: (part: TimeMoments) => number) =>
    filled.reduce((sum, part) => sum + (part.count / count) * of(part), 0);
  const mean = expected((part) => part.mean);
  return { count, mean, variance: expected((part) => part.variance + (part.mean - mean) ** 2) };
}

export function momentsOf([a, b]: BetaShape, count: number): TimeMoments {
  return { count, mean: a / (a + b), variance: (a * b) / (a + b) ** 2 / (a + b + 1) };
}

export function fitCurve({ count, mean, variance }: TimeMoments, timeResolution: number): BetaShape {
  if (count === 0) return FLAT;
  // A topic on one date is still spread evenly over that date's period.
  const spread = Math.max(variance, timeResolution ** 2 / 12, MIN_VARIANCE);
  const middle = Math.min(Math.max(mean, MIN_VARIANCE), 1 - MIN_VARIANCE);
  const concentration = Math.max((middle * (1 - middle)) / spread - 1, MIN_CONCENTRATION);
  return [middle * concentration, (1 - middle) * concentration];
}

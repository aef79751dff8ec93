// What the sampler's state says about α and about the fit.
//
//   log p(w | z) = Σ_k [ log Γ(Vβ) − log Γ(n[k] + Vβ) + Σ_w (log Γ(n[k,w] + β) − log Γ(β)) ]
//   log p(z)     = Σ_d [ log Γ(Σα) − log Γ(N[d] + Σα) + Σ_k (log Γ(m[d,k] + α[k]) − log Γ(α[k])) ]
//
// Both depend on the counts only through how often each count occurs, so they are summed over histograms.

import gammaln from '@stdlib/math-base-special-gammaln';
import type { Histogram, Sampler } from './sampler';

export interface DocumentHistograms {
  lengths: Histogram;
  /** Of m[d,k], for each topic. */
  topicCounts: Histogram[];
}

export function documentHistograms(sampler: Sampler): DocumentHistograms {
  const { documentStarts } = sampler.corpus;
  const topicCounts = sampler.tallyDocuments();
  const lengths = new Uint32Array(topicCounts[0].length);
  for (let next = 1; next < documentStarts.length; next++) lengths[documentStarts[next] - documentStarts[next - 1]]++;
  return { lengths, topicCounts: topicCounts.map(trimmed) };
}

/** A topic's counts stop far short of the longest document's length. */
function trimmed(histogram: Histogram): Histogram {
  let length = histogram.length;
  while (length > 0 && histogram[length - 1] === 0) length--;
  return histogram.subarray(0, length);
}

/** log p(w | z) */
export function wordLogLikelihood(sampler: Sampler): number {
  const { options, corpus, unit, topicTotals } = sampler;
  const ofTotals = topicTotals.reduce(
    (sum, total) => sum + logRising(options.beta * corpus.vocabularySize, total / unit),
    0,
  );
  return sumLogRising(options.beta, sampler.tallyWords(), unit) - ofTotals;
}

/** log p(z) */
export function topicLogLikelihood({ lengths, topicCounts }: DocumentHistograms, alpha: readonly number[]): number {
  const mixtures = alpha.reduce((sum, prior, topic) => sum + sumLogRising(prior, topicCounts[topic]), 0);
  return mixtures - sumLogRising(total(alpha), lengths);
}

/** Keeps a topic that has emptied able to come back. */
const MIN_ALPHA = 1e-4;
const FIXED_POINT_STEPS = 5;

/** Moves α towards the value that makes the documents' topic counts most likely, by Minka's fixed point. */
export function improveAlpha({ lengths, topicCounts }: DocumentHistograms, alpha: number[]): number[] {
  for (let step = 0; step < FIXED_POINT_STEPS; step++) {
    const scale = sumLogRisingSlope(total(alpha), lengths);
    alpha = alpha.map((prior, topic) =>
      Math.max(MIN_ALPHA, (prior * sumLogRisingSlope(prior, topicCounts[topic])) / scale),
    );
  }
  return alpha;
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** log Γ(x + count) − log Γ(x) */
function logRising(x: number, count: number): number {
  return gammaln(x + count) - gammaln(x);
}

function sumLogRising(x: number, histogram: Histogram, unit = 1): number {
  let sum = 0;
  for (let count = 1; count < histogram.length; count++) {
    if (histogram[count] > 0) sum += histogram[count] * logRising(x, count / unit);
  }
  return sum;
}

/** The derivative of `sumLogRising` in x, from ψ(x + c) − ψ(x) = 1/x + … + 1/(x + c − 1). */
function sumLogRisingSlope(x: number, histogram: Histogram): number {
  let sum = 0;
  for (let count = 1, slope = 0; count < histogram.length; count++) {
    slope += 1 / (x + count - 1);
    sum += histogram[count] * slope;
  }
  return sum;
}

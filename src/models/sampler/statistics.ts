// What the sampler's state says about α and about the fit.
//
//   log p(w | z) = Σ_k [ log Γ(Vβ) − log Γ(n[k] + Vβ) + Σ_w (log Γ(n[k,w] + β) − log Γ(β)) ]
//   log p(z)     = Σ_d [ log Γ(Σα) − log Γ(N[d] + Σα) + Σ_k (log Γ(m[d,k] + α[k]) − log Γ(α[k])) ]
//
// Both depend on the counts only through how often each count occurs, so they are summed over histograms.

import gammaln from '@stdlib/math-base-special-gammaln';
import type { Sampler } from './sampler';

/** histogram[c] is how many times the count c occurs. The entry for 0 is not used. */
type Histogram = Uint32Array;

export interface DocumentHistograms {
  lengths: Histogram;
  /** Of m[d,k], for each topic. */
  topicCounts: Histogram[];
}

export function documentHistograms({ arrays: { topics, documentStarts }, options }: Sampler): DocumentHistograms {
  let longest = 0;
  for (let next = 1; next < documentStarts.length; next++) {
    longest = Math.max(longest, documentStarts[next] - documentStarts[next - 1]);
  }
  const size = longest + 1;
  const lengths = new Uint32Array(size);
  const table = new Uint32Array(options.topicCount * size);
  const counts = new Uint32Array(options.topicCount);
  for (let next = 1; next < documentStarts.length; next++) {
    const start = documentStarts[next - 1];
    const end = documentStarts[next];
    lengths[end - start]++;
    for (let token = start; token < end; token++) counts[topics[token]]++;
    for (let token = start; token < end; token++) {
      const topic = topics[token];
      table[topic * size + counts[topic]]++;
      counts[topic] = 0;
    }
  }
  return { lengths, topicCounts: Array.from(counts, (_, topic) => table.subarray(topic * size, (topic + 1) * size)) };
}

/** log p(w | z) */
export function wordLogLikelihood({ arrays, options, corpus, unit }: Sampler): number {
  const { wordTopicWeights, topicTotals } = arrays;
  const { beta } = options;
  const smallCounts = new Uint32Array(1024);
  let sum = 0;
  for (let cell = 0; cell < wordTopicWeights.length; cell++) {
    if (wordTopicWeights[cell] < 1) continue;
    const count = Math.round(wordTopicWeights[cell] - beta * unit);
    if (count < smallCounts.length) smallCounts[count]++;
    else sum += logRising(beta, count / unit);
  }
  for (const total of topicTotals) sum -= logRising(beta * corpus.vocabularySize, total / unit);
  return sum + sumLogRising(beta, smallCounts, unit);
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

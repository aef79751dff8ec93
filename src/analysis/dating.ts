// When a text was written, going by its topics. `counts` are always its tokens in each topic.

import betaln from '@stdlib/math-base-special-betaln';
import type { BetaShape } from '../models/types';
import type { Interval } from './calendar';
import { placeOfHighest, sum } from './sums';

const GRID_POINTS = 200;
/** Added to every density. Without it, one stray token of a narrow topic outweighs all the others. */
const STRAY = 0.02;

/** The paper's prediction: the t in (0, 1) that maximises Σ_k counts[k] · log Beta(t; a[k], b[k]). */
export function datingByCurves(curves: BetaShape[]): (counts: ArrayLike<number>) => number {
  const times = Array.from({ length: GRID_POINTS }, (_, point) => (point + 0.5) / GRID_POINTS);
  const logDensities = curves.map(([a, b]) => {
    const scale = betaln(a, b);
    return times.map((t) => Math.log(Math.exp((a - 1) * Math.log(t) + (b - 1) * Math.log1p(-t) - scale) + STRAY));
  });
  return (counts) => times[placeOfHighest(weighRows(logDensities, counts))];
}

export interface DateEstimate {
  /** The probability of each period. */
  probabilities: number[];
  /** The median, and the ends of the range that has CONFIDENCE of the probability. */
  time: number;
  from: number;
  to: number;
}

export const CONFIDENCE = 0.8;
/** Of the whole length of time. */
const SMOOTHING = 0.015;
/** Each period counts as having this many more tokens, of the usual mixture. */
const PRIOR_TOKENS = 50;
/** A text's tokens repeat each other, so n of them count as this many independent ones. docs/judging.md has how well that holds. */
const evidenceOf = (tokens: number) => 0.75 * tokens ** 0.25;

/**
 * Bayes' rule over the periods, from each topic's observed tokens in each. Unlike a Beta, that lets a topic have several
 * peaks, and it knows in which periods there is much text.
 */
export function datingByPeriods(perPeriod: number[][], periods: Pick<Interval, 'start' | 'end'>[]) {
  const totals = periods.map((_, period) => sum(perPeriod.map((counts) => counts[period])));
  const nearby = smoothed(totals);
  const logLifts = perPeriod.map((counts) => {
    const usual = sum(counts) / sum(totals);
    return smoothed(counts).map((count, period) =>
      Math.log(((count / usual + PRIOR_TOKENS) / (nearby[period] + PRIOR_TOKENS) || 1) + STRAY),
    );
  });

  return (counts: ArrayLike<number> & Iterable<number>): DateEstimate => {
    const tokens = sum(counts);
    const scores = weighRows(logLifts, counts).map((score) => (score / tokens) * evidenceOf(tokens));
    const highest = Math.max(...scores);
    const weights = nearby.map((prior, period) => prior * Math.exp(scores[period] - highest));
    const total = sum(weights);
    const probabilities = weights.map((weight) => weight / total);
    const quantile = (share: number) => {
      let period = 0;
      while (share > probabilities[period]) share -= probabilities[period++];
      const { start, end } = periods[period];
      return start + (share / probabilities[period]) * (end - start);
    };
    return {
      probabilities,
      time: quantile(0.5),
      from: quantile(0.5 - CONFIDENCE / 2),
      to: quantile(0.5 + CONFIDENCE / 2),
    };
  };
}

function weighRows(rows: number[][], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(rows[0].length);
  rows.forEach((row, at) => {
    // Most topics have next to nothing of a text.
    if (weights[at] > 1e-3)
      for (let column = 0; column < row.length; column++) total[column] += weights[at] * row[column];
  });
  return total;
}

function smoothed(values: number[]): number[] {
  const kernel = values.map((_, apart) => Math.exp(-((apart / (SMOOTHING * values.length)) ** 2) / 2));
  return values.map((_, at) => values.reduce((total, value, other) => total + value * kernel[Math.abs(other - at)], 0));
}

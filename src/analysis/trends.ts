// Where in time each topic lies: as observed, and as its Beta curve has it.

import betainc from '@stdlib/math-base-special-betainc';
import betaln from '@stdlib/math-base-special-betaln';
import { middleOf } from '../corpus/dates/period';
import type { BetaShape } from '../models/types';
import type { PreparedCorpus } from '../store/run';
import type { Interval } from './calendar';
import { placeOfHighest, sum } from './sums';
import { timeAt, type TimeAxis } from './time-axis';

/** As a Kolmogorov–Smirnov distance. */
const MAX_MISFIT = 0.15;
const CURVE_POINTS = 100;
/** In standard deviations from the mean. Further out, a curve is too low to see. */
const CURVE_REACH = 7;

type Bin = Pick<Interval, 'start'>;

export function intervalsOfDates({ dates }: PreparedCorpus, intervals: Bin[]): number[] {
  return dates.map((date) => intervals.findLastIndex(({ start }) => start <= middleOf(date)));
}

export function documentsPerInterval(corpus: PreparedCorpus, intervals: Bin[]): number[] {
  const intervalOfDate = intervalsOfDates(corpus, intervals);
  const counts = intervals.map(() => 0);
  for (const date of corpus.documents.dates) if (date >= 0) counts[intervalOfDate[date]]++;
  return counts;
}

/** The bin of which a topic has the largest share. A bin with little text counts as if it had some of the usual too. */
export function peakOf(counts: number[], totals: number[]): number {
  const usual = sum(counts) / sum(totals);
  const prior = sum(totals) / totals.length / 4;
  const shares = counts.map((count, bin) => (totals[bin] > 0 ? (count + usual * prior) / (totals[bin] + prior) : -1));
  return placeOfHighest(shares);
}

/** A topic's share of the last fifth of the bins, over its share of the others. */
export function riseOf(counts: number[], totals: number[]): number {
  const recent = Math.min(totals.length - 1, Math.round(0.8 * totals.length));
  // So much is added to both, or a topic that starts from nothing would rise without end.
  const floor = sum(counts) / sum(totals) / 20;
  const shareIn = (from: number, to?: number) => sum(counts.slice(from, to)) / sum(totals.slice(from, to)) + floor;
  return shareIn(recent) / shareIn(0, recent) || 1;
}

/** Whether the curve puts a sizeable part of the tokens on the wrong side of some bin's end, which is from 0 to 1. */
export function isMisfit(counts: number[], ends: number[], [a, b]: BetaShape): boolean {
  const total = sum(counts);
  let soFar = 0;
  return counts.some(
    (count, bin) => Math.abs((soFar += count) / total - betainc(ends[bin], a, b, true, false)) > MAX_MISFIT,
  );
}

export function meanTime(axis: TimeAxis, [a, b]: BetaShape): number {
  return timeAt(axis, a / (a + b));
}

/** Points on a curve, where y is the share of the topic's tokens per unit of time. */
export function curvePoints(axis: TimeAxis, [a, b]: BetaShape): { x: number; y: number }[] {
  const length = axis.last.end - axis.first.start;
  const mean = a / (a + b);
  const reach = CURVE_REACH * Math.sqrt((mean * (1 - mean)) / (a + b + 1));
  // A curve with a or b under 1 is infinite at that end, so stop short of the ends.
  const margin = Math.min(0.01, Math.max(0.002, axis.resolution / length / 2), mean, 1 - mean);
  const from = Math.max(margin, mean - reach);
  const to = Math.min(1 - margin, mean + reach);
  const logScale = betaln(a, b);
  // Closer together towards the ends, where a curve can turn sharply.
  const along = (index: number) => Math.sin((Math.PI / 2) * (index / (CURVE_POINTS - 1))) ** 2;
  const visible = Array.from({ length: CURVE_POINTS }, (_, index) => from + (to - from) * along(index));
  return [margin, ...visible, 1 - margin].map((t) => ({
    x: timeAt(axis, t),
    y: Math.exp((a - 1) * Math.log(t) + (b - 1) * Math.log1p(-t) - logScale) / length,
  }));
}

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
/** A bin with fewer documents than this, and than this much of an average bin's, is too thin to go by. */
const THIN = { documents: 30, ofAverage: 0.25 };
/** A chart leaves out an end with at most this much of the documents, in more than this much of the bins. */
const STRAYS = { ofDocuments: 0.02, ofBins: 0.1 };
/** Of all tokens. */
const RECENT = 0.25;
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

/** From each bin's documents. Empty bins are thin, and have no part in the average. */
export function thinBins(documents: number[]): boolean[] {
  const average = sum(documents) / documents.filter((count) => count > 0).length;
  const enough = Math.min(THIN.documents, THIN.ofAverage * average);
  return documents.map((count) => count === 0 || count < enough);
}

/** The first and last bins to draw. A few strays in thin bins at either end would leave much of a chart empty. */
export function withoutStrays(documents: number[]): { from: number; to: number } {
  const thin = thinBins(documents);
  const strays = (counts: number[], areThin: boolean[]) => {
    let left = STRAYS.ofDocuments * sum(counts);
    const length = counts.findIndex((count, bin) => !areThin[bin] || (left -= count) < 0);
    return length > STRAYS.ofBins * counts.length ? length : 0;
  };
  return {
    from: strays(documents, thin),
    to: documents.length - 1 - strays(documents.toReversed(), thin.toReversed()),
  };
}

/** The bin of which a topic has the largest share, among those that are not thin. */
export function peakOf(counts: number[], totals: number[], thin: boolean[]): number {
  return placeOfHighest(counts.map((count, bin) => (thin[bin] ? -1 : count / totals[bin])));
}

/** The bin from which on the text comes nearest to being the latest quarter, with some on either side if it can. */
export function firstRecentBin(totals: number[]): number {
  const later = totals.map((_, bin) => sum(totals.slice(bin)) / sum(totals));
  const nearness = later.map((share) => (share > 0 && share < 1 ? -Math.abs(share - RECENT) : -1));
  return placeOfHighest(nearness) || totals.length - 1;
}

/** A topic's share of the bins from `recent` on, over its share of the others. */
export function riseOf(counts: number[], totals: number[], recent: number): number {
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

// Where in time each topic lies: as observed, and as its Beta curve has it.

import betaln from '@stdlib/math-base-special-betaln';
import { middleOf } from '../corpus/dates/period';
import type { BetaShape, ModelState } from '../models/types';
import type { PreparedCorpus } from '../store/run';
import type { Interval } from './calendar';
import { timeAt, type TimeAxis } from './time-axis';

const CURVE_POINTS = 100;
/** In standard deviations from the mean. Further out, a curve is too low to see. */
const CURVE_REACH = 7;

type Bin = Pick<Interval, 'start'>;

function intervalsOfDates({ dates }: PreparedCorpus, intervals: Bin[]): number[] {
  return dates.map((date) => intervals.findLastIndex(({ start }) => start <= middleOf(date)));
}

export function documentsPerInterval(corpus: PreparedCorpus, intervals: Bin[]): number[] {
  const intervalOfDate = intervalsOfDates(corpus, intervals);
  const counts = intervals.map(() => 0);
  for (const date of corpus.documents.dates) if (date >= 0) counts[intervalOfDate[date]]++;
  return counts;
}

/** Each topic's number of tokens in each interval. */
export function tokensPerInterval(corpus: PreparedCorpus, model: ModelState, intervals: Bin[]): number[][] {
  const intervalOfDate = intervalsOfDates(corpus, intervals);
  const counts = model.alpha.map(() => intervals.map(() => 0));
  const { documentStarts } = corpus.tokens;
  corpus.documents.dates.forEach((date, document) => {
    if (date < 0) return;
    const interval = intervalOfDate[date];
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      counts[model.topics[token]][interval]++;
    }
  });
  return counts;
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

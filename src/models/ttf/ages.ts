// How old documents are, and how much each then counts.

import type { Surroundings } from '../model';
import type { TokenCorpus } from '../types';

export const YEARS_IN = { hour: 1 / 8766, day: 1 / 365.25, week: 7 / 365.25, month: 1 / 12, year: 1 };
/** Hours are for a corpus that is over within this many days. */
const MAX_DAYS_IN_HOURS = 4;
/** So few documents, long after all the others, have mistyped dates. */
const MAX_STRAYS = { count: 3, share: 0.01 };

/** The documents' ages in one unit. */
export interface Scale {
  /** Such as "day". */
  unit: string;
  /** On the corpus's scale of time. */
  length: number;
  /** From 1 for the newest. An undated document is infinitely old. */
  ages: Float64Array;
  oldest: number;
}

/** Ebbinghaus's forgetting curve, as Wu and Yang fit it. */
export function retention(age: number): number {
  return 97.53 * age ** -0.446 + 17.68;
}

/** Each unit that the dates are fine enough for, the finest first. */
export function scalesOf(
  { times, timeResolution }: TokenCorpus,
  surroundings: Pick<Surroundings, 'clock' | 'note'>,
): Scale[] {
  const { isCalendar, unitLength } = surroundings.clock;
  const sorted = times.filter((time) => !Number.isNaN(time)).sort();
  const now = sorted[sorted.length - 1 - countStrays(sorted)];
  if (now < sorted[sorted.length - 1]) {
    surroundings.note(
      'The latest dates lie far beyond all the others, so ages are not counted from them. Are they mistyped?',
    );
  }
  const units = (['hour', 'day', 'month', 'year'] as const)
    .map((unit) => ({ unit, length: YEARS_IN[unit] * unitLength }))
    .filter(({ unit }) => unit !== 'hour' || now - sorted[0] < MAX_DAYS_IN_HOURS * YEARS_IN.day * unitLength)
    // Months differ in length by a tenth, and some dates are vaguer than a year.
    .filter(({ unit, length }) => unit === 'year' || length > 0.85 * timeResolution);
  const step = Number((timeResolution / unitLength).toPrecision(6));
  if (!isCalendar && step !== 1) surroundings.note(`Ages are counted in steps of ${step}.`);

  return (isCalendar ? units : [{ unit: 'step', length: timeResolution }]).map(({ unit, length }) => {
    // Dates stand at the middles of their periods, which are not quite evenly spaced.
    const ageAt = (time: number) =>
      1 + Math.floor((Math.max(0, now - time) + Math.min(timeResolution, length) / 2) / length);
    return { unit, length, ages: times.map((time) => ageAt(time) || Infinity), oldest: ageAt(sorted[0]) };
  });
}

/** The last few times, if the gap before them is over half as long as all that went before. */
function countStrays(sorted: Float64Array): number {
  for (let count = Math.min(MAX_STRAYS.count, Math.floor(MAX_STRAYS.share * sorted.length)); count > 0; count--) {
    const [before, stray] = sorted.subarray(-count - 1);
    if (before > sorted[0] && stray - before > (before - sorted[0]) / 2) return count;
  }
  return 0;
}

// Time is counted in fractional calendar years, in UTC: 1847.5 is the middle of 1847.
// Where timestamps are plain numbers, such as chapters, time is those numbers.

export type Precision = 'year' | 'month' | 'day' | 'second' | 'number';

/** The stretch of time that a date names: "1847" is [1847, 1848). */
export interface Period {
  start: number;
  end: number;
  precision: Precision;
  /** It spans several of its precision's units, as "1914-1918" and "Spring 2001" do. */
  isRange?: true;
}

export const SECOND = 1000;
export const DAY = 86_400 * SECOND;

/** `Date.UTC` takes the years 0 to 99 for 1900 to 1999. The calendar repeats every 400 years. */
export function utc(year: number, month = 0, day = 1): number {
  return year >= 0 && year < 100 ? Date.UTC(year + 400, month, day) - 146_097 * DAY : Date.UTC(year, month, day);
}

const yearStarts = new Map<number, number>();

/** A million timestamps ask for the same few. */
function startOfYear(year: number): number {
  let start = yearStarts.get(year);
  if (start === undefined) yearStarts.set(year, (start = utc(year)));
  return start;
}

export function toYears(milliseconds: number): number {
  const guess = 1970 + Math.floor(milliseconds / (365.2425 * DAY));
  const year = guess + Number(milliseconds >= startOfYear(guess + 1)) - Number(milliseconds < startOfYear(guess));
  const start = startOfYear(year);
  return year + (milliseconds - start) / (startOfYear(year + 1) - start);
}

export function toMilliseconds(years: number): number {
  const year = Math.floor(years);
  const start = startOfYear(year);
  return Math.round(start + (years - year) * (startOfYear(year + 1) - start));
}

export function periodBetween(start: number, end: number, precision: Precision): Period {
  return { start: toYears(start), end: toYears(end), precision };
}

export function middleOf({ start, end }: Pick<Period, 'start' | 'end'>): number {
  return (start + end) / 2;
}

const ISO_LENGTH = { year: 4, month: 7, day: 10, second: 19 };

/** The first characters of a time in ISO 8601, not counting the sign of a year before 0000. */
export function isoText(time: number, length: number): string {
  const text = new Date(toMilliseconds(time)).toISOString();
  return text.startsWith('-') ? `-${text.slice(3, 3 + length)}` : text.slice(0, length);
}

/** ISO 8601, at the date's own precision. A range gives both its ends, unless one is asked for. */
export function formatPeriod(period: Period, side?: 'first' | 'last'): string {
  const { start, end, precision, isRange } = period;
  if (precision === 'number') return formatNumber(middleOf(period));
  if (isRange && !side) return `${formatPeriod(period, 'first')}/${formatPeriod(period, 'last')}`;
  const text = isoText(
    isRange && side === 'last' ? toYears(toMilliseconds(end) - SECOND) : start,
    ISO_LENGTH[precision],
  );
  return precision === 'second' ? `${text}Z` : text;
}

export function isWithin(inner: Period, outer: Period): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

/** Without the noise that arithmetic leaves in the last digits. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(9)));
}

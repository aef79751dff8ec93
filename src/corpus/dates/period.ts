// Time is counted in fractional calendar years, in UTC: 1847.5 is the middle of 1847.
// Where timestamps are plain numbers, such as chapters, time is those numbers.

export type Precision = 'year' | 'month' | 'day' | 'second' | 'number';

/** The stretch of time that a date names: "1847" is [1847, 1848). */
export interface Period {
  start: number;
  end: number;
  precision: Precision;
}

export const SECOND = 1000;
export const DAY = 86_400 * SECOND;

export function toYears(milliseconds: number): number {
  const year = new Date(milliseconds).getUTCFullYear();
  return year + (milliseconds - Date.UTC(year, 0)) / (Date.UTC(year + 1, 0) - Date.UTC(year, 0));
}

export function toMilliseconds(years: number): number {
  const year = Math.floor(years);
  return Math.round(Date.UTC(year, 0) + (years - year) * (Date.UTC(year + 1, 0) - Date.UTC(year, 0)));
}

export function periodBetween(start: number, end: number, precision: Precision): Period {
  return { start: toYears(start), end: toYears(end), precision };
}

export function middleOf({ start, end }: Pick<Period, 'start' | 'end'>): number {
  return (start + end) / 2;
}

const ISO_LENGTH = { year: 4, month: 7, day: 10, second: 19 };

/** ISO 8601, at the date's own precision. */
export function formatPeriod(period: Period): string {
  if (period.precision === 'number') return formatNumber(middleOf(period));
  const text = new Date(toMilliseconds(period.start)).toISOString().slice(0, ISO_LENGTH[period.precision]);
  return period.precision === 'second' ? `${text}Z` : text;
}

/** Without the noise that arithmetic leaves in the last digits. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(9)));
}

// The period that one written date names.

import { DAY, SECOND, periodBetween, toMilliseconds, type Period } from './period';
import { NUMBERED_PART, toPeriod, type DateOrder } from './spellings';
import { takeApart, type WrittenDate } from './written-date';

/** Not 1.61E+12, which is what a spreadsheet leaves of a Unix time. */
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e-\d\d?|e\+?0?[0-8])?$/i;
const NUMBERED = new RegExp(`^${NUMBERED_PART}$`, 'i');

export function isCalendarDate(value: string): boolean {
  return yearOf(value) !== undefined;
}

/** As far as one value alone can tell. */
export function yearOf(value: string): number | undefined {
  const written = takeApart(value);
  const date = written && (dateOf(written, 'day-first', 1950) ?? dateOf(written, 'month-first', 1950));
  return date && Math.floor(date.start);
}

export function isTimestamp(value: string): boolean {
  return numberOf(value) !== undefined || isCalendarDate(value);
}

export function numberOf(value: string): number | undefined {
  if (NUMBER.test(value)) return Number(value);
  return NUMBERED.test(value) ? Number(/\d+/.exec(value)) : undefined;
}

export function dateOf(written: WrittenDate, order: DateOrder, firstYear: number): Period | undefined {
  const { unix, serial, seconds, shortYear, early, until } = written;
  if (unix) {
    // Whether in seconds, milliseconds or less, its first nine or ten digits are the seconds.
    const length = (unix.includes('.') ? unix.indexOf('.') : unix.length) - Number(unix.startsWith('-'));
    return instant(Number(unix) * 10 ** (3 - 3 * Math.max(0, Math.floor(length / 3) - 3)));
  }
  if (serial) return instant(Date.UTC(1899, 11, 30) + Math.round(Number(serial) * DAY));

  const fields = shortYear ? { ...written, year: String(fullYear(shortYear, firstYear)) } : written;
  const date = toPeriod(fields, order, Boolean(early));
  if (date && until) {
    const last = dateOf(until, order, firstYear);
    // In "1999 Dec-Jan", the year turns.
    const turned =
      last && last.end <= date.start ? dateOf({ ...until, year: `${Number(until.year) + 1}` }, order, 0) : last;
    const precision = date.precision === 'second' ? 'day' : date.precision;
    return turned && turned.end > date.start
      ? { start: date.start, end: turned.end, precision, isRange: true }
      : undefined;
  }
  return date && seconds !== undefined ? instant(toMilliseconds(date.start) + seconds * SECOND) : date;
}

export function fullYear(shortYear: string, firstYear: number): number {
  return firstYear + ((Number(shortYear) + 100 - (firstYear % 100)) % 100);
}

function instant(milliseconds: number): Period {
  const start = Math.floor(milliseconds / SECOND) * SECOND;
  return periodBetween(start, start + SECOND, 'second');
}

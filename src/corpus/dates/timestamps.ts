// Reads a column of timestamps. What one value leaves open, the others decide.

import { DAY, SECOND, periodBetween, toMilliseconds, type Period } from './period';
import {
  DAY_SPELLINGS,
  MONTH_SPELLINGS,
  YEAR_SPELLING,
  settleOrder,
  toPeriod,
  type DateFields,
  type DateOrder,
} from './spellings';

type Fields = DateFields &
  Partial<Record<'unix' | 'serial' | 'hours' | 'minutes' | 'seconds' | 'half' | 'offset', string>>;

const CLOCK =
  '(?:(?:T|,? +)(?<hours>[01]?\\d|2[0-3]):(?<minutes>[0-5]\\d)(?::(?<seconds>[0-5]\\d)(?:[.,]\\d+)?)?' +
  ' ?(?<half>am|pm)? ?(?:Z|UTC|GMT)?(?<offset>[+-]\\d\\d(?::?\\d\\d)?)?)?';
const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +)?';
const SPELLINGS = [
  `${YEAR_SPELLING}(?:\\.0)?`,
  ...DAY_SPELLINGS.map((day) => WEEKDAY + day + CLOCK),
  // With a point, 1990.10 is a number.
  ...MONTH_SPELLINGS.map((month) => `(?!\\d+\\.\\d+$)${month}`),
  '(?<year>\\d{4})[-/](?<month>\\d)',
  '(?<month>\\d\\d?)[-/](?<year>\\d{4})',
  // A spreadsheet's count of days, from 1927 to 2091.
  '(?<serial>[1-6]\\d{4}(?:\\.\\d+)?)',
  '(?<unix>\\d{9,10}(?:\\.\\d+)?|\\d{12,13}|\\d{15,16}|\\d{18,19})',
].map((spelling) => new RegExp(`^${spelling}$`, 'i'));
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d\d?)?$/i;

const MARK_FOR_UNKNOWN = /^(0+|-1|-?9{2,})(\.0)?$/;
/** Up to this share of numbers that are no dates count as mistakes. */
const MAX_STRAY_NUMBERS = 0.1;

export function isCalendarDate(value: string): boolean {
  const fields = fieldsOf(value);
  return Boolean(fields && (dateOf(fields, 'day-first') ?? dateOf(fields, 'month-first')));
}

export function isTimestamp(value: string): boolean {
  return NUMBER.test(value) || isCalendarDate(value);
}

/** Each value's period, or undefined where it is unreadable. `describe` names a value's place, for errors. */
export function readTimestamps(
  values: string[],
  describe: (index: number) => string,
  order?: DateOrder,
): (Period | undefined)[] {
  const distinct = [...new Set(values)];
  const fields = distinct.map(fieldsOf);
  const settled = order ?? settleOrder(fields, (index) => describe(values.indexOf(distinct[index])));
  const dates = midnightsAsDays(fields.map((each) => each && dateOf(each, settled)));
  const dateByValue = new Map(distinct.map((value, index) => [value, dates[index]]));

  const numbers = values.filter((value) => NUMBER.test(value));
  const strays = numbers.filter((value) => !dateByValue.get(value) && !MARK_FOR_UNKNOWN.test(value)).length;
  const isNumberLine = !dates.some(Boolean) || strays > Math.max(1, MAX_STRAY_NUMBERS * values.length);
  if (isNumberLine && numbers.length > values.length / 2) return readNumbers(values);
  return values.map((value) => dateByValue.get(value));
}

function fieldsOf(value: string): Fields | undefined {
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(value);
    if (match) return match.groups;
  }
  return undefined;
}

function dateOf(fields: Fields, order: DateOrder): Period | undefined {
  // Whether in seconds, milliseconds or less, its first nine or ten digits are the seconds.
  if (fields.unix) {
    const digits = fields.unix.split('.')[0];
    return instant(Number(digits.slice(0, 9 + (digits.length % 3))) * SECOND);
  }
  if (fields.serial) return instant(Date.UTC(1899, 11, 30) + Math.round(Number(fields.serial) * DAY));
  const date = toPeriod(fields, order);
  if (!date || !fields.hours) return date;

  const hours = fields.half ? (Number(fields.hours) % 12) + (/pm/i.test(fields.half) ? 12 : 0) : Number(fields.hours);
  const offset = Number(fields.offset?.replace(':', '').padEnd(5, '0') ?? 0);
  const minutes = (hours - Math.trunc(offset / 100)) * 60 + Number(fields.minutes) - (offset % 100);
  return instant(toMilliseconds(date.start) + (minutes * 60 + Number(fields.seconds ?? 0)) * SECOND);
}

function dayFrom(midnight: number): Period {
  return periodBetween(midnight, midnight + DAY, 'day');
}

function instant(milliseconds: number): Period {
  const start = Math.floor(milliseconds / SECOND) * SECOND;
  return periodBetween(start, start + SECOND, 'second');
}

/** Spreadsheets and Unix time write a day as its midnight. */
function midnightsAsDays(dates: (Period | undefined)[]): (Period | undefined)[] {
  if (dates.some((date) => date && toMilliseconds(date.start) % DAY !== 0)) return dates;
  return dates.map((date) => (date?.precision === 'second' ? dayFrom(toMilliseconds(date.start)) : date));
}

/** A number's period is as long as the smallest step between two of them. */
function readNumbers(values: string[]): (Period | undefined)[] {
  const numbers = values.map((value) => (NUMBER.test(value) ? Number(value) : NaN));
  const sorted = Float64Array.from(new Set(numbers.filter(Number.isFinite))).sort();
  const steps = sorted.subarray(1).map((value, index) => value - sorted[index]);
  const half = steps.reduce((a, b) => Math.min(a, b), steps[0] ?? 1) / 2;
  return numbers.map((value) =>
    Number.isNaN(value) ? undefined : { start: value - half, end: value + half, precision: 'number' },
  );
}

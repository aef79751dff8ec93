// Reads columns of timestamps. What one value leaves open, the others decide.

import { OpenQuestion } from '../../errors';
import { askForOrder, orderShownBy } from './day-or-month';
import { DAY, SECOND, periodBetween, toMilliseconds, type Period } from './period';
import { NUMBERED_PART, toPeriod, type DateOrder } from './spellings';
import { takeApart, type WrittenDate } from './written-date';

/** One file's column. */
export interface Timestamps {
  values: string[];
  /** Names a value's place, for a question. */
  describe: (index: number) => string;
}

/** What the recipe says about dates. */
export interface DateRules {
  dateOrder?: DateOrder;
  twoDigitYearsFrom?: number;
}

type Dates = (Period | undefined)[];

/** Not 1.61E+12, which is what a spreadsheet leaves of a Unix time. */
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e-\d\d?|e\+?0?[0-8])?$/i;
const NUMBERED = new RegExp(`^${NUMBERED_PART}$`, 'i');
const MARK_FOR_UNKNOWN = /^(0+|-1|-?99|-?9{4,}|0001-01-01.*)(\.0)?$/;
const DAY_ZERO = /^(1970-01-01|1899-12-3[01]|1900-01-01)([T ]00:00.*)?$/;
const NEAR_YEARS = 25;
/** Up to this share of values that are unlike the rest count as mistakes. */
const MAX_STRAYS = 0.1;
/** This many dates that show an order outweigh the recipe's, which may have been meant for another file. */
const CONVINCING = 3;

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

/**
 * Each value's period, or undefined where it is unreadable, for one column in each of several files.
 * `areYears` says that the column is named so, and that 800 is therefore a year.
 */
export function readTimestamps(columns: Timestamps[], rules: DateRules = {}, areYears = false): Dates[] {
  const all = columns.flatMap(({ values }) => values).filter(Boolean);
  const written = takeAllApart(all, areYears);
  const short = [...written].find(([, date]) => date?.shortYear);
  if (short && rules.twoDigitYearsFrom === undefined) throw askForCentury(columns, short[0], short[1]?.shortYear);

  const pooledOrder = orderShownBy([...written.values()]);
  const dates = columns.map(({ values, describe }) => {
    const distinct = [...new Set(values)];
    const own = distinct.map((value) => written.get(value));
    const order =
      orderShownBy(own, rules.dateOrder ? CONVINCING : 1) ??
      rules.dateOrder ??
      pooledOrder ??
      askForOrder(own, (index) => describe(values.indexOf(distinct[index])));
    const periods = midnightsAsDays(own.map((date) => date && dateOf(date, order, rules.twoDigitYearsFrom ?? 0)));
    const periodOf = new Map(distinct.map((value, index) => [value, periods[index]]));
    return values.map((value) => periodOf.get(value));
  });

  const inCalendar = dates.flat().filter((date) => date !== undefined);
  const numbers = columns.flatMap(({ values }, column) =>
    values.flatMap((value, row) =>
      numberOf(value) === undefined ? [] : !dates[column][row] && !MARK_FOR_UNKNOWN.test(value),
    ),
  );
  // Any number could be a year or a day count by chance, but few have a month in them.
  const withMonths = all.filter((value) => written.get(value)?.month).length;
  const hasStrays =
    numbers.filter(Boolean).length > Math.max(1, MAX_STRAYS * all.length) && withMonths < all.length / 2;
  const isNumberLine = (inCalendar.length === 0 || hasStrays) && numbers.length > all.length / 2;
  return isNumberLine ? readNumbers(columns, all) : dates;
}

/** Each different value, read in the light of the others. */
function takeAllApart(values: string[], areYears: boolean): Map<string, WrittenDate | undefined> {
  const distinct = [...new Set(values)].filter((value) => !MARK_FOR_UNKNOWN.test(value));
  const written = new Map(distinct.map((value) => [value, takeApart(value)]));
  const count = (test: (date: WrittenDate) => unknown) =>
    distinct.filter((value) => test(written.get(value) ?? {})).length;
  const reread = (pattern: RegExp, read: (value: string) => WrittenDate | undefined) => {
    for (const value of distinct) if (pattern.test(value)) written.set(value, read(value));
  };

  // A spreadsheet sets a year's thousands apart, as it does any number's.
  if (areYears) reread(/^[12][,.'\s]\d{3}$/, (value) => ({ year: value.replace(/\D/, '') }));

  // Before March 1973 a Unix time is shorter, and before 1970 it is negative.
  if (count(({ unix }) => unix) > distinct.length / 2) reread(/^-?\d{5,8}$/, (unix) => ({ unix }));

  // Beside 1913-14, 1910-11 is a school year or a session, and no November.
  const pairs = distinct.filter((value) => /^\d{4}[-/]\d\d$/.test(value));
  const noMonths = pairs.filter((value) => Number(value.slice(5)) > 12);
  const isNextYear = (value: string) => (Number(value.slice(0, 4)) + 1) % 100 === Number(value.slice(5));
  if ((noMonths.length > 0 || pairs.length > 2) && pairs.every(isNextYear)) {
    reread(/^\d{4}[-/]\d\d$/, (value) => ({ year: value.slice(0, 4), until: { year: `${parseInt(value) + 1}` } }));
  } else if (noMonths.length === pairs.length) {
    reread(/^\d{4}[-/]\d\d$/, (value) => takeApart(value.replace(/[-/]/, '–')));
  }

  // A program's day zero stands for no date, and 18500 may be a slip for a year. Each counts only near other dates.
  const isSuspect = (value: string) => DAY_ZERO.test(value) || Boolean(written.get(value)?.serial);
  const suspects = distinct.filter(isSuspect);
  if (suspects.length > 0 && suspects.length < distinct.length / 2) {
    const others = [...new Set(distinct.map((value) => (isSuspect(value) ? NaN : Number(yearOf(value)))))];
    const isNear = (year: number) => others.some((other) => Math.abs(other - year) <= NEAR_YEARS);
    for (const value of suspects) if (!isNear(Number(yearOf(value)))) written.delete(value);
  }

  // Among modern dates, 202 is a slip of the hand. Among years 1 to 10 of a study, none is in antiquity.
  const years = distinct.map((value) => Number(written.get(value)?.year ?? (areYears ? value : NaN)));
  const earlyCount = years.filter((year) => year < 1300).length;
  const isEarly = earlyCount > MAX_STRAYS * distinct.length && (earlyCount > 1 || !years.some((year) => year >= 1900));
  if (areYears && isEarly && years.some((year) => Math.abs(year) >= 100)) {
    reread(/^-?\d{1,3}(\.0)?$|^0\d{3}$|^-\d{4}$/, (year) => ({ year, early: 'era' }));
  }
  for (const [value, date] of written) {
    const needsCompany = date && date.early !== 'era' && Number(date.year) < 1000;
    if (needsCompany) written.set(value, isEarly && /\D/.test(value) ? { ...date, early: 'month' } : undefined);
  }
  return written;
}

function dateOf(written: WrittenDate, order: DateOrder, firstYear: number): Period | undefined {
  const { unix, serial, seconds, shortYear, early, until } = written;
  if (unix) {
    // Whether in seconds, milliseconds or less, its first nine or ten digits are the seconds.
    const { length } = unix.replace(/^-|\..*/g, '');
    return instant(Number(unix) * 10 ** (3 - 3 * Math.max(0, Math.floor(length / 3) - 3)));
  }
  if (serial) return instant(Date.UTC(1899, 11, 30) + Math.round(Number(serial) * DAY));

  const year = shortYear ? String(fullYear(shortYear, firstYear)) : written.year;
  const date = toPeriod({ ...written, year }, order, Boolean(early));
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

function fullYear(shortYear: string, firstYear: number): number {
  return firstYear + ((Number(shortYear) + 100 - (firstYear % 100)) % 100);
}

function instant(milliseconds: number): Period {
  const start = Math.floor(milliseconds / SECOND) * SECOND;
  return periodBetween(start, start + SECOND, 'second');
}

/** Spreadsheets and Unix time write a day as its midnight. */
function midnightsAsDays(dates: Dates): Dates {
  const isInstant = (date?: Period): date is Period => date?.precision === 'second';
  if (dates.some((date) => isInstant(date) && toMilliseconds(date.start) % DAY !== 0)) return dates;
  const dayFrom = (midnight: number) => periodBetween(midnight, midnight + DAY, 'day');
  return dates.map((date) => (isInstant(date) ? dayFrom(toMilliseconds(date.start)) : date));
}

function numberOf(value: string): number | undefined {
  if (NUMBER.test(value)) return Number(value);
  return NUMBERED.test(value) ? Number(/\d+/.exec(value)) : undefined;
}

/** A number's period is as long as the smallest step between two of them. */
function readNumbers(columns: Timestamps[], all: string[]): Dates[] {
  const sorted = Float64Array.from(new Set(all.flatMap((value) => numberOf(value) ?? []))).sort();
  const steps = sorted.subarray(1).map((value, index) => value - sorted[index]);
  const half = steps.reduce((a, b) => Math.min(a, b), steps[0] ?? 1) / 2;
  return columns.map(({ values }) =>
    values
      .map(numberOf)
      .map((value) => (value === undefined ? value : { start: value - half, end: value + half, precision: 'number' })),
  );
}

function askForCentury(columns: Timestamps[], value: string, shortYear = ''): OpenQuestion {
  const column = columns.find(({ values }) => values.includes(value)) ?? columns[0];
  const place = column.describe(column.values.indexOf(value));
  const options = [1950, 2000, 1900, 1800].map((first) => ({
    label: `${first} to ${first + 99}`,
    detail: `${shortYear} is ${fullYear(shortYear, first)}`,
    value: first,
  }));
  return new OpenQuestion(
    `${place} has no century. Set "twoDigitYearsFrom" in topics.json to the earliest year that can be meant, such as 1950.`,
    { key: 'twoDigitYearsFrom', title: `${place} has no century. Which years are meant?`, options },
  );
}

// Reads columns of timestamps. What one value leaves open, the others decide.

import { OpenQuestion } from '../../errors';
import { askForOrder, orderShownBy } from './day-or-month';
import { MAX_STRAYS, readInCompany, type Entry } from './in-company';
import { DAY, periodBetween, toMilliseconds, type Period } from './period';
import { dateOf, fullYear, numberOf } from './single-date';
import type { DateOrder } from './spellings';
import { takeApart } from './written-date';

/** One file's column. */
export interface Timestamps {
  /** The file whose records they date. */
  file?: string;
  /** Its values, with few repeats or none. */
  values: string[];
  /** How many records have each. By default, one. */
  counts?: ArrayLike<number>;
  /** Names a value's place, for a question. */
  describe: (index: number) => string;
}

/** What the recipe says about dates. */
export interface DateRules {
  dateOrder?: DateOrder;
  twoDigitYearsFrom?: number;
}

type Dates = (Period | undefined)[];

const MARK_FOR_UNKNOWN = /^(0+|-1|-?99|-?9{4,}|0001-01-01.*)(\.0)?$/;
/** This many dates that show an order outweigh the recipe's, which may have been meant for another file. */
const CONVINCING = 3;

/**
 * Each value's period, or undefined where it is unreadable, for one column in each of several files.
 * `areYears` says that the column is named so, and that 800 is therefore a year.
 */
export function readTimestamps(columns: Timestamps[], rules: DateRules = {}, areYears = false): Dates[] {
  const entries = columns.map(({ values }) => values.map((value): Entry => ({ value, written: undefined })));
  const meant: Entry[] = [];
  for (const column of entries) {
    for (const entry of column) if (entry.value && !MARK_FOR_UNKNOWN.test(entry.value)) meant.push(entry);
  }
  for (const entry of meant) entry.written = takeApart(entry.value);
  readInCompany(meant, areYears);

  const pooledOrder = orderShownBy(meant.map(({ written }) => written));
  const dates = columns.map(({ describe, file }, column) => {
    const own = entries[column].map(({ written }) => written);
    const short = own.findIndex((date) => date?.shortYear);
    if (short >= 0 && rules.twoDigitYearsFrom === undefined)
      throw askForCentury(describe(short), file, own[short]?.shortYear);
    const order =
      orderShownBy(own, rules.dateOrder ? CONVINCING : 1) ??
      rules.dateOrder ??
      pooledOrder ??
      askForOrder(own, describe, () => file);
    return midnightsAsDays(own.map((date) => date && dateOf(date, order, rules.twoDigitYearsFrom ?? 0)));
  });
  return isNumberLine(columns, entries, dates) ? readNumbers(columns) : dates;
}

/** Any number could be a year or a day count by chance, but few have a month in them. */
function isNumberLine(columns: Timestamps[], entries: Entry[][], dates: Dates[]): boolean {
  let [all, dated, withMonths, numbers, strays] = [0, 0, 0, 0, 0];
  columns.forEach(({ counts }, column) =>
    entries[column].forEach(({ value, written }, index) => {
      const count = value ? (counts?.[index] ?? 1) : 0;
      all += count;
      if (dates[column][index]) dated += count;
      if (written?.month) withMonths += count;
      if (!written?.unix && numberOf(value) === undefined) return;
      numbers += count;
      if (!dates[column][index] && !MARK_FOR_UNKNOWN.test(value)) strays += count;
    }),
  );
  const hasStrays = strays > Math.max(1, MAX_STRAYS * all) && withMonths < all / 2;
  return (dated === 0 || hasStrays) && numbers > all / 2;
}

/** Spreadsheets and Unix time write a day as its midnight. */
function midnightsAsDays(dates: Dates): Dates {
  const isInstant = (date?: Period): date is Period => date?.precision === 'second';
  if (dates.some((date) => isInstant(date) && toMilliseconds(date.start) % DAY !== 0)) return dates;
  const dayFrom = (midnight: number) => periodBetween(midnight, midnight + DAY, 'day');
  return dates.map((date) => (isInstant(date) ? dayFrom(toMilliseconds(date.start)) : date));
}

/** A number's period is as long as the smallest step between two of them. */
function readNumbers(columns: Timestamps[]): Dates[] {
  // Beyond this, a number cannot be told from its neighbours.
  const pointOf = (value: string) => (Math.abs(Number(numberOf(value))) < 1e15 ? numberOf(value) : undefined);
  const sorted = Float64Array.from(
    new Set(columns.flatMap(({ values }) => values.flatMap((value) => pointOf(value) ?? []))),
  ).sort();
  const steps = sorted.subarray(1).map((value, index) => value - sorted[index]);
  const half = steps.reduce((a, b) => Math.min(a, b), steps[0] ?? 1) / 2;
  return columns.map(({ values }) =>
    values
      .map(pointOf)
      .map((value) => (value === undefined ? value : { start: value - half, end: value + half, precision: 'number' })),
  );
}

function askForCentury(place: string, file: string | undefined, shortYear = ''): OpenQuestion {
  const options = [1950, 2000, 1900, 1800].map((first) => ({
    label: `${first} to ${first + 99}`,
    detail: `${shortYear} is ${fullYear(shortYear, first)}`,
    value: first,
  }));
  return new OpenQuestion(
    `${place} has no century. Set "twoDigitYearsFrom" in topics.json to the earliest year that can be meant, such as 1950.`,
    { key: 'twoDigitYearsFrom', file, title: `${place} has no century. Which years are meant?`, options },
  );
}

// What a date means in the company of the others in its column.

import { yearOf } from './single-date';
import { takeApart, type WrittenDate } from './written-date';

/** One of a column's different values. */
export interface Entry {
  value: string;
  written: WrittenDate | undefined;
}

/** Up to this share of values that are unlike the rest count as mistakes. */
export const MAX_STRAYS = 0.1;
const YEAR_PAIR = /^\d{4}[-/]\d\d$/;
const DAY_ZERO = /^(1970-01-01|1899-12-3[01]|1900-01-01)([T ]00:00.*)?$/;
const NEAR_YEARS = 25;

/** `areYears` says that the column is named so, and that 800 is therefore a year. */
export function readInCompany(entries: Entry[], areYears: boolean): void {
  // A spreadsheet sets a year's thousands apart, as it does any number's.
  if (areYears) reread(entries, /^[12][,.'\s]\d{3}$/, (value) => ({ year: value.replace(/\D/, '') }));
  // Before March 1973 a Unix time is shorter, and before 1970 it is negative.
  if (entries.filter(({ written }) => written?.unix).length > entries.length / 2) {
    reread(entries, /^-?\d{5,8}$/, (unix) => ({ unix }));
  }
  readYearPairs(entries.filter(({ value }) => value.length === 7 && YEAR_PAIR.test(value)));
  dropPlaceholders(entries);
  readEarlyYears(entries, areYears);
}

function reread(entries: Entry[], pattern: RegExp, read: (value: string) => WrittenDate | undefined): void {
  for (const entry of entries) if (pattern.test(entry.value)) entry.written = read(entry.value);
}

/** Beside 1913-14, 1910-11 is a school year or a session, and no November. */
function readYearPairs(pairs: Entry[]): void {
  const noMonths = pairs.filter(({ value }) => Number(value.slice(5)) > 12).length;
  const isNextYear = ({ value }: Entry) => (parseInt(value) + 1) % 100 === Number(value.slice(5));
  if ((noMonths > 0 || new Set(pairs.map(({ value }) => value)).size > 2) && pairs.every(isNextYear)) {
    reread(pairs, YEAR_PAIR, (value) => ({ year: value.slice(0, 4), until: { year: `${parseInt(value) + 1}` } }));
  } else if (noMonths === pairs.length) {
    reread(pairs, YEAR_PAIR, (value) => takeApart(value.replace(/[-/]/, '–')));
  }
}

/** A program's day zero stands for no date, and 18500 may be a slip for a year. Each counts only near other dates. */
function dropPlaceholders(entries: Entry[]): void {
  const suspects = new Set(entries.filter(({ value, written }) => written?.serial ?? DAY_ZERO.test(value)));
  if (suspects.size === 0 || suspects.size >= entries.length / 2) return;
  const years = [
    ...new Set(
      entries.map((entry) => (suspects.has(entry) ? NaN : Number(entry.written?.year ?? yearOf(entry.value)))),
    ),
  ];
  for (const entry of suspects) {
    const year = Number(yearOf(entry.value));
    if (!years.some((other) => Math.abs(other - year) <= NEAR_YEARS)) entry.written = undefined;
  }
}

/** Among modern dates, 202 is a slip of the hand. Among years 1 to 10 of a study, none is in antiquity. */
function readEarlyYears(entries: Entry[], areYears: boolean): void {
  const years = entries.map(({ value, written }) => Number(written?.year ?? (areYears ? value : NaN)));
  const earlyCount = years.filter((year) => year < 1300).length;
  const isEarly = earlyCount > MAX_STRAYS * entries.length && (earlyCount > 1 || !years.some((year) => year >= 1900));
  if (areYears && isEarly && years.some((year) => Math.abs(year) >= 100)) {
    reread(entries, /^-?\d{1,3}(\.0)?$|^0\d{3}$|^-\d{4}$/, (year) => ({ year, early: 'era' }));
  }
  entries.forEach((entry, index) => {
    const { value, written } = entry;
    if (!written || written.early === 'era' || !(years[index] < 1000)) return;
    entry.written = isEarly && /\D/.test(value) ? { ...written, early: 'month' } : undefined;
  });
}

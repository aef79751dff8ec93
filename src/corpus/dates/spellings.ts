// The ways that people write a date, shared by file names and columns of dates.

import { periodBetween, utc, type Period } from './period';

export type DateOrder = 'day-first' | 'month-first';
/**
 * What a spelling's named groups caught. `first` and `second` are a day and a month, in an order yet unknown.
 * `part` is a season, a quarter or a half.
 */
export type DateFields = Partial<Record<'year' | 'month' | 'day' | 'first' | 'second' | 'part', string>>;

export const MONTH_NAMES =
  'january february march april may june july august september october november december'.split(' ');
const YEAR = '(?<year>\\d{4})';
export const MONTH_NAME = `(?<![a-z])(?<month>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|sept)(?![a-z])`;
const DAY_OF_MONTH = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const MARK = '[-_./ ]';
/** The first month of each part of a year, and how many it has. Winter is the one that opens the year. */
const PARTS: Record<string, [number, number]> = {
  winter: [0, 2],
  spring: [2, 3],
  summer: [5, 3],
  autumn: [8, 3],
  fall: [8, 3],
  冬: [11, 1],
  春: [2, 3],
  夏: [5, 3],
  秋: [8, 3],
  q1: [0, 3],
  q2: [3, 3],
  q3: [6, 3],
  q4: [9, 3],
  h1: [0, 6],
  h2: [6, 6],
};
const PART = `(?<![a-z])(?<part>${Object.keys(PARTS).join('|')})(?![a-z\\d])[季天]?`;
const GAP = '[-_./, ]{0,2}';

export const DAY_SPELLINGS = [
  `${YEAR}${MARK}(?<month>\\d\\d?)${MARK}(?<day>\\d\\d?)`,
  `${YEAR}(?<month>\\d\\d)(?<day>\\d\\d)`,
  `${YEAR}[年년] ?(?<month>\\d\\d?)[月월] ?(?<day>\\d\\d?)[日号일]?`,
  `${DAY_OF_MONTH}${GAP}${MONTH_NAME}${GAP}${YEAR}`,
  `${MONTH_NAME}${GAP}${DAY_OF_MONTH}[-_./, ]{1,2}${YEAR}`,
  `${YEAR}${GAP}${MONTH_NAME}${GAP}${DAY_OF_MONTH}`,
  `(?<first>\\d\\d?)(?<mark>${MARK})(?<second>\\d\\d?)\\k<mark>${YEAR}`,
];
export const MONTH_SPELLINGS = [
  `${YEAR}${MARK}(?<month>\\d\\d)`,
  `${YEAR}(?<month>\\d\\d)`,
  `${YEAR}[年년] ?(?<month>\\d\\d?)[月월]`,
  `${MONTH_NAME}${GAP}${YEAR}`,
  `${YEAR}${GAP}${MONTH_NAME}`,
  `${YEAR}年?${GAP}${PART}`,
  `${PART}${GAP}${YEAR}`,
];
export const YEAR_SPELLING = `${YEAR}年?`;
export const NUMBERED_PART =
  '(?:(?<![a-z])(?:chapter|chap|ch|episode|ep|week|lecture|canto|chapitre|kapitel)[-_. ]{0,2}\\d+|第\\d+[章回集周])';

/** With nothing to say that they are a year, four digits outside this range are an id, or a mark for "unknown". */
export function isYear(year: number): boolean {
  return year >= 1000 && year <= 2099;
}

/** The period that the fields name, if the calendar has it. */
export function toPeriod(fields: DateFields, order: DateOrder, mayBeEarly = false): Period | undefined {
  const [dayField, monthField] = order === 'day-first' ? [fields.first, fields.second] : [fields.second, fields.first];
  const dayText = fields.day ?? dayField;
  const monthText = fields.month ?? monthField;
  const year = Number(fields.year);
  if (!isYear(year) && !(mayBeEarly && year < 1000)) return undefined;
  if (fields.part) {
    const [first, months] = PARTS[fields.part.toLowerCase()];
    return {
      ...periodBetween(utc(year, first), utc(year, first + months), 'month'),
      ...(months > 1 && { isRange: true }),
    };
  }
  if (monthText === undefined) return { start: year, end: year + 1, precision: 'year' };

  const month = /\d/.test(monthText)
    ? Number(monthText) - 1
    : MONTH_NAMES.findIndex((name) => name.startsWith(monthText.toLowerCase()));
  const day = Number(dayText ?? 1);
  const start = utc(year, month, day);
  if (new Date(start).getUTCMonth() !== month) return undefined;
  return dayText === undefined
    ? periodBetween(start, utc(year, month + 1), 'month')
    : periodBetween(start, utc(year, month, day + 1), 'day');
}

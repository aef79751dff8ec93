// The ways that people write a date, shared by file names and timestamp files.

import { InputError } from '../../errors';
import { periodBetween, type Period } from './period';

export type DateOrder = 'day-first' | 'month-first';
/** What a spelling's named groups caught. `first` and `second` are a day and a month, in an order yet unknown. */
export type DateFields = Partial<Record<'year' | 'month' | 'day' | 'first' | 'second', string>>;

const MONTH_NAMES = 'january february march april may june july august september october november december'.split(' ');
const YEAR = '(?<year>\\d{4})';
const MONTH_NAME = `(?<![a-z])(?<month>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|sept)(?![a-z])`;
const DAY_OF_MONTH = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const MARK = '[-_./ ]';
const GAP = '[-_./, ]{0,2}';

export const DAY_SPELLINGS = [
  `${YEAR}${MARK}(?<month>\\d\\d?)${MARK}(?<day>\\d\\d?)`,
  `${YEAR}(?<month>\\d\\d)(?<day>\\d\\d)`,
  `${YEAR}年(?<month>\\d\\d?)月(?<day>\\d\\d?)日?`,
  `${DAY_OF_MONTH}${GAP}${MONTH_NAME}${GAP}${YEAR}`,
  `${MONTH_NAME}${GAP}${DAY_OF_MONTH}[-_./, ]{1,2}${YEAR}`,
  `${YEAR}${GAP}${MONTH_NAME}${GAP}${DAY_OF_MONTH}`,
  `(?<first>\\d\\d?)(?<mark>${MARK})(?<second>\\d\\d?)\\k<mark>${YEAR}`,
];
export const MONTH_SPELLINGS = [
  `${YEAR}${MARK}(?<month>\\d\\d)`,
  `${YEAR}(?<month>\\d\\d)`,
  `${YEAR}年(?<month>\\d\\d?)月`,
  `${MONTH_NAME}${GAP}${YEAR}`,
  `${YEAR}${GAP}${MONTH_NAME}`,
];
export const YEAR_SPELLING = `${YEAR}年?`;

/** Four digits outside this range are an id, or a mark for "unknown". */
export function isYear(year: number): boolean {
  return year >= 1000 && year <= 2099;
}

/** The period that the fields name, if the calendar has it. */
export function toPeriod(fields: DateFields, order: DateOrder): Period | undefined {
  const [dayField, monthField] = order === 'day-first' ? [fields.first, fields.second] : [fields.second, fields.first];
  const dayText = fields.day ?? dayField;
  const monthText = fields.month ?? monthField;
  const year = Number(fields.year);
  if (!isYear(year)) return undefined;
  if (monthText === undefined) return { start: year, end: year + 1, precision: 'year' };

  const month = /\d/.test(monthText)
    ? Number(monthText) - 1
    : MONTH_NAMES.findIndex((name) => name.startsWith(monthText.toLowerCase()));
  const day = Number(dayText ?? 1);
  const start = Date.UTC(year, month, day);
  if (new Date(start).getUTCMonth() !== month) return undefined;
  return dayText === undefined
    ? periodBetween(start, Date.UTC(year, month + 1), 'month')
    : periodBetween(start, Date.UTC(year, month, day + 1), 'day');
}

/**
 * Whether 03/04/2021 starts with the day, decided once for all the dates that belong together.
 * `describe` names the one at an index, for the error when they do not settle it.
 */
export function settleOrder(dates: (DateFields | undefined)[], describe: (index: number) => string): DateOrder {
  const countOver12 = (field: 'first' | 'second') => dates.filter((date) => Number(date?.[field]) > 12).length;
  const [dayFirst, monthFirst] = [countOver12('first'), countOver12('second')];
  // A few dates against the rest are mistakes. More mean that both orders are in use.
  const isSettled = Math.max(dayFirst, monthFirst) > 4 * Math.min(dayFirst, monthFirst);
  const open = dates.findIndex((date) => {
    const [first, second] = [Number(date?.first), Number(date?.second)];
    return first !== second && first <= 12 && second <= 12;
  });
  if (!isSettled && open >= 0) {
    throw new InputError(
      `${describe(open)} could start with the day or with the month. ` +
        'Set "dateOrder" in topics.json to "day-first" or "month-first".',
    );
  }
  return monthFirst > dayFirst ? 'month-first' : 'day-first';
}

// Finds the dates in file and folder names. Names also hold ids and session numbers, which one name alone cannot
// tell from a date. So a spelling counts only where it holds for the corpus as a whole.

import { posix } from 'node:path';
import type { Period } from './period';
import {
  DAY_SPELLINGS,
  MONTH_SPELLINGS,
  YEAR_SPELLING,
  settleOrder,
  toPeriod,
  type DateFields,
  type DateOrder,
} from './spellings';

/** Leaves room for typing mistakes. */
const MAX_MISFIT_SHARE = 0.1;

const standingAlone = (spelling: string) => new RegExp(`(?<!\\d)${spelling}(?!\\d)`, 'gi');
/** A time of day may follow with no mark, as in 20210304153000. */
const FINE = [...DAY_SPELLINGS.map((day) => `${day}(?:\\d{4}|\\d{6})?`), ...MONTH_SPELLINGS].map(standingAlone);
const YEAR = standingAlone(YEAR_SPELLING);

/** Each path's date. The file's own name comes first, and its folders give the rest or make it more precise. */
export function datesOfPaths(paths: string[], order?: DateOrder): (Period | undefined)[] {
  const names = paths.map((path) => posix.parse(path).name);
  const innermostFirst = paths.map((path) => posix.dirname(path).split('/').reverse().join('/'));
  const searches = [
    ...[...FINE, YEAR].map((spelling) => ({ spelling, texts: names })),
    ...FINE.map((spelling) => ({ spelling, texts: paths })),
    { spelling: YEAR, texts: innermostFirst },
  ];

  const dates = new Array<Period | undefined>(paths.length).fill(undefined);
  for (const { spelling, texts } of searches) {
    const found = texts.map((text, index) => (dates[index]?.precision === 'day' ? undefined : find(spelling, text)));
    if (!holdsThroughout(found, texts, dates)) continue;
    const settled = order ?? settleOrder(found, (index) => `The date in the name ${paths[index]}`);
    found.forEach((fields, index) => {
      const date = fields && toPeriod(fields, settled);
      const known = dates[index];
      if (date && (!known || (date.start >= known.start && date.end <= known.end))) dates[index] = date;
    });
  }
  return dates;
}

function isDate(fields: DateFields): boolean {
  return Boolean(toPeriod(fields, 'day-first') ?? toPeriod(fields, 'month-first'));
}

/** The first match that is a date, or else the first that at least has a year. */
function find(spelling: RegExp, text: string): DateFields | undefined {
  const matches = Array.from(text.matchAll(spelling), (match) => match.groups as DateFields);
  return matches.find(isDate) ?? matches.find(({ year }) => isDate({ year }));
}

/** A misfit is an impossible date such as 1946_57, or a name like doc999 among names like doc1999. */
function holdsThroughout(found: (DateFields | undefined)[], texts: string[], known: (Period | undefined)[]): boolean {
  const shapeOf = (text: string) => text.replace(/\d+/g, '#');
  const fitting = texts.filter((_, index) => found[index] && isDate(found[index]));
  if (fitting.length === 0) return false;
  const shapes = new Set(fitting.map(shapeOf));
  const misfits = texts.filter((text, index) =>
    found[index] ? !isDate(found[index]) : !known[index] && shapes.has(shapeOf(text)),
  );
  return misfits.length <= Math.max(fitting.length > 2 ? 1 : 0, MAX_MISFIT_SHARE * fitting.length);
}

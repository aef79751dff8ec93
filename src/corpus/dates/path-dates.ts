// Finds the dates in file and folder names. Names also hold ids and session numbers, which one name alone cannot
// tell from a date. So a spelling counts only where it holds for the corpus as a whole.

import { posix } from 'node:path';
import { shapeOf, tooManyMisfits, yearsOfPaths } from './path-years';
import { isWithin, type Period } from './period';
import { askForOrder, orderShownBy } from './day-or-month';
import { readTimestamps } from './timestamps';
import {
  DAY_SPELLINGS,
  MONTH_NAME,
  MONTH_SPELLINGS,
  NUMBERED_PART,
  isYear,
  toPeriod,
  type DateFields,
  type DateOrder,
} from './spellings';

/** A time of day may follow with no mark, as in 20210304153000. */
const SPELLINGS = [...DAY_SPELLINGS.map((day) => `${day}(?:\\d{4}|\\d{6})?`), ...MONTH_SPELLINGS].map(
  (spelling) => new RegExp(`(?<!\\d)${spelling}(?!\\d)`, 'gi'),
);

/** Years before 1000 need their era, since ids have three digits too. */
const WITH_ERA = /(?<![\dA-Za-z])(?:[1-9]\d{0,3}[ _]?(?:BCE?|AD|CE)|AD [1-9]\d{0,2})(?![\dA-Za-z])/;
/** The last in the path, as the chapter is in "Book 2/Chapter 14". */
const NUMBERED = new RegExp(`${NUMBERED_PART}(?![^]*${NUMBERED_PART})`, 'i');

export interface PathDate {
  date: Period | undefined;
  /** Another year in the path, which could be the one meant. */
  rival?: number;
}

/** The year of "27 Sept '78" or "Sept 27, '78". */
const SHORT_YEAR = new RegExp(`(?<=${MONTH_NAME}\\.?(?: \\d\\d?(?:st|nd|rd|th)?)?,? ?)['’‘](\\d\\d)(?![\\da-z])`, 'i');
/** How far a year without its century may lie outside the other files' years. */
const YEARS_BEYOND = 10;

export function datesOfPaths(paths: string[], order?: DateOrder): PathDate[] {
  const dates = datesSpeltIn(paths, paths, order);
  if (!paths.some((path, index) => !dates[index].date && SHORT_YEAR.test(path))) return dates;
  const years = dates
    .flatMap(({ date }) => (date && date.precision !== 'number' ? date.start : []))
    .sort((a, b) => a - b);
  const [first, last] = [years[0] - YEARS_BEYOND, years[years.length - 1] + YEARS_BEYOND];
  const inFull = (short: string) => {
    const digits = Number(short.slice(1));
    const earliest = Math.ceil((first - digits) / 100) * 100 + digits;
    return earliest <= last && earliest + 100 > last ? String(earliest) : short;
  };
  const spelt = paths.map((path, index) => (dates[index].date ? path : path.replace(SHORT_YEAR, inFull)));
  return datesSpeltIn(spelt, paths, order);
}

/**
 * A full date in the file's own name comes first. Otherwise the year is found, and folders may make it more precise.
 * `files` has the paths as they are on the disk, for questions.
 */
function datesSpeltIn(paths: string[], files: string[], order?: DateOrder): PathDate[] {
  const refine = (known: (Period | undefined)[], texts: string[]) => findWithin(known, texts, files, order);
  const names = paths.map((path) => posix.parse(path).name);
  const inNames = refine([], names);
  const rough = yearsOfPaths(paths).map((found, index): PathDate => {
    const named = inNames[index];
    if (!found) return { date: named };
    const year = toPeriod({ year: String(found.year) }, 'day-first');
    if (!named) return { date: year, rival: found.rival };
    // In 1861/scan_20230514.txt, the folder knows better.
    const namedYear = Math.floor(named.start);
    return found.isWholeFolder && found.year !== namedYear ? { date: year, rival: namedYear } : { date: named };
  });
  const known = rough.map(({ date }) => date);
  const dates = refine(known, paths);
  // Chapters are no dates, so they count only where nothing else does.
  const marked = markedIn(dates.some(Boolean) ? [WITH_ERA] : [WITH_ERA, NUMBERED], paths);
  return dates.map((date, index) => ({ date: date ?? marked[index], rival: rough[index].rival }));
}

/** What the first pattern that some path has says about each. Numbering must hold for most of them. */
function markedIn(patterns: RegExp[], paths: string[]): (Period | undefined)[] {
  for (const pattern of patterns) {
    const values = paths.map((path) => pattern.exec(path)?.[0].replace('_', ' ') ?? '');
    const count = values.filter(Boolean).length;
    if (count > (pattern === NUMBERED ? paths.length / 2 : 0))
      return readTimestamps([{ values, describe: () => '' }])[0];
  }
  return [];
}

/** Looks for days and months in the texts, and takes those that lie within what is known. */
function findWithin(
  known: (Period | undefined)[],
  texts: string[],
  paths: string[],
  order?: DateOrder,
): (Period | undefined)[] {
  const dates = texts.map((_, index) => known[index]);
  // Most spellings are in no name at all, which one search through them all shows.
  const all = texts.join('\n');
  for (const spelling of SPELLINGS.filter((each) => all.search(each) >= 0)) {
    const found = texts.map((text, index) => (dates[index]?.precision === 'day' ? undefined : find(spelling, text)));
    if (!holdsThroughout(found, texts, dates)) continue;
    const settled =
      order ??
      orderShownBy(found) ??
      askForOrder(
        found,
        (index) => `The date in the name ${paths[index]}`,
        (index) => paths[index],
      );
    found.forEach((fields, index) => {
      const date = fields && toPeriod(fields, settled);
      const within = dates[index];
      if (date && (!within || isWithin(date, within))) dates[index] = date;
    });
  }
  return dates;
}

function isDate(fields: DateFields): boolean {
  return Boolean(toPeriod(fields, 'day-first') ?? toPeriod(fields, 'month-first'));
}

/** The first match that is a date, or else the first that at least has a year. */
function find(spelling: RegExp, text: string): DateFields | undefined {
  const matches: DateFields[] = [];
  for (let match; (match = spelling.exec(text));) matches.push(match.groups ?? {});
  return matches.find(isDate) ?? matches.find(({ year }) => isYear(Number(year)));
}

/** A misfit is an impossible date such as 1946_57, or a name with no date among names of the same form that have one. */
function holdsThroughout(found: (DateFields | undefined)[], texts: string[], known: (Period | undefined)[]): boolean {
  const fitting = texts.filter((_, index) => found[index] && isDate(found[index]));
  if (fitting.length === 0) return false;
  const shapes = new Set(fitting.map(shapeOf));
  const misfits = texts.filter((text, index) => {
    const fields = found[index];
    // Archivists write an unknown day or month as 00.
    return fields
      ? !isDate(fields) && fields.day !== '00' && fields.month !== '00'
      : !known[index] && shapes.has(shapeOf(text));
  });
  return !tooManyMisfits(misfits.length, fitting.length);
}

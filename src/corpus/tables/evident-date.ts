// Which columns say when a table's texts were written. Where two are about equally likely, the user is asked.

import { isCalendarDate, isTimestamp, yearOf } from '../dates/single-date';
import { depthOf, parentOf, roleOf, type Role } from './column-names';
import { SAMPLE_SIZE, shareOf, type Profile } from './profiles';
import type { Table } from './table';

/** Lower is likelier. */
const RANKS: Partial<Record<Role, number>> = { year: 0, published: 0, date: 1, dated: 2, bookkeeping: 4 };
const UNNAMED_RANK = 3;

function rankOf({ role, name }: Profile): number {
  const isOfPublication = roleOf(parentOf(name)) === 'published';
  return (role ? (RANKS[role] ?? 0) : UNNAMED_RANK) + (isOfPublication ? 0 : depthOf(name) / 100);
}

export function holdsDates({ role, sample }: Profile): boolean {
  if (role && role in RANKS) {
    return shareOf(sample, role === 'dated' || role === 'bookkeeping' ? isCalendarDate : isTimestamp) >= 0.5;
  }
  // Any five or ten digits could be a spreadsheet's day or a Unix time, so a number needs a name unless it is a year.
  const isPlainlyDate = (value: string) =>
    /^(1[5-9]|20)\d\d(\d{4})?(\.0)?$|[^\d.]|\..*\./.test(value) && isCalendarDate(value);
  return !role && shareOf(sample, isPlainlyDate) > (sample.some((value) => Number.isNaN(Number(value))) ? 0.5 : 0.9);
}

/** Undefined if it is not evident. */
export function evidentDate(table: Table, profiles: Profile[], mayAsk: boolean): string[] | undefined {
  const all = profiles.filter(holdsDates).sort((a, b) => rankOf(a) - rankOf(b));
  // A year of study, from 1 to 4, is an axis only for want of a calendar.
  const calendars = all.filter(({ role, sample }) => role !== 'bookkeeping' && sample.some(isCalendarDate));
  const dated = calendars.length > 0 ? calendars : all;
  const year = dated.find(({ role }) => role === 'year');
  if (year) {
    // A column called just "Year" may be that of a car or a film, beside the date of its review.
    const other = dated.find(({ role }) => role !== 'year');
    const isDisputed = mayAsk && other && !/pub|出版|发表/i.test(year.name) && !agree(table, year, other, 1);
    return isDisputed ? undefined : [year, ...refiners(year, profiles)].map(({ name }) => name);
  }

  const [best, next] = dated;
  if (!best) {
    // A column that is plainly meant as the date is chosen even so, for its values to be reported.
    const fallback = profiles.find(({ role = '', sample }) =>
      ['order', 'month', 'day'].includes(role)
        ? shareOf(sample, isTimestamp) >= 0.5
        : ['year', 'published', 'date'].includes(role),
    );
    return fallback ? [fallback.name] : [];
  }
  if (best.role === 'bookkeeping') return mayAsk ? undefined : [];
  // The same date is often given twice, once as a Unix time. Two that are written alike are different ones.
  const isNumber = ({ sample }: Profile) => !Number.isNaN(Number(sample[0]));
  const isTied = mayAsk && next && rankOf(next) === rankOf(best) && next.sample.join() !== best.sample.join();
  return isTied && (isNumber(best) === isNumber(next) || !agree(table, best, next, 0)) ? undefined : [best.name];
}

/** What stands beside a year and says more. Web of Science's publication date is "JUL 15", which alone is no date. */
function refiners(year: Profile, profiles: Profile[]): Profile[] {
  const beside = profiles.filter(({ name }) => parentOf(name) === parentOf(year.name));
  const named = (role: Role) => beside.find((each) => each.role === role);
  const standsIn = (each: Profile) => each.role === 'dated' && /early|medline/i.test(each.name);
  const finer = named('published') ?? beside.find((each) => each.role === 'date' && holdsDates(each));
  return [...(named('month') ? [named('month'), named('day')] : []), finer, beside.find(standsIn)].filter(
    (each) => each !== undefined,
  );
}

/** Whether, in most rows that have both, their years are at most so far apart. */
function agree(table: Table, a: Profile, b: Profile, years: number): boolean {
  const [first, second] = [a, b].map(({ column }) => table.values(column));
  const rows = [...first.keys()].filter((row) => first[row] && second[row]).slice(0, SAMPLE_SIZE);
  return !(shareOf(rows, (row) => Math.abs(Number(yearOf(first[row])) - Number(yearOf(second[row]))) > years) >= 0.5);
}

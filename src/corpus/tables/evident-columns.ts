// Finds a table's text, dates and facets from its columns' names and values. Where two readings are about equally
// likely it gives none, so that the user is asked.

import { isCalendarDate, isTimestamp, yearOf } from '../dates/timestamps';
import type { ColumnChoice } from '../types';
import { depthOf, roleOf, type Role } from './column-names';
import type { Column, Table } from './table';

const SAMPLE_SIZE = 60;
/** With fewer words in a cell, a column that is not named as text holds labels. */
const PROSE_WORDS = 6;
/** How many times its length a column counts for, by its name. */
const TEXT_WEIGHTS: Partial<Record<Role, number>> = { abstract: 10, text: 10, remark: 3, summary: 3 };
const CLEAR_LEAD = 2.5;
const LONGEST_FACET = 100;
/** Lower is likelier to be when the text was written. */
const DATE_RANKS: Partial<Record<Role, number>> = { year: 0, published: 0, date: 1, dated: 2, bookkeeping: 4 };
const UNNAMED_DATE_RANK = 3;

export interface Profile {
  column: Column;
  name: string;
  role: Role | undefined;
  sample: string[];
  /** The mean number in a row. */
  words: number;
}

export function profilesOf(table: Table): Profile[] {
  return table.columns
    .map((column) => {
      const sample = table.sample(column, SAMPLE_SIZE);
      const inSample = sample.reduce((sum, value) => sum + (isWordy(value) ? countWords(value) : 0), 0);
      const words = (inSample / sample.length) * (column.rows.length / table.rowStarts.length);
      return { column, name: column.name, role: column.obscure ? 'aside' : roleOf(column.name), sample, words };
    })
    .filter(({ sample }) => sample.length > 0);
}

/** Roughly. Chinese and Japanese have no spaces, and about two characters to a word. */
function countWords(value: string): number {
  return value.match(/[\u3040-\u9fff]{1,2}|[\u0e00-\u0eff]{1,5}|[^\s\u3040-\u9fff]+/g)?.length ?? 0;
}

function isWordy(value: string): boolean {
  return /(?<![\d_])\p{L}[\p{L}\p{M}]+(?![\d_\p{L}])/u.test(value) && !(value.length < 50 && isCalendarDate(value));
}

const shareOf = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length / items.length;
const outermost = (profiles: Profile[]) => profiles.toSorted((a, b) => depthOf(a.name) - depthOf(b.name));

/** `alone` says that the table is the whole corpus, so that some column must be its text. */
export function evidentColumns(table: Table, profiles: Profile[], alone: boolean): Partial<ColumnChoice> {
  // One file among thousands, each with one record, is no reason to stop and ask.
  const mayAsk = table.rowStarts.length > 1;
  return {
    text: evidentText(profiles, alone, mayAsk),
    date: evidentDate(table, profiles, mayAsk),
    facets: profiles.filter((profile) => mayBeFacet(profile)).map(({ name }) => name),
  };
}

function evidentText(profiles: Profile[], alone: boolean, mayAsk: boolean): string[] | undefined {
  const wordy = outermost(profiles.filter(({ words }) => words > 0));
  const weightOf = ({ role }: Profile) => (role ? (TEXT_WEIGHTS[role] ?? 0) : 1);
  const bodies = wordy.filter((each) => weightOf(each) > 1 || (weightOf(each) === 1 && each.words >= PROSE_WORDS));
  // Beside an abstract, only a full text can compete.
  const hasAbstract = bodies.some(({ role }) => role === 'abstract');
  const score = (each: Profile) => (weightOf(each) * each.words) / depthOf(each.name);
  const [body, rival] = bodies
    .filter(({ role }) => !hasAbstract || role === 'abstract' || role === 'text')
    .sort((a, b) => score(b) - score(a));
  // A review's summary is its title.
  const heads = (role: Role) => wordy.find((each) => each.role === role && each !== body);
  const title = heads('title') ?? (hasAbstract ? undefined : heads('summary'));

  if (mayAsk && rival && rival !== title && score(body) < CLEAR_LEAD * score(rival)) return undefined;
  if (body || title) return [title, body].flatMap((each) => each?.name ?? []);
  if (!alone) return [];
  const unnamed = wordy.filter(({ role }) => !role);
  return unnamed.length === 1 ? [unnamed[0].name] : undefined;
}

export function holdsDates({ role, sample }: Profile): boolean {
  if (role && role in DATE_RANKS) {
    return shareOf(sample, role === 'dated' || role === 'bookkeeping' ? isCalendarDate : isTimestamp) >= 0.5;
  }
  // Any five or ten digits could be a spreadsheet's day or a Unix time, so a number needs a name unless it is a year.
  const isPlainlyDate = (value: string) =>
    /^(1[5-9]|20)\d\d(\d{4})?(\.0)?$|[^\d.]|\..*\./.test(value) && isCalendarDate(value);
  return !role && shareOf(sample, isPlainlyDate) > (sample.some((value) => Number.isNaN(Number(value))) ? 0.5 : 0.9);
}

function evidentDate(table: Table, profiles: Profile[], mayAsk: boolean): string[] | undefined {
  const named = (role: Role) => outermost(profiles).find((each) => each.role === role);
  const rankOf = ({ role, name }: Profile) =>
    (role ? (DATE_RANKS[role] ?? 0) : UNNAMED_DATE_RANK) + depthOf(name) / 100;
  const dated = profiles.filter(holdsDates).sort((a, b) => rankOf(a) - rankOf(b));
  const year = dated.find(({ role }) => role === 'year');
  if (year) {
    // Web of Science's publication date is "JUL 15", which is a date only beside the year.
    const finer = named('published') ?? dated.find(({ role }) => role === 'date');
    const parts = named('month') ? [named('month'), named('day')] : [];
    return [year, ...parts, finer].flatMap((each) => each?.name ?? []);
  }

  const [best, next] = dated;
  if (!best) {
    // A column that is plainly meant as the date is chosen even so, for its values to be reported.
    const fallback = profiles.find(({ role, sample }) =>
      ['order', 'month', 'day'].includes(role ?? '')
        ? shareOf(sample, isTimestamp) >= 0.5
        : ['year', 'published', 'date'].includes(role ?? ''),
    );
    return fallback ? [fallback.name] : [];
  }
  if (best.role === 'bookkeeping') return mayAsk ? undefined : [];
  return mayAsk && next && rankOf(next) === rankOf(best) && !agree(table, best, next) ? undefined : [best.name];
}

/** The same date is often given twice, once as a Unix time. Two dates written alike are different ones. */
function agree(table: Table, a: Profile, b: Profile): boolean {
  const isNumber = ({ sample }: Profile) => !Number.isNaN(Number(sample[0]));
  const key = isNumber(a) === isNumber(b) ? String : yearOf;
  const [first, second] = [a, b].map(({ column }) => table.sample(column, SAMPLE_SIZE).map((value) => key(value)));
  return first.every((value, index) => value === second[index]);
}

/** Whether its values repeat is left to the whole corpus to show, unless a large table plainly says that they do not. */
function mayBeFacet({ role, sample, column }: Profile): boolean {
  if (sample.some((value) => value.length > 3 * LONGEST_FACET) || column.obscure) return false;
  if (role && role !== 'facet' && role !== 'order' && !/^(author|作者)$/i.test(column.name)) return false;
  const isUnique = column.rows.length > 10 * SAMPLE_SIZE && new Set(sample).size === sample.length;
  return role === 'facet' || (!isUnique && shareOf(sample, (value) => value.length <= LONGEST_FACET) >= 0.9);
}

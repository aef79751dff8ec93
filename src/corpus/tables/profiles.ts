// What a table's columns are like, going by their names and a sample of their values.

import { isCalendarDate } from '../dates/single-date';
import { depthOf, roleOf, type Role } from './column-names';
import type { Column, Table } from './table';

export const SAMPLE_SIZE = 60;
const LONGEST_FACET = 100;
/** A facet takes memory for every row, and in JSON each row can bring a field of its own. */
const MIN_FACET_SHARE = 0.01;

export interface Profile {
  column: Column;
  name: string;
  role: Role | undefined;
  sample: string[];
  /** The mean number in a row that has any. */
  words: number;
  filledRows: number;
}

/** The outermost columns first. Empty ones have no profile. */
export function profilesOf(table: Table): Profile[] {
  return table.columns
    .map((column) => {
      const sample = table.sample(column, SAMPLE_SIZE);
      const inSample = sample.reduce((sum, value) => sum + (isWordy(value) ? countWords(value) : 0), 0);
      const filledRows = column.rows.reduce(
        (sum, row, cell, rows) => sum + Number(cell === 0 || row !== rows[cell - 1]),
        0,
      );
      const words = inSample && (inSample / sample.length) * (column.rows.length / filledRows);
      const role = column.obscure ? 'aside' : roleOf(column.name);
      return { column, name: column.name, role, sample, words, filledRows };
    })
    .filter(({ sample }) => sample.length > 0)
    .sort((a, b) => depthOf(a.name) - depthOf(b.name));
}

/** Roughly. Chinese and Japanese have no spaces, and about two characters to a word. */
function countWords(value: string): number {
  return value.match(/[\u3040-\u9fff]{1,2}|[\u0e00-\u0eff]{1,5}|[^\s\u3040-\u9fff]+/g)?.length ?? 0;
}

function isWordy(value: string): boolean {
  return /(?<![\d_])\p{L}[\p{L}\p{M}]+(?![\d_\p{L}])/u.test(value) && !(value.length < 50 && isCalendarDate(value));
}

export function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** Whether its values repeat is left to the whole corpus to show, unless a large table plainly says that they do not. */
export function mayBeFacet({ role, sample, column, filledRows }: Profile, rowCount: number): boolean {
  if (filledRows < MIN_FACET_SHARE * rowCount) return false;
  if (sample.some((value) => value.length > 3 * LONGEST_FACET) || column.obscure) return false;
  if (role && role !== 'facet' && role !== 'order' && !/^(author|作者)$/i.test(column.name)) return false;
  const isUnique = column.rows.length > 10 * SAMPLE_SIZE && new Set(sample).size === sample.length;
  return role === 'facet' || (!isUnique && shareOf(sample, (value) => value.length <= LONGEST_FACET) >= 0.9);
}

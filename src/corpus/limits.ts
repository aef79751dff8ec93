// How much is read. Past these, the JavaScript heap would run out or a library would take minutes. docs/limits.md lists them.

import { InputError } from '../errors';

/** Just under the longest string that JavaScript can hold. It goes for what a PDF unpacks to as well. */
export const MAX_FILE_BYTES = 500e6;
/** Reading a workbook takes ten times the memory of its XML. */
export const MAX_WORKBOOK_BYTES = 250e6;
/** A Word file's XML is parsed into a tree that takes 2 kB for each element. */
export const MAX_WORD_BYTES = 50e6;
/** Keeps the cache and a saved run under the 2 GiB that Node reads in one go. */
export const MAX_WORDS = 170e6;
export const MAX_DEPTH = 200;

const MAX_COUNTS = { records: 4e6, columns: 20_000, cells: 50e6, lines: 15e6, values: 15e6, 'Word elements': 1e6 };
export const MAX_RECORDS = MAX_COUNTS.records;

/** Where the file is one of a corpus, it is skipped for this reason, and the others are read. */
export class Unreadable extends InputError {
  constructor(
    readonly reason: string,
    path = 'A file',
  ) {
    super(`${path} cannot be read: ${reason}.`);
  }
}

/** Of one file. */
export function checkCount(what: keyof typeof MAX_COUNTS, count: number): void {
  if (count <= MAX_COUNTS[what]) return;
  throw new Unreadable(`it is over the limit of ${MAX_COUNTS[what].toLocaleString('en')} ${what} in one file`);
}

export function unpacksPast(limit: number): Unreadable {
  return new Unreadable(`it unpacks to more than the limit of ${limit / 1e6} MB`);
}

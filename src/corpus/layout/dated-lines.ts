// Lines a text file up with its timestamp file.

import { posix } from 'node:path';
import { InputError } from '../../errors';
import { checkCount } from '../limits';
import { isBlank, splitLines } from '../lines';
import { toField } from '../tables/table';
import type { Stamp, TimestampFile } from './timestamp-file';
import type { FileContent, Span } from '../types';

/**
 * Stamps, and the lines that they date in turn. Blank lines may be empty documents or mere spacing: whichever makes
 * the two files agree is right. Undefined if nothing does.
 */
export function align(
  { readings, hasHeader }: TimestampFile,
  text: string,
): { stamps: Stamp[]; lines: Span[] } | undefined {
  const lines = splitLines(text);
  const trailingBlanks = splitLines(`${text.slice(text.trimEnd().length)}.`).slice(2).length;
  // Two columns saved from one spreadsheet have a header each.
  const mayHaveHeader = hasHeader && /^\S+$/.test(text.slice(0, lines[0]?.end));
  for (const all of mayHaveHeader ? [lines, lines.slice(1)] : [lines]) {
    const filled = all.filter((line) => !isBlank(text, line));
    for (const stamps of readings) {
      const total = totalCount(stamps);
      if (total === filled.length) return { stamps, lines: filled };
      if (total >= all.length && total <= all.length + trailingBlanks) return { stamps, lines: all };
    }
  }
  return undefined;
}

/** Each line that has text, as a record with its timestamp. */
export function dateLines(
  file: TimestampFile,
  textPath: string,
  text: string,
): Omit<FileContent, 'text' | 'encoding' | 'checksum'> {
  const alignment = align(file, text);
  if (!alignment) throw new InputError(explainMismatch(file, textPath, text));
  checkCount('records', totalCount(alignment.stamps));
  let next = 0;
  const dated = alignment.stamps.flatMap((stamp) =>
    alignment.lines
      .slice(next, (next += stamp.count))
      .filter((span) => !isBlank(text, span))
      .map((span) => ({ span, stamp })),
  );
  const name = /year|年/i.test(posix.basename(file.path)) ? 'year' : 'date';
  return {
    syntax: 'plain',
    records: dated.map(({ span }) => [span]),
    dates: [
      toField(
        name,
        dated.map(({ stamp }) => stamp.value),
      ),
    ],
    datedIn: { file: file.path, lines: dated.map(({ stamp }) => stamp.line) },
    facets: [],
    problems: [],
  };
}

function explainMismatch({ path, readings: [stamps] }: TimestampFile, textPath: string, text: string): string {
  const unread = stamps.find(({ count }) => Number.isNaN(count));
  if (unread) return `${path}, line ${unread.line}: "${unread.value}" is not a count followed by a timestamp.`;
  const lines = splitLines(text);
  const filled = lines.filter((line) => !isBlank(text, line)).length;
  const blanks = filled < lines.length ? ` (${filled} that are not blank)` : '';
  return `${path} dates ${totalCount(stamps)} documents, but ${textPath} has ${lines.length} lines${blanks}.`;
}

function totalCount(stamps: Stamp[]): number {
  return stamps.reduce((sum, { count }) => sum + count, 0);
}

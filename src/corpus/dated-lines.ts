// Lines a text file up with its timestamp file.

import { InputError } from '../errors';
import type { DateOrder } from './dates/spellings';
import { readTimestamps } from './dates/timestamps';
import { isBlank, splitLines } from './lines';
import type { Stamp, TimestampFile } from './timestamp-file';
import type { FileContent, Span } from './types';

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

/** Each line that has text, as a record with its date. */
export function dateLines(file: TimestampFile, textPath: string, text: string, order?: DateOrder): FileContent {
  const alignment = align(file, text);
  if (!alignment) throw new InputError(explainMismatch(file, textPath, text));
  const { stamps, lines } = alignment;
  const values = stamps.map(({ value }) => value);
  const dates = readTimestamps(
    values,
    (index) => `${file.path}, line ${stamps[index].line}: "${values[index]}"`,
    order,
  );

  const content: FileContent = { text, records: [], problems: [] };
  let next = 0;
  stamps.forEach(({ line, count, value }, index) => {
    const date = dates[index];
    const own = lines.slice(next, (next += count)).filter((span) => !isBlank(text, span));
    for (const { start, end } of own) content.records.push({ start, end, date });
    if (!date && own.length > 0) {
      const cause = value ? `"${value}" is not a date` : 'The date is missing';
      content.problems.push({ file: file.path, line, message: `${cause}, so the text is used without one.` });
    }
  });
  return content;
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

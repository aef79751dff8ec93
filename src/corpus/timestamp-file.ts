// A timestamp file dates the lines of the text file beside it: with one timestamp per line, or with
// `count timestamp` lines that each date the next `count` documents.

import { posix } from 'node:path';
import { InputError } from '../errors';
import type { Period } from './dates/period';
import type { DateOrder } from './dates/spellings';
import { isCalendarDate, isTimestamp, readTimestamps } from './dates/timestamps';
import { isBlank, splitLines } from './lines';
import type { Problem, Span } from './types';

/** One line of a timestamp file. */
interface Stamp {
  line: number;
  count: number;
  value: string;
}

/** Stamps, and the lines of text that they date in turn. */
interface Alignment {
  stamps: Stamp[];
  lines: Span[];
}

const SAMPLE_LINES = 50;
const LONGEST_STAMP = 50;
const TIME_WORD = /time|date|year|stamp|时间|日期|年份/i;
const COUNTED = /^["']?(\d+)(?:\.0)?["']?\s*[\s,;|:]\s*(.*)$/;
const unquote = (value: string) => value.replace(/^[\s"',;]+|[\s"',;]{1,20}$/g, '');

export function hasTimeName(path: string): boolean {
  return TIME_WORD.test(posix.basename(path));
}

/** Plain numbers could as well be labels or ids, so they count as times only in a file that is named so. */
export function isTimestampFile(path: string, text: string): boolean {
  const sample = text
    .slice(0, 4 * SAMPLE_LINES * LONGEST_STAMP)
    .split(/[\r\n]+/)
    .map(unquote)
    .filter(Boolean)
    .slice(0, SAMPLE_LINES);
  const isStamp = hasTimeName(path)
    ? (line: string) => /\d/.test(line) && (line.match(/\p{L}{3,}/gu) ?? []).length <= 2
    : (line: string) => isCalendarDate(line) || isCalendarDate(unquote(COUNTED.exec(line)?.[2] ?? ''));
  const stamps = sample.filter((line) => line.length <= LONGEST_STAMP && isStamp(line));
  return sample.length === 0 ? hasTimeName(path) : stamps.length >= sample.length / 2;
}

export class TimestampFile {
  /** The ways to read the file, most likely first. "3 May 2021" has two, and the number of documents decides. */
  private readonly readings: Stamp[][];
  private readonly hasHeader: boolean;

  constructor(
    readonly path: string,
    text: string,
  ) {
    const rows = splitLines(text).map(({ start, end }, index) => ({
      line: index + 1,
      text: text.slice(start, end).trim(),
    }));
    const single = rows.map(({ line, text }) => ({ line, count: 1, value: unquote(text) }));
    const counted = rows.flatMap(({ line, text }) => {
      const [, count, value = ''] = COUNTED.exec(text) ?? [];
      return count === undefined ? [] : [{ line, count: Number(count), value: unquote(value) }];
    });
    const filled = single.filter(({ value }) => value);
    const mostlyReadable = (stamps: Stamp[]) =>
      stamps.slice(0, SAMPLE_LINES).filter(({ value }) => isTimestamp(value)).length >=
      Math.min(SAMPLE_LINES, filled.length) / 2;
    const leading = single.slice(
      0,
      single.findIndex(({ value }) => isTimestamp(value)),
    );
    this.hasHeader = leading.some(({ value }) => TIME_WORD.test(value));
    // Lines above the first timestamp are a title, or else documents whose date is missing.
    const body = single.slice(leading.length);
    const singles = [body.filter(({ value }) => value), body, ...(this.hasHeader ? [] : [single, filled])];

    this.readings = [...(mostlyReadable(filled) ? singles : []), ...(mostlyReadable(counted) ? [counted] : [])];
    if (this.readings.length === 0) {
      const { line, value } = filled.find(({ value }) => /\d/.test(value) && !isTimestamp(value)) ?? filled[0];
      throw new InputError(
        `${path}, line ${line}: "${value}" is not a date. Write dates as 2021, 2021-03 or 2021-03-04.`,
      );
    }
  }

  fits(text: string): boolean {
    return this.align(text) !== undefined;
  }

  /** Every line of the text with its date. */
  dateLines(textPath: string, text: string, order?: DateOrder) {
    const { stamps, lines } = this.align(text) ?? this.refuse(textPath, text);
    const describe = (index: number) => `${this.path}, line ${stamps[index].line}: "${stamps[index].value}"`;
    const dates = readTimestamps(
      stamps.map(({ value }) => value),
      describe,
      order,
    );

    const dated: (Span & { date: Period | undefined })[] = [];
    const problems: Problem[] = [];
    stamps.forEach(({ line, count, value }, index) => {
      const date = dates[index];
      const own = lines.slice(dated.length, dated.length + count);
      for (const span of own) dated.push({ ...span, date });
      if (!date && own.some((span) => !isBlank(text, span))) {
        const cause = value ? `"${value}" is not a date` : 'The date is missing';
        problems.push({ file: this.path, line, message: `${cause}, so the text is used without one.` });
      }
    });
    return { lines: dated, problems };
  }

  /** Blank lines may be empty documents or mere spacing. Whichever makes the two files agree is right. */
  private align(text: string): Alignment | undefined {
    const lines = splitLines(text);
    const trailingBlanks = text
      .slice(text.trimEnd().length)
      .split(/\r\n|\r|\n/)
      .slice(2).length;
    // Two columns saved from one spreadsheet have a header each.
    const mayHaveHeader = this.hasHeader && /^\S+$/.test(text.slice(0, lines[0]?.end));
    for (const all of mayHaveHeader ? [lines, lines.slice(1)] : [lines]) {
      const filled = all.filter((line) => !isBlank(text, line));
      for (const stamps of this.readings) {
        const total = totalCount(stamps);
        if (total === filled.length) return { stamps, lines: filled };
        if (total >= all.length && total <= all.length + trailingBlanks) return { stamps, lines: all };
      }
    }
    return undefined;
  }

  private refuse(textPath: string, text: string): never {
    const lines = splitLines(text);
    const filled = lines.filter((line) => !isBlank(text, line)).length;
    const blanks = filled < lines.length ? ` (${filled} that are not blank)` : '';
    throw new InputError(
      `${this.path} dates ${totalCount(this.readings[0])} documents, but ${textPath} has ${lines.length} lines${blanks}.`,
    );
  }
}

function totalCount(stamps: Stamp[]): number {
  return stamps.reduce((sum, { count }) => sum + count, 0);
}

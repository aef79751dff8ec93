// Recognises and parses a timestamp file: one timestamp per line, or `count timestamp` lines that each date the next
// `count` documents.

import { posix } from 'node:path';
import { InputError } from '../../errors';
import { isCalendarDate, isTimestamp } from '../dates/single-date';
import { splitLines } from '../lines';

/** One line of a timestamp file. The count is NaN where the line has none that can be read. */
export interface Stamp {
  line: number;
  count: number;
  value: string;
}

export interface TimestampFile {
  path: string;
  /** The ways to read it, most likely first. "3 May 2021" has two, and the number of documents decides. */
  readings: Stamp[][];
  hasHeader: boolean;
}

const SAMPLE_LINES = 50;
const LONGEST_STAMP = 50;
const TIME_NAME = /(?<![a-z])(all|doc|pub)?((date|time)?(time|stamp)|date|year)s?(?![a-z])|时间|日期|年份/i;
const MARK_FOR_UNKNOWN = /^(n\.? ?d\.?|n\/?a|nan|nat|null|none|unknown|undated|\W+)$/i;
const COUNT_FIRST = /^(?<count>\d+)(?:\.0)?[\s,;|:]+(?<value>.*)$/;
const COUNT_LAST = /^(?<value>.*[^\s,;|])[\s,;|]+(?<count>\d+)$/;

const isFilled = ({ value }: Stamp) => value !== '';
const hasDigits = ({ value }: Stamp) => /\d/.test(value);
const isReadable = ({ value }: Stamp) => isTimestamp(value);

/** Without a spreadsheet's quotes and empty cells, and with full-width digits made plain. */
function tidy(line: string): string {
  return line
    .slice(0, 2 * LONGEST_STAMP)
    .normalize('NFKC')
    .replace(/["']/g, '')
    .replace(/^[\s,;]+|[\s,;]+$/g, '');
}

export function hasTimeName(path: string): boolean {
  return TIME_NAME.test(posix.basename(path).replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** Plain numbers could as well be labels or ids, so they count as times only in a file that is named so. */
export function isTimestampFile(path: string, text: string): boolean {
  const opening = text.slice(0, 4 * SAMPLE_LINES * LONGEST_STAMP);
  const sample = opening
    .split(/[\r\n]+/)
    .map(tidy)
    .filter(Boolean)
    .slice(0, SAMPLE_LINES);
  if (sample.length === 0) return hasTimeName(path);
  if (hasTimeName(path)) {
    const isStamp = (line: string) => /\d/.test(line) && (line.match(/\p{L}{3,}/gu) ?? []).length <= 2;
    return sample.filter((line) => line.length <= LONGEST_STAMP && isStamp(line)).length >= sample.length / 2;
  }
  const stamps = sample.filter(
    (line) => isCalendarDate(line) || isCalendarDate(COUNT_FIRST.exec(line)?.groups?.value ?? ''),
  );
  // A short letter opens with a date too.
  return stamps.length > Math.max(1, sample.length / 2);
}

export function parseTimestampFile(path: string, text: string): TimestampFile {
  const lines = splitLines(text).map(({ start, end }, index) => ({
    line: index + 1,
    count: 1,
    value: tidy(text.slice(start, end)),
  }));
  const filled = lines.filter(isFilled);
  const hasHeader = filled.length > 0 && !hasDigits(filled[0]) && !MARK_FOR_UNKNOWN.test(filled[0].value);
  const readings = [
    ...(holdsForMost(filled, isReadable) ? onePerLine(lines, hasHeader) : []),
    ...[COUNT_FIRST, COUNT_LAST].flatMap((pattern) => withCounts(filled, pattern)),
  ];

  if (readings.length === 0) {
    const { line, value } = filled.find((stamp) => hasDigits(stamp) && !isReadable(stamp)) ?? filled[0];
    throw new InputError(
      `${path}, line ${line}: "${value}" is not a date. Write dates as 2021, 2021-03 or 2021-03-04.`,
    );
  }
  return { path, readings, hasHeader };
}

/** Lines above the first timestamp are a title, or else documents whose date is missing. So are blank lines. */
function onePerLine(lines: Stamp[], hasHeader: boolean): Stamp[][] {
  const body = lines.slice(lines.findIndex(isReadable));
  return (hasHeader ? [body] : [body, lines]).flatMap((stamps) => [stamps.filter(isFilled), stamps]);
}

/** None unless the pattern finds a count and a timestamp on most lines. */
function withCounts(filled: Stamp[], pattern: RegExp): Stamp[][] {
  const split = ({ line, value }: Stamp): Stamp => {
    const fields = pattern.exec(value)?.groups;
    return { line, count: Number(fields?.count), value: fields?.value ?? value };
  };
  const isCounted = (stamp: Stamp) => stamp.count >= 0 && isReadable(stamp);
  if (!holdsForMost(filled, (line) => isCounted(split(line)))) return [];

  const stamps = filled.map(split);
  const body = stamps.slice(stamps.findIndex(({ count }) => count >= 0));
  // A line with digits above the first count may be a title. If the files then disagree, it is the line to name.
  const above = stamps.slice(0, -body.length).filter(hasDigits);
  const withAbove = above.length > 0 ? [[...above, ...body]] : [];
  // Counts that go 0, 1, 2 are a data frame's row numbers.
  const areRowNumbers =
    body.length > 2 && body[0].count <= 1 && body.every(({ count }, index) => count === body[0].count + index);
  const numbered = areRowNumbers ? [body.map((stamp) => ({ ...stamp, count: 1 }))] : [];
  return body[0]?.count === 0 ? [...withAbove, ...numbered, body] : [...withAbove, body, ...numbered];
}

/** Judged by the first lines alone. */
function holdsForMost(lines: Stamp[], test: (line: Stamp) => boolean): boolean {
  const sample = lines.slice(0, SAMPLE_LINES);
  return sample.filter(test).length >= sample.length / 2;
}

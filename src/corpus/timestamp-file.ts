// Recognises and parses a timestamp file: one timestamp per line, or `count timestamp` lines that each date the next
// `count` documents.

import { posix } from 'node:path';
import { InputError } from '../errors';
import { isCalendarDate, isTimestamp } from './dates/timestamps';
import { splitLines } from './lines';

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
const TIME_WORD = /time|date|year|stamp|时间|日期|年份/i;
const COUNT_FIRST = /^(?<count>\d+)(?:\.0)?[\s,;|:]+(?<value>.*)$/;
const COUNT_LAST = /^(?<value>.*[^\s,;|])[\s,;|]+(?<count>\d+)$/;

/** Without a spreadsheet's quotes and empty cells, and with full-width digits made plain. */
function tidy(line: string): string {
  return line
    .slice(0, 2 * LONGEST_STAMP)
    .normalize('NFKC')
    .replace(/["']/g, '')
    .replace(/^[\s,;]+|[\s,;]+$/g, '');
}

export function hasTimeName(path: string): boolean {
  return TIME_WORD.test(posix.basename(path));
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
  const isStamp = hasTimeName(path)
    ? (line: string) => /\d/.test(line) && (line.match(/\p{L}{3,}/gu) ?? []).length <= 2
    : (line: string) => isCalendarDate(line) || isCalendarDate(COUNT_FIRST.exec(line)?.groups?.value ?? '');
  return sample.filter((line) => line.length <= LONGEST_STAMP && isStamp(line)).length >= sample.length / 2;
}

export function parseTimestampFile(path: string, text: string): TimestampFile {
  const lines = splitLines(text).map(({ start, end }, index) => ({
    line: index + 1,
    count: 1,
    value: tidy(text.slice(start, end)),
  }));
  const filled = lines.filter(({ value }) => value);
  const sample = filled.slice(0, SAMPLE_LINES);
  const isReadable = ({ value }: Stamp) => isTimestamp(value);
  const hasHeader = sample.some(({ value }) => TIME_WORD.test(value));

  const readings: Stamp[][] = [];
  if (sample.filter(isReadable).length >= sample.length / 2) {
    // Lines above the first timestamp are a title, or else documents whose date is missing. So are blank lines.
    const starts = hasHeader ? [lines.findIndex(isReadable)] : [lines.findIndex(isReadable), 0];
    for (const body of starts.map((start) => lines.slice(start)))
      readings.push(
        body.filter(({ value }) => value),
        body,
      );
  }
  for (const pattern of [COUNT_FIRST, COUNT_LAST]) {
    const split = ({ line, value }: Stamp): Stamp => {
      const fields = pattern.exec(value)?.groups;
      return { line, count: Number(fields?.count), value: fields?.value ?? value };
    };
    const isCounted = (stamp: Stamp) => stamp.count >= 0 && isReadable(stamp);
    if (sample.map(split).filter(isCounted).length < sample.length / 2) continue;
    const stamps = filled.map(split);
    readings.push(stamps.slice(stamps.findIndex(({ count }) => count >= 0)));
  }

  if (readings.length === 0) {
    const { line, value } = filled.find((stamp) => /\d/.test(stamp.value) && !isReadable(stamp)) ?? filled[0];
    throw new InputError(
      `${path}, line ${line}: "${value}" is not a date. Write dates as 2021, 2021-03 or 2021-03-04.`,
    );
  }
  return { path, readings, hasHeader };
}

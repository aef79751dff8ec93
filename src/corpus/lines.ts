import { checkCount } from './limits';
import type { Span } from './types';

/** The line ends that VS Code knows. */
const LINE_END = /\r\n|\r|\n/g;

/** Both counted from 1. */
export interface Position {
  line: number;
  column: number;
}

/** The span of each line, up to the last one that is not blank. */
export function splitLines(text: string): Span[] {
  const content = text.trimEnd();
  const lines: Span[] = [];
  let start = 0;
  for (const lineEnd of content.matchAll(LINE_END)) {
    checkCount('lines', lines.push({ start, end: lineEnd.index }));
    start = lineEnd.index + lineEnd[0].length;
  }
  if (content) lines.push({ start, end: content.length });
  return lines;
}

export function isBlank(text: string, { start, end }: Span): boolean {
  return !/\S/.test(text.slice(start, end));
}

/** Turns offsets into positions. It reads the text once, and only as far as it is asked about. */
export function positionFinder(text: string): (offset: number) => Position {
  const lineStarts = [0];
  // Looking for each of the two characters is several times as fast as a regular expression.
  let nextFeed = -1;
  let nextReturn = -1;
  const find = (character: string, from: number) => {
    const at = text.indexOf(character, from);
    return at < 0 ? text.length + 1 : at;
  };
  return (offset) => {
    for (let start = lineStarts[lineStarts.length - 1]; start <= offset; lineStarts.push(start)) {
      if (nextFeed < start) nextFeed = find('\n', start);
      if (nextReturn < start) nextReturn = find('\r', start);
      start = (nextReturn + 1 < nextFeed ? nextReturn : nextFeed) + 1;
    }
    const line = firstWhere(lineStarts.length, (index) => lineStarts[index] > offset);
    return { line, column: offset - lineStarts[line - 1] + 1 };
  };
}

/** The first index below `length` at which a condition holds that, once true, stays true. `length` if there is none. */
export function firstWhere(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

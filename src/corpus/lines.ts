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
    lines.push({ start, end: lineEnd.index });
    start = lineEnd.index + lineEnd[0].length;
  }
  if (content) lines.push({ start, end: content.length });
  return lines;
}

export function isBlank(text: string, { start, end }: Span): boolean {
  return !/\S/.test(text.slice(start, end));
}

/** Turns offsets into positions. It reads the text once, so the offsets must not decrease. */
export function positionFinder(text: string): (offset: number) => Position {
  const lineEnds = text.matchAll(LINE_END);
  let next = lineEnds.next();
  let line = 1;
  let lineStart = 0;
  return (offset) => {
    for (; !next.done && next.value.index < offset; next = lineEnds.next()) {
      line++;
      lineStart = next.value.index + next.value[0].length;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

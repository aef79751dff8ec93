// Text for a terminal.

const BLOCKS = '▁▂▃▄▅▆▇█';

/** File names and timestamps come from outside, and must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

export function print(json: boolean | undefined, value: object, report: () => string[]): void {
  console.log(json ? JSON.stringify(value, null, 2) : report().map(printable).join('\n'));
}

/** `alignments` has an l or an r for each column. */
export function table(rows: string[][], alignments: string): string[] {
  const widths = [...alignments].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number) =>
    alignments[column] === 'r' ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A block for each value, as high as it is between the lowest and the highest. */
export function blocks(values: (number | null)[]): string[] {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  return values.map((value) => (value === null ? ' ' : BLOCKS[Math.round((7 * (value - low)) / (high - low)) || 0]));
}

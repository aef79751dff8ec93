// Text for a terminal.

const BLOCKS = '▁▂▃▄▅▆▇█';

/** Control characters, and those that turn the direction of what follows them on the line. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Documents, file names and labels come from outside, and must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

/** JSON.stringify escapes only the first 32 of the controls. */
function printableJson(value: object): string {
  return JSON.stringify(value, null, 2).replace(CONTROLS, (control) =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(json: boolean | undefined, value: object, report: () => string[]): void {
  process.stdout.write(`${json ? printableJson(value) : report().map(printable).join('\n')}\n`);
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

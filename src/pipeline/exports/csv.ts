// Tables as CSV, written the way that the user's own spreadsheet writes it.

import Papa from 'papaparse';
import type { Table as SourceTable } from '../../corpus/tables/table';
import type { Cell, Table } from './tables';

export interface Convention {
  delimiter: ',' | ';';
  decimalMark: '.' | ',';
}

export const COMMAS: Convention = { delimiter: ',', decimalMark: '.' };
export const SEMICOLONS: Convention = { delimiter: ';', decimalMark: ',' };

const SAMPLE_LENGTH = 2 ** 16;
const NEGATIVE_NUMBER = /^-\d+([.,]\d+)?$/;
/** Most cells have none of this, and are written as they are. */
const MAY_NEED_ESCAPING = /[",;\r\n\ufeff]|^[\s=+\-@＝＋－＠]|\s$/;

/** What follows the first cell. A table of one column has none, and a comma does as well. */
export function delimiterOf({ text, columns }: SourceTable): string {
  const end = columns.find(({ ends }) => ends.length > 0)?.ends[0] ?? text.length;
  return /^"? *([;\t|，])/.exec(text.slice(end, end + 10))?.[1] ?? ',';
}

/** Semicolons go with decimal commas, except where the file shows otherwise, as a Swiss one does. */
export function conventionOf(table: SourceTable): Convention {
  if (delimiterOf(table) !== ';') return COMMAS;
  const sample = table.text.slice(0, SAMPLE_LENGTH);
  const hasPoints = /;-?\d+\.\d\d?(;|$)/m.test(sample) && !/;-?\d+,\d+(;|$)/m.test(sample);
  return hasPoints ? { ...SEMICOLONS, decimalMark: '.' } : SEMICOLONS;
}

/** Excel needs the byte order mark to read UTF-8. Text that would be a formula gets an apostrophe before it. */
export function* asCsv({ columns, rows }: Table, { delimiter, decimalMark } = COMMAS): Generator<string> {
  // An Excel that expects the other delimiter splits at it inside quotes too, and a line break there starts a row.
  const other = delimiter === ',' ? ';' : ',';
  const formulaStart = new RegExp(`(?<=^|[${other}\\n\\r])(?=[ \\t\\r"]*[=+\\-@＝＋－＠])`, 'g');
  const written = (cell: Cell) => {
    if (typeof cell === 'number' && decimalMark === ',') return String(cell).replace('.', ',');
    if (typeof cell !== 'string' || !MAY_NEED_ESCAPING.test(cell)) return cell ?? '';
    return Papa.unparse([[NEGATIVE_NUMBER.test(cell) ? cell : cell.replace(formulaStart, "'")]], { delimiter });
  };
  const line = (cells: Cell[]) => `${cells.map(written).join(delimiter)}\r\n`;
  yield `\ufeff${line(columns)}`;
  for (const row of rows) yield line(row);
}

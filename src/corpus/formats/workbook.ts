// Excel workbooks, as text with a line for each row.

import { MAX_WORKBOOK_BYTES, checkCount } from '../limits';
import { isBlank, splitLines } from '../lines';
import { nameKey } from '../tables/column-names';
import { Table } from '../tables/table';
import { GridReader, type Row } from './grid';
import { asBuffer, uncompressedArchive, xmlPartsOf } from './office-archive';
import type { Span } from '../types';
import { nameWosColumns } from './tagged';

const SHEET_MARK = '\f';
/** Of a cell or a row. A cell that closes at once has a format and no value. */
const ADDRESS = /\sr=["']([A-Z]*)(\d+)[^<>]{0,200}>/g;

/** A line for each row, so that the first sheet's line numbers are its row numbers, and a tab between cells. */
export async function workbookText(bytes: Buffer): Promise<string> {
  const parts = xmlPartsOf(bytes, MAX_WORKBOOK_BYTES);
  checkCount(
    'cells',
    Object.values(parts).reduce((sum, xml) => sum + cellsIn(asBuffer(xml).toString('latin1')), 0),
  );
  const { default: readWorkbook } = await import('read-excel-file/node');
  const cellText = (cell: unknown) =>
    cell instanceof Date
      ? new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().replace(/(T00:00:00)?\.000Z/, '')
      : String((cell as string | number | boolean | null) ?? '').replace(/\s+/g, ' ');
  const sheets = await readWorkbook(uncompressedArchive(parts));
  return sheets
    .flatMap(({ sheet, data }, index) => [
      ...(index > 0 ? [SHEET_MARK + sheet] : []),
      ...data.map((cells) => cells.map(cellText).join('\t')),
    ])
    .join('\n');
}

/** The library fills in every cell up to the furthest, and one stray value can lie billions of cells away. */
function cellsIn(sheet: string): number {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [tag, letters, row] of sheet.matchAll(ADDRESS)) {
    rows = Math.max(rows, Number(row));
    if (!letters || tag.endsWith('/>')) continue;
    filledRows = Math.max(filledRows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0),
    );
  }
  // An empty row takes the memory of several cells.
  return Math.max(8 * rows, filledRows * columns);
}

export function parseWorkbookText(text: string): Table {
  const sheets: Span[][] = [[]];
  for (const line of splitLines(text)) {
    if (text[line.start] === SHEET_MARK) sheets.push([]);
    else if (!isBlank(text, line)) sheets[sheets.length - 1].push(line);
  }
  const rowOf = ({ start, end }: Span): Row => {
    let at = start;
    const values = text.slice(start, end).split('\t');
    return { start, cells: values.map((value) => ({ start: at, end: (at += value.length + 1) - 1, value })) };
  };

  // Sheets that have most of the largest one's columns are read with it.
  const table = new Table(text, 'tagged');
  const parts = sheets
    .filter((rows) => rows.length > 0)
    .map((rows) => ({ rows, grid: new GridReader(table, rows.slice(0, 200).map(rowOf)) }));
  const size = ({ rows }: (typeof parts)[number]) => rows[rows.length - 1].end - rows[0].start;
  const mainNames = parts.toSorted((a, b) => size(b) - size(a))[0]?.grid.names ?? [];
  const mainNameFor = new Map(mainNames.toReversed().map((name) => [nameKey(name), name]));
  for (const { rows, grid } of parts) {
    grid.names.forEach((name, at) => (grid.names[at] = mainNameFor.get(nameKey(name)) ?? name));
    if (grid.names.filter((name) => mainNameFor.has(nameKey(name))).length > mainNames.length / 2) {
      for (const row of rows) grid.add(rowOf(row));
      grid.finish();
    } else {
      table.problems.push({
        offset: rows[0].start,
        message: "Skipped: this sheet does not have the main sheet's columns.",
      });
    }
  }
  return nameWosColumns(table);
}

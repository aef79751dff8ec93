// Excel workbooks, as text with a line for each row.

import { splitLines } from '../lines';
import { sameName } from '../tables/column-names';
import { Table } from '../tables/table';
import { GridReader, type Row } from './grid';
import { nameWosColumns } from './tagged';

const SHEET_MARK = '\f';

/** A line for each row, so that the first sheet's line numbers are its row numbers, and a tab between cells. */
export async function workbookText(bytes: Buffer): Promise<string> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const cellText = (cell: unknown) =>
    cell instanceof Date
      ? new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().replace(/(T00:00:00)?\.000Z/, '')
      : String((cell as string | number | boolean | null) ?? '').replace(/\s+/g, ' ');
  const sheets = await readWorkbook(bytes);
  return sheets
    .flatMap(({ sheet, data }, index) => [
      ...(index > 0 ? [SHEET_MARK + sheet] : []),
      ...data.map((cells) => cells.map(cellText).join('\t')),
    ])
    .join('\n');
}

export function parseWorkbookText(text: string): Table {
  const sheets: Row[][] = [[]];
  for (const { start, end } of splitLines(text)) {
    const line = text.slice(start, end);
    let at = start;
    const cells = line.split('\t').map((value) => ({ start: at, end: (at += value.length + 1) - 1, value }));
    if (line.startsWith(SHEET_MARK)) sheets.push([]);
    else if (line.trim()) sheets[sheets.length - 1].push({ start, cells });
  }

  // Sheets that have most of the largest one's columns are read with it.
  const table = new Table(text, 'tagged');
  const parts = sheets
    .filter((rows) => rows.length > 0)
    .map((rows) => ({ rows, grid: new GridReader(table, rows.slice(0, 200)) }));
  const size = ({ rows }: (typeof parts)[number]) => Number(rows.at(-1)?.cells.at(-1)?.end) - rows[0].start;
  const mainNames = parts.toSorted((a, b) => size(b) - size(a))[0]?.grid.names;
  for (const { rows, grid } of parts) {
    grid.names.forEach((name, at) => (grid.names[at] = mainNames.find((each) => sameName(each, name)) ?? name));
    if (grid.names.filter((name) => mainNames.includes(name)).length > mainNames.length / 2) {
      for (const row of rows) grid.add(row);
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

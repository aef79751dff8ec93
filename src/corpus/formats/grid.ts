// From the rows of a CSV file or a workbook to a table: finds the header, and fits ragged rows to it.

import { isTimestamp } from '../dates/timestamps';
import { namesDate, namesText, sameName } from '../tables/column-names';
import { Table } from '../tables/table';
import type { Span, Syntax } from '../types';

export interface Cell extends Span {
  value: string;
}

export interface Row {
  start: number;
  cells: Cell[];
  /** Its quotes are not in order. */
  fault?: boolean;
}

const MAX_ROWS_ABOVE_HEADER = 30;
const LONGEST_NAME = 250;
const SAMPLE_ROWS = 100;

const filledCells = ({ cells }: Row) => cells.filter(({ value }) => value);

export function namedCells({ cells }: Row): number {
  return cells.filter(({ value }) => value.length < 50 && (namesText(value) || namesDate(value))).length;
}

/** The header's index, or −1 if there is none. Titles and notes above it have fewer cells, or fewer known names. */
export function findHeader(rows: Row[]): number {
  const opening = rows.slice(0, MAX_ROWS_ABOVE_HEADER);
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => filledCells(row).length);
  const usualWidth = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const isData = (row: Row) => {
    const cells = filledCells(row);
    const dataCells = cells.filter(({ value }) => value.length > LONGEST_NAME || isTimestamp(value));
    return dataCells.length > 0 && (namedCells(row) === 0 || dataCells.length >= cells.length / 2);
  };

  const known = opening.map((row, index) =>
    isData(row) ? 0 : namedCells(row) && namedCells(row) + widths[index] / 100,
  );
  const most = Math.max(0, ...known);
  const firstWide = widths.findIndex((width) => width >= usualWidth);
  // Far down, a lone "review" or "note" is a value.
  if (most >= 2 || (most > 0 && known.indexOf(most) <= firstWide + 1)) return known.indexOf(most);

  const firstData = opening.findIndex((row, index) => isData(row) && widths[index] >= usualWidth);
  const above = widths.slice(0, firstData < 0 ? firstWide + 1 : firstData);
  const header = above.findIndex((width) => width >= Math.min(usualWidth, Math.max(...above)));
  const isSentence = usualWidth === 1 && /\s.*\s.*\s/.test(rows[header]?.cells[0].value ?? '');
  return above[header] > usualWidth / 2 && !isSentence ? header : -1;
}

/** Sheets that have most of the largest one's columns are read with it. */
export function gridTable(text: string, syntax: Syntax, sheets: Row[][]): Table {
  const table = new Table(text, syntax);
  const parts = sheets.filter((rows) => rows.length > 0).map(splitAtHeader);
  const size = ({ body }: (typeof parts)[number]) => (body.at(-1)?.cells.at(-1)?.end ?? 0) - (body[0]?.start ?? 0);
  const [main] = parts.toSorted((a, b) => size(b) - size(a));
  for (const { names, body, start } of parts) {
    const own = names.map((name) => main.names.find((each) => sameName(each, name)) ?? name);
    if (own.filter((name) => main.names.includes(name)).length > main.names.length / 2) addRows(table, own, body);
    else table.problems.push({ offset: start, message: "Skipped: this sheet does not have the main sheet's columns." });
  }
  return table;
}

function splitAtHeader(rows: Row[]) {
  const index = findHeader(rows);
  const header = index < 0 ? [] : rows[index].cells.map(({ value }) => value.replace(/\s+/g, ' '));
  // Files that were joined repeat their header.
  const isHeader = ({ cells }: Row) => header.every((name, at) => cells[at]?.value.replace(/\s+/g, ' ') === name);
  // Qualtrics has the questions, and then their ids, under it.
  const first = index + (rows[index + 2]?.cells[0].value.startsWith('{"ImportId"') ? 3 : 1);
  const body = index < 0 ? rows : rows.slice(first).filter((row) => !isHeader(row));
  const sample = body.slice(0, SAMPLE_ROWS);
  // R writes row numbers, and no name for them.
  const areNumbered = ({ cells }: Row, at: number) =>
    cells.length === header.length + 1 && cells[0].value === `${at + 1}`;
  if (index >= 0 && sample.length > 0 && sample.every(areNumbered)) header.unshift('');

  const widths = sample.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const names = Array.from({ length: index < 0 ? widths[widths.length >> 2] : header.length }, (_, at) => {
    const name = header[at] || `column ${at + 1}`;
    return header.indexOf(name) < at && header[at] ? `${name} (${at + 1})` : name;
  });
  return { names, body, start: rows[0].start };
}

function addRows(table: Table, names: string[], body: Row[]): void {
  const columns = names.map((name) => table.column(name));
  const surplusOf = ({ cells }: Row) => cells.findLastIndex(({ value }) => value) + 1 - names.length;
  const regular = body.filter((row) => surplusOf(row) <= 0).slice(0, SAMPLE_ROWS);
  const shapes = names.map((_, at) => regular.map(({ cells }) => shapeOf(cells[at]?.value ?? '')));

  const long = body.filter((row) => surplusOf(row) > 0);
  for (const row of body) {
    const number = table.addRow(row.start);
    const cells = surplusOf(row) > 0 ? absorb(row.cells, surplusOf(row), shapes, names) : row.cells;
    columns.forEach((column, at) => cells[at]?.value && column.add(number, cells[at]));
  }
  if (long.length > 0) {
    const rows = long.length === 1 ? 'This row has' : `This row and ${long.length - 1} more have`;
    table.problems.push({
      offset: long[0].start,
      message: `${rows} more cells than the header. Cells were joined where the rest then fit their columns best.`,
    });
  }
}

/** Empty, a number of so many digits, or text of about such a length. */
function shapeOf(value: string): string {
  return /^[\d\s./:-]*$/.test(value) ? `#${value.length}` : `a${Math.round(Math.log(value.length))}`;
}

/** A delimiter in an unquoted cell has split it. This joins the cells that leave the others most like their columns. */
function absorb(cells: Cell[], surplus: number, shapes: string[][], names: string[]): Cell[] {
  const likeness = (cell: Cell, column: number) => {
    const shape = shapeOf(cell.value);
    const share = shapes[column].filter((each) => each === shape).length / (shapes[column].length || 1);
    return share + (namesDate(names[column]) && isTimestamp(cell.value) ? 1 : 0);
  };
  // Moving the join one column to the right puts that column's own cell back in it.
  let [best, bestScore, score] = [0, -Infinity, 0];
  names.forEach((name, at) => {
    const total = score - likeness(cells[at + surplus], at) + (namesText(name) ? 0.5 : 0);
    if (total >= bestScore) [best, bestScore] = [at, total];
    score += likeness(cells[at], at) - likeness(cells[at + surplus], at);
  });
  const joined = { start: cells[best].start, end: cells[best + surplus].end, value: 'joined' };
  return cells.toSpliced(best, surplus + 1, joined);
}

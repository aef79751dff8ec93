// From the rows of a CSV file or a workbook to a table: finds the header, and fits ragged rows to it.

import { isTimestamp } from '../dates/single-date';
import { checkCount } from '../limits';
import { namesDate, namesText } from '../tables/column-names';
import type { Table } from '../tables/table';
import type { Span } from '../types';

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
/** Enough to tell a header by. */
const SAMPLE_CELLS = 2000;

const filledCells = ({ cells }: Row) => cells.filter(({ value }) => value);
const sampleOf = (cells: Cell[]) => cells.slice(0, SAMPLE_CELLS);

export function namedCells({ cells }: Row): number {
  return sampleOf(cells).filter(({ value }) => value.length < 50 && (namesText(value) || namesDate(value))).length;
}

/** The header's index, or −1 if there is none. Titles and notes above it have fewer cells, or fewer known names. */
export function findHeader(rows: Row[]): number {
  const opening = rows.slice(0, MAX_ROWS_ABOVE_HEADER);
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => filledCells(row).length);
  const usualWidth = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const isData = (row: Row) => {
    const cells = sampleOf(filledCells(row));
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

/** Takes a grid's rows one by one, since a million of them with their values would take gigabytes. */
export class GridReader {
  readonly names: string[];
  private readonly header: string[];
  private readonly bodyStart: number;
  private readonly shapes: string[][];
  private long?: { offset: number; count: number };

  /** `opening` is the first rows, which are added again like all the others. */
  constructor(
    private readonly table: Table,
    opening: Row[],
  ) {
    const index = findHeader(opening);
    this.header = index < 0 ? [] : opening[index].cells.map(nameIn);
    // Qualtrics has the questions, and then their ids, under it.
    const last = opening[index + 2]?.cells[0].value.startsWith('{"ImportId"') ? index + 2 : index;
    this.bodyStart = index < 0 ? 0 : opening[last].start + 1;
    const sample = opening.filter((row) => this.isInBody(row)).slice(0, SAMPLE_ROWS);
    this.names = columnNames(this.header, sample);
    const regular = sample.filter((row) => this.surplusOf(row) <= 0);
    this.shapes = this.names.map((_, at) => regular.map(({ cells }) => shapeOf(cells[at]?.value ?? '')));
  }

  add(row: Row): void {
    if (!this.isInBody(row)) return;
    const number = this.table.addRow(row.start);
    checkCount('cells', number * this.names.length);
    const surplus = this.surplusOf(row);
    if (surplus > 0) (this.long ??= { offset: row.start, count: 0 }).count++;
    const cells = surplus > 0 ? absorb(row.cells, surplus, this.shapes, this.names) : row.cells;
    this.names.forEach((name, at) => {
      const column = this.table.column(name);
      if (cells[at]?.value) column.add(number, cells[at]);
    });
  }

  finish(): void {
    if (!this.long) return;
    const rows = this.long.count === 1 ? 'This row has' : `This row and ${this.long.count - 1} more have`;
    this.table.problems.push({
      offset: this.long.offset,
      message: `${rows} more cells than the header. Cells were joined where the rest then fit their columns best.`,
    });
  }

  /** Files that were joined repeat their header. */
  private isInBody({ start, cells }: Row): boolean {
    const differs = (name: string, at: number) => cells[at]?.value[0] !== name[0] || nameIn(cells[at]) !== name;
    return start >= this.bodyStart && (this.header.length === 0 || this.header.some(differs));
  }

  private surplusOf({ cells }: Row): number {
    return cells.findLastIndex(({ value }) => value) + 1 - this.names.length;
  }
}

const nameIn = (cell?: Cell) => cell?.value.replace(/\s+/g, ' ') ?? '';

function columnNames(header: string[], sample: Row[]): string[] {
  // R writes row numbers, and no name for them.
  const isNumbered = ({ cells }: Row, at: number) =>
    cells.length === header.length + 1 && cells[0].value === `${at + 1}`;
  const given = sample.length > 0 && sample.every(isNumbered) ? ['', ...header] : header;
  const widths = sample.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const seen = new Set<string>();
  return Array.from({ length: header.length > 0 ? given.length : widths[widths.length >> 2] }, (_, at) => {
    if (!given[at]) return `column ${at + 1}`;
    const isRepeated = seen.has(given[at]);
    seen.add(given[at]);
    return isRepeated ? `${given[at]} (${at + 1})` : given[at];
  });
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

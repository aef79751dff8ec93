// CSV and TSV, as grids of cells.

import Papa from 'papaparse';
import { InputError } from '../../errors';
import { isCalendarDate } from '../dates/single-date';
import { checkCount } from '../limits';
import { positionFinder } from '../lines';
import { namesDate, namesText } from '../tables/column-names';
import { Table } from '../tables/table';
import { GridReader, findHeader, namedCells, type Row } from './grid';
import { nameWosColumns } from './tagged';

interface Dialect {
  delimiter: string;
  quoteChar: string;
  escapeChar: string;
}

/** No text has this character, so it turns off what it is given for. */
const NONE = '\0';
const DELIMITERS = ['\t', ',', ';', '|', ', ', '; ', '，'];
const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 2 ** 20;

const quoted = (delimiter: string): Dialect => ({ delimiter, quoteChar: '"', escapeChar: '"' });

export function parseDelimited(text: string, path: string): Table {
  // Files that were joined end their lines in several ways. This keeps every offset, and adds only empty rows.
  const content = text.replaceAll('\r', '\n');
  const { delimiter, width } = likeliestDialect(content);
  checkCount('columns', width);
  let reading = readRows(text, content, quoted(delimiter));
  if (reading.faults > 0) {
    // Tab-separated files seldom quote, and a cell may then start with a quotation. Databases escape with a backslash.
    const isBare = [NONE, '\t'].includes(delimiter) && !content.includes('\\"');
    const other = readRows(text, content, {
      ...quoted(delimiter),
      ...(isBare ? { quoteChar: NONE } : { escapeChar: '\\' }),
    });
    if (other.faults < reading.faults) reading = other;
  }
  if (reading.runaway !== undefined) {
    const { line } = positionFinder(text)(reading.runaway);
    throw new InputError(`${path}, line ${line}: a quote is not closed. Close it, or write a quote in a cell as "".`);
  }
  return nameWosColumns(reading.table);
}

/** A stray quote inside one line harms nothing. A runaway one has swallowed other rows. */
function readRows(text: string, content: string, dialect: Dialect): { table: Table; faults: number; runaway?: number } {
  const table = new Table(text, 'csv');
  const grid = new GridReader(table, openingRows(content, dialect));
  let faults = 0;
  let runaway: number | undefined;
  forEachRow(content, dialect, (row) => {
    grid.add(row);
    if (row.fault) faults++;
    if (row.fault && row.cells.some(({ value }) => swallowsRows(value, dialect.delimiter))) runaway ??= row.start;
  });
  grid.finish();
  return { table, faults, runaway };
}

function swallowsRows(value: string, delimiter: string): boolean {
  return value.includes('\n') && value.includes(delimiter, value.indexOf('\n'));
}

/** Whether a text file is a table, as Excel's "Unicode Text" and Web of Science's exports are. */
export function looksDelimited(text: string): boolean {
  const lines = text.slice(0, 1000).split(/[\r\n]+/, 8);
  const isHeader = (line: string) => {
    const cells = line.split(line.includes('\t') ? '\t' : /[,;|](?! )/);
    const names = cells.filter((name) => name.length < 30);
    if (names.filter((name) => /\p{L}{2}/u.test(name)).length < 2) return false;
    return names.includes('TI') || (names.some(namesText) && (line.includes('\t') || names.some(namesDate)));
  };
  const isDatedRow = (line: string) =>
    line.trim().includes('\t') && line.split('\t').some((cell) => cell.length > 3 && isCalendarDate(cell));
  if (!lines.some(isHeader) && !lines.slice(0, 2).every(isDatedRow)) return false;
  const { rows, regularity } = likeliestDialect(text.slice(0, SAMPLE_LENGTH).replaceAll('\r', '\n'));
  return rows.length > 1 && regularity >= 0.8;
}

/** The delimiter that gives a header with known names, and rows as wide as it. */
function likeliestDialect(content: string) {
  const opening = content.slice(0, SAMPLE_LENGTH);
  const isBare = (delimiter: string) => delimiter === '\t' && !/"\t|\t"[^\t"]*\n/.test(opening);
  const trials = [...DELIMITERS.filter((delimiter) => opening.includes(delimiter)), NONE].map((delimiter) => {
    const rows = openingRows(opening, { ...quoted(delimiter), ...(isBare(delimiter) && { quoteChar: NONE }) });
    const header = Math.max(0, findHeader(rows));
    const width = rows[header]?.cells.length ?? 0;
    const body = rows.slice(header);
    const fit = ({ cells, fault }: Row) =>
      (cells.length === width ? 1 : Math.abs(cells.length - width) < width / 4 ? 0.9 : 0) - (fault ? 0.1 : 0);
    const regularity = width > 1 ? body.reduce((sum, row) => sum + fit(row), 0) / body.length : 0;
    const known = Math.min(2, rows[header] ? namedCells(rows[header]) : 0) + (findHeader(rows) === 0 ? 0.5 : 0);
    const score =
      delimiter === NONE ? 0.55 + known / 2 : width > 1 ? regularity + known / 2 + Math.min(width, 20) / 200 : 0;
    return { delimiter, rows, width, regularity, score };
  });
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
}

function openingRows(content: string, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  forEachRow(content, dialect, (row) => rows.push(row) >= SAMPLE_ROWS);
  return rows;
}

/**
 * Visits the rows that are not blank, until `visit` says that it is done.
 * The parser gives values and no places, so each value is traced through the text.
 */
function forEachRow(content: string, dialect: Dialect, visit: (row: Row) => boolean | void): void {
  const { delimiter, quoteChar, escapeChar } = dialect;
  let rowStart = 0;
  Papa.parse<string[]>(content, {
    ...dialect,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      let at = rowStart;
      const cells = data.map((value, index) => {
        const isQuoted = content[at] === quoteChar;
        const start = isQuoted ? at + 1 : at;
        let end = start + value.length;
        for (let quote = isQuoted ? value.indexOf('"') : -1; quote >= 0; quote = value.indexOf('"', quote + 1)) {
          if (content.startsWith(escapeChar + quoteChar, end - value.length + quote)) end++;
        }
        if (index < data.length - 1) at = (isQuoted ? content.indexOf(delimiter, end) : end) + delimiter.length;
        return { start, end: Math.min(end, content.length), value: value.trim() };
      });
      if (cells.some(({ value }) => value) && visit({ start: rowStart, cells, fault: errors.length > 0 }))
        parser.abort();
      rowStart = meta.cursor;
    },
  });
}

// The tables that a run's records came from, read again for what the run does not keep: ids, titles and row numbers.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../corpus/fingerprint';
import { formatOf } from '../../corpus/formats/formats';
import { firstWhere } from '../../corpus/lines';
import { roleOf } from '../../corpus/tables/column-names';
import type { Column, Table } from '../../corpus/tables/table';
import type { Span, Syntax } from '../../corpus/types';
import { isInputError } from '../../errors';
import type { PreparedCorpus, Run } from '../../store/run';
import { textOf, withOtherLineEnds } from '../explorer/source-files';
import { hasSameContent } from '../explorer/status';
import { conventionOf, delimiterOf, type Convention } from './csv';

/** The mean length of a short column's cells, at most. */
const SHORT = 200;
/** In JSON, each row can bring a field of its own. */
const MIN_FILLED_SHARE = 0.01;
const MAX_COLUMNS = 100;

/** Only the format's escapes are undone. Cleaning would take out addresses and "NA", which may be what a join goes by. */
const AS_WRITTEN: Partial<Record<Syntax, (cell: string, table: Table, span: Span) => string>> = {
  csv: (cell) => cell.replaceAll('""', '"'),
  json: (cell) => cell.replace(/\\(u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => JSON.parse(`"${escape}"`) as string),
  tagged: (cell) => cell.replace(/\s+/g, ' '),
  xml: (cell, table, span) => (/[&<]/.test(cell) && table.value(span)) || cell,
  bibtex: (cell, table, span) => (/[\\{\n]/.test(cell) && table.value(span)) || cell,
};

/** The lists are by record, with gaps. */
export interface SourceTables {
  rows: (number | undefined)[];
  columns: Map<string, (string | undefined)[]>;
  /** Those of the CSV files. */
  conventions: Convention[];
  /** Nothing is taken from these: texts repeat, so finding a record's text again would not prove its row. */
  changed: string[];
}

export async function readSourceTables({ root, corpus }: Run): Promise<SourceTables> {
  const found: SourceTables = { rows: [], columns: new Map(), conventions: [], changed: [] };
  const { files } = corpus.documents;
  const firstOf = (file: number) => firstWhere(files.length, (document) => files[document] >= file);
  for (const [file, source] of corpus.files.entries()) {
    const documents = { start: firstOf(file), end: firstOf(file + 1) };
    if (!AS_WRITTEN[source.syntax] || documents.start === documents.end) continue;
    const path = join(root, source.path);
    try {
      const now = await textOf(root, source);
      const fitted = existsSync(path) && hasSameContent(path, source) && asFitted(now, corpus, documents.end - 1);
      const table = formatOf(path).parse?.(fitted || now, source.path);
      if (table?.syntax === 'csv' && now) found.conventions.push(conventionOf(table));
      if (table && fitted) takeRecords(found, table, corpus, documents, !!formatOf(path).extract);
      else found.changed.push(source.path);
    } catch (error) {
      if (!isInputError(error)) throw error;
      found.changed.push(source.path);
    }
  }
  return found;
}

/** With the line ends that it had then. */
function asFitted(text: string, { documents }: PreparedCorpus, last: number): string | undefined {
  const { firstParts, parts, fingerprints } = documents;
  const starts = parts.starts.subarray(firstParts[last], firstParts[last + 1]);
  const spans = Array.from(starts, (start, at) => ({ start, end: parts.ends[firstParts[last] + at] }));
  const hasLast = (each: string) => fingerprint(each, spans) === fingerprints[last];
  return hasLast(text) ? text : [withOtherLineEnds(text)].find(hasLast);
}

function takeRecords(found: SourceTables, table: Table, corpus: PreparedCorpus, documents: Span, isWorkbook: boolean) {
  const { records, firstParts, parts } = corpus.documents;
  const { text, rowStarts, syntax } = table;
  const sheetRowAt = isWorkbook || syntax === 'csv' ? sheetRowFinder(table, isWorkbook) : undefined;
  const recordOfRow = new Int32Array(rowStarts.length).fill(-1);
  for (let document = documents.start; document < documents.end; document++) {
    const row = firstWhere(rowStarts.length, (at) => rowStarts[at] > parts.starts[firstParts[document]]) - 1;
    recordOfRow[row] = records[document];
    found.rows[records[document]] = sheetRowAt?.(rowStarts[row]);
  }

  for (const column of shortColumns(table, corpus)) {
    const values = found.columns.get(column.name) ?? (found.columns.size < MAX_COLUMNS && []);
    if (!values) continue;
    found.columns.set(column.name, values);
    column.rows.forEach((row, cell) => {
      const [record, span] = [recordOfRow[row], column.span(cell)];
      if (record < 0) return;
      const value = AS_WRITTEN[syntax]?.(text.slice(span.start, span.end).trim(), table, span);
      values[record] = values[record] ? `${values[record]}; ${value}` : value;
    });
  }
}

/** However short a review is, it is the text, and stays out. A title is what people know a record by. */
function shortColumns({ columns, rowStarts }: Table, { reading }: PreparedCorpus): Column[] {
  const sizeOf = ({ starts, ends }: Column) => ends.reduce((size, end, cell) => size + end - starts[cell], 0);
  const [mainText] = columns
    .filter(({ name }) => reading.columns.some(({ text }) => text.includes(name)))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  return columns.filter((column) => {
    const filled = new Set(column.rows).size;
    const role = roleOf(column.name);
    if (filled < MIN_FILLED_SHARE * rowStarts.length || role === 'abstract' || role === 'text') return false;
    return role === 'title' || (column !== mainText && sizeOf(column) <= SHORT * filled);
  });
}

/** Counts as a spreadsheet does: with titles and blank rows, and without line breaks in quotes. Offsets must not decrease. */
function sheetRowFinder(table: Table, isWorkbook: boolean): (offset: number) => number {
  const breaks = table.text.matchAll(
    isWorkbook ? /\n\f?/g : new RegExp(`"(?<=(?:^|[${delimiterOf(table)}])")[^"]*(?:""[^"]*)*"|\\r\\n?|\\n`, 'gm'),
  );
  let next = breaks.next().value;
  let row = 1;
  return (offset) => {
    for (; next && next.index < offset; next = breaks.next().value) {
      // A further sheet starts with a line for its name.
      if (next[0] === '\n\f') row = 0;
      else if (next[0][0] !== '"') row++;
    }
    return row;
  };
}

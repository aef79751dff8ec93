// Bibliographic exports with a tag at the start of each field's first line.

import { splitLines } from '../lines';
import { Table, type Column } from '../tables/table';
import type { Span } from '../types';

interface TaggedFormat {
  /** Matches a line that opens a field, up to the field's value, and captures the tag. */
  field: RegExp;
  /** The tags that open a record. */
  first: string[];
  /** The tags of each column. Any other tag names a column itself. */
  columns: Record<string, string>;
}

const WEB_OF_SCIENCE: TaggedFormat = {
  field: /^([A-Z][A-Z\d])(?:\s|$)/,
  first: ['PT'],
  columns: { title: 'TI', abstract: 'AB', year: 'PY', published: 'PD', journal: 'SO', type: 'DT', language: 'LA' },
};

const FORMATS: Record<string, TaggedFormat> = {
  RIS: {
    field: /^([A-Z][A-Z\d])\s{1,2}[-–—](?:\s|$)/,
    first: ['TY'],
    columns: {
      title: 'TI T1',
      abstract: 'AB N2',
      year: 'PY Y1',
      published: 'DA',
      journal: 'JF T2 JO',
      type: 'TY',
      language: 'LA',
    },
  },
  PubMed: {
    field: /^(?=.{4}[-–—])([A-Z]{2,4})\s*[-–—](?:\s|$)/,
    first: ['PMID'],
    columns: { title: 'TI BTI', abstract: 'AB', published: 'DP', journal: 'JT', country: 'PL', language: 'LA' },
  },
  EndNote: {
    field: /^(%\S)(?:\s|$)/,
    first: ['%0'],
    columns: { title: '%T', abstract: '%X', year: '%D', published: '%8', journal: '%J', type: '%0' },
  },
  'CNKI E-Study': {
    field: /^(DataType|[A-Za-z]+(?=-\p{sc=Han}))[^:：]{0,12}[:：] ?/u,
    first: ['DataType', 'SrcDatabase'],
    columns: { title: 'Title', abstract: 'Summary', year: 'Year', published: 'PubTime', journal: 'Source' },
  },
  NoteExpress: {
    field: /^\{([A-Za-z /]+)\}: ?/,
    first: ['Reference Type'],
    columns: { title: 'Title', abstract: 'Abstract', year: 'Year', published: 'Date', journal: 'Journal' },
  },
  RefWorks: {
    field: /^([A-Z][A-Z\d]|vo)(?:\s|$)/,
    first: ['RT'],
    columns: { title: 'T1', abstract: 'AB', year: 'YR', published: 'FD', journal: 'JF', type: 'RT' },
  },
  'Web of Science': WEB_OF_SCIENCE,
};

const MAY_OPEN = new RegExp(
  `^\ufeff?\\{?(${Object.values(FORMATS)
    .flatMap(({ first }) => first)
    .join('|')})\\b`,
  'm',
);

/** The format that the text opens in, with the tag that starts its records. */
function recognise(text: string): { format: TaggedFormat; first: string } | undefined {
  if (!MAY_OPEN.test(text.slice(0, 1000))) return undefined;
  const lines = text.slice(0, 20_000).split(/[\r\n]+/, 60);
  for (const format of Object.values(FORMATS)) {
    const tags = lines.map((line) => format.field.exec(line.replace(/^\ufeff/, ''))?.[1] ?? '');
    const first = tags.slice(0, 12).find((tag) => format.first.includes(tag));
    const others = Object.values(format.columns).flatMap((list) => list.split(' '));
    // A long list of authors can keep the other known tags out of sight.
    const isBorneOut = tags.some((tag) => tag !== first && others.includes(tag)) || tags.filter(Boolean).length > 2;
    if (first && isBorneOut) return { format, first };
  }
  return undefined;
}

/** Undefined if the text is in none of the formats. */
export function parseTagged(text: string): Table | undefined {
  const recognised = recognise(text);
  if (!recognised) return undefined;
  const { format, first } = recognised;
  const table = new Table(text, 'tagged');
  const columnOf = columnFinder(table, format);

  let fields: (Span & { tag: string })[] = [];
  const endRecord = () => {
    // Where two tags fill one column, they say the same: the first is enough.
    const tagIn = new Map<Column, string>();
    for (const field of fields) {
      const column = columnOf(field.tag);
      if (field.end > field.start && !tagIn.has(column)) tagIn.set(column, field.tag);
      if (tagIn.get(column) === field.tag) column.add(table.rowStarts.length - 1, field);
    }
    fields = [];
  };
  for (const { start: lineStart, end } of splitLines(text)) {
    // Exports that were joined have a byte order mark each.
    const start = text[lineStart] === '\ufeff' ? lineStart + 1 : lineStart;
    const line = text.slice(start, end);
    const [opening, tag] = format.field.exec(line) ?? [];
    if (tag === first) {
      endRecord();
      table.addRow(start);
    }
    if (table.rowStarts.length === 0) continue;
    if (opening) fields.push({ tag, start: start + opening.length, end });
    else if (line.trim()) fields[fields.length - 1].end = end;
  }
  endRecord();
  return table;
}

function columnFinder(table: Table, { columns }: TaggedFormat): (tag: string) => Column {
  const entries = Object.entries(columns);
  const nameOf = new Map(entries.flatMap(([name, tags]) => tags.split(' ').map((tag) => [tag, name])));
  return (tag) => {
    const column = table.column(nameOf.get(tag) ?? tag);
    column.obscure = !nameOf.has(tag);
    if (!column.obscure && !column.aliases.includes(tag)) column.aliases.push(tag);
    return column;
  };
}

/** Web of Science's tab-separated export has the same tags for its header. Any other table is returned as it is. */
export function nameWosColumns(table: Table): Table {
  const names = table.columns.map(({ name }) => name);
  if (!names.includes('TI') || !['PY', 'AB', 'UT'].some((tag) => names.includes(tag))) return table;
  const named = new Table(table.text, table.syntax);
  const columnOf = columnFinder(named, WEB_OF_SCIENCE);
  for (const start of table.rowStarts) named.addRow(start);
  for (const column of table.columns) {
    const target = columnOf(column.name);
    column.rows.forEach((row, cell) => target.add(row, column.span(cell)));
  }
  named.problems.push(...table.problems);
  return named;
}

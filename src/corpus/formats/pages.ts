// Markdown and HTML: one record for each file, with whatever fields stand at its head.

import { Parser } from 'htmlparser2';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { Table } from '../tables/table';
import { addRecord, type Node } from './tree';

const FRONT_MATTER = /^(\s*(---|\+\+\+)[ \t]*[\r\n])([^]*?)(?<=[\r\n])(?:\2|\.\.\.)[ \t]*(?:[\r\n]|$)/;
const PUBLISHED =
  /^(article:published_time|datePublished|(dc|dcterms)\.(date|issued|created)|citation_(publication_)?date|(pub)?date)$/i;

/** Undefined without front matter. */
export function parseFrontMatter(text: string): Table | undefined {
  const [all, opening, fence, matter] = FRONT_MATTER.exec(text) ?? [];
  if (!all) return undefined;
  // Hugo's TOML is YAML once each "=" is a colon. Every offset stays as it is.
  const lines = matter.replaceAll('\r', '\n');
  const yaml =
    fence === '+++'
      ? lines.replace(/^([\w-]+) =/gm, '$1: ').replace(/^\[.*/gm, (line) => ' '.repeat(line.length))
      : lines;
  // People write "title: War: a history", which is not YAML.
  const lenient = yaml.replace(
    /^([\w-]+: +)([^\s"'[{|>].*)/gm,
    (_, key: string, value: string) => key + value.replace(/[:@*`]/g, '_'),
  );
  const { contents } = parseDocument(lenient, { schema: 'failsafe', uniqueKeys: false });
  if (!isMap(contents)) return undefined;

  const table = new Table(text, 'markdown');
  const row = addRecord(table, toNodes('', contents, opening.length)[0]);
  table.column('body').add(row, { start: all.length, end: text.trimEnd().length });
  return table;
}

function toNodes(name: string, value: unknown, offset: number): Node[] {
  if (isSeq(value)) return value.items.flatMap((item) => toNodes(name, item, offset));
  if (isMap(value)) {
    const children = value.items.flatMap((pair) => toNodes(String(pair.key), pair.value, offset));
    return [{ name, start: 0, end: 0, children }];
  }
  if (!isScalar(value) || !value.range) return [];
  const quotes = value.type?.startsWith('QUOTE') ? 1 : 0;
  return [{ name, start: offset + value.range[0] + quotes, end: offset + value.range[1] - quotes }];
}

/** A page is dated by its meta tags, or else by its first time element. */
export function parseHtml(text: string): Table {
  const dates: Record<string, Node | undefined> = {};
  const parser: Parser = new Parser(
    {
      onopentag(tag, { name, property, itemprop, content, datetime }) {
        const value = tag === 'time' ? datetime : PUBLISHED.test(name ?? property ?? itemprop ?? '') && content;
        if (!value) return;
        const start = text.indexOf(value, parser.startIndex);
        dates[tag] ??= { name: 'date', start, end: start + value.length };
      },
    },
    { decodeEntities: false },
  );
  parser.end(text);

  const table = new Table(text, 'html');
  const body = { name: 'body', start: 0, end: text.length };
  const date = dates.meta ?? dates.time;
  addRecord(table, { ...body, children: date ? [body, date] : [body] });
  return table;
}

// Markdown and HTML: one record for each file, with whatever fields stand at its head.

import { Composer, Lexer, Parser, isMap, isScalar, isSeq, type CST } from 'yaml';
import { MAX_DEPTH, Unreadable } from '../limits';
import { walkHtml } from '../markup/html-parser';
import { Table } from '../tables/table';
import { addRecord, type Node } from './tree';

const FRONT_MATTER = /^(\s*(---|\+\+\+)[ \t]*[\r\n])([^]*?)(?<=[\r\n])(?:\2|\.\.\.)[ \t]*(?:[\r\n]|$)/;
/** YAML is slow to parse, and a text that opens with a rule may have another far down. */
const LONGEST_FRONT_MATTER = 100_000;
const PUBLISHED =
  /^(article:published_time|datePublished|(dc|dcterms)\.(date|issued|created)|citation_(publication_)?date|(pub)?date)$/i;

/** Undefined without front matter. */
export function parseFrontMatter(text: string): Table | undefined {
  const [all, opening, fence, matter] = FRONT_MATTER.exec(text.slice(0, LONGEST_FRONT_MATTER)) ?? [];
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
  const contents = parseYaml(lenient);
  if (!isMap(contents)) return undefined;

  const table = new Table(text, 'markdown');
  const row = addRecord(table, toNodes('', contents, opening.length)[0]);
  table.column('body').add(row, { start: all.length, end: text.trimEnd().length });
  return table;
}

/** In steps, since the last of them recurses, and Node can abort when its stack runs out there. */
function parseYaml(yaml: string): unknown {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(yaml)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) throw new Unreadable(`its front matter is nested over ${MAX_DEPTH} deep`);
  }
  const [document] = new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(
    [...tokens, ...parser.end()],
    true,
  );
  return document.contents;
}

function toNodes(name: string, value: unknown, offset: number): Node[] {
  if (isSeq(value)) return value.items.flatMap((item) => toNodes(name, item, offset));
  if (isMap(value)) {
    const children = value.items.flatMap((pair) =>
      isScalar(pair.key) ? toNodes(String(pair.key), pair.value, offset) : [],
    );
    return [{ name, start: 0, end: 0, children }];
  }
  if (!isScalar(value) || !value.range) return [];
  const quotes = value.type?.startsWith('QUOTE') ? 1 : 0;
  return [{ name, start: offset + value.range[0] + quotes, end: offset + value.range[1] - quotes }];
}

/** A page is dated by its meta tags, or else by its first time element. */
export function parseHtml(text: string): Table {
  const dates: Record<string, Node | undefined> = {};
  walkHtml(text, { decodeEntities: false }, (place) => ({
    onopentag(tag, { name, property, itemprop, content, datetime }) {
      const value = tag === 'time' ? datetime : PUBLISHED.test(name ?? property ?? itemprop ?? '') && content;
      if (!value) return;
      const start = text.indexOf(value, place.start());
      dates[tag] ??= { name: 'date', start, end: start + value.length };
    },
  }));

  const table = new Table(text, 'html');
  const body = { name: 'body', start: 0, end: text.length };
  const date = dates.meta ?? dates.time;
  addRecord(table, { ...body, children: date ? [body, date] : [body] });
  return table;
}

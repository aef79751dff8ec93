// XML with one element for each record, such as CNKI's NoteFirst export. A file with no such elements is one record.

import { Parser } from 'htmlparser2';
import { InputError } from '../../errors';
import { MAX_DEPTH, checkCount } from '../limits';
import { namesDate } from '../tables/column-names';
import { Table } from '../tables/table';
import { addRecord, findRecords, type Node } from './tree';

/** These divide a text and name no field: TEI's and JATS's, then PubMed's and EndNote's. */
const PART_OF_TEXT = /^(p|div|lg|sec|AbstractText|style)$/;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/dg;

interface Element {
  name: string;
  /** Of its content. */
  start: number;
  attributes: Node[];
  children: Node[];
  hasText: boolean;
}

export function parseXml(text: string, path: string): Table {
  const top: Element = { name: '', start: 0, attributes: [], children: [], hasText: false };
  const open = [top];
  let count = 0;
  /** A file that is cut short can end within a tag, which the parser then closes without having opened it. */
  let isWithinTag = false;
  const parser: Parser = new Parser(
    {
      onopentagname: () => void (isWithinTag = true),
      onopentag(name) {
        isWithinTag = false;
        checkCount('values', ++count);
        if (open.length > MAX_DEPTH) throw new InputError(`${path} is nested over ${MAX_DEPTH} deep.`);
        const attributes = attributesIn(text.slice(parser.startIndex, parser.endIndex), parser.startIndex);
        open.push({
          name: name.slice(name.lastIndexOf(':') + 1),
          start: parser.endIndex + 1,
          attributes,
          children: [],
          hasText: false,
        });
      },
      ontext: (data) => void (open[open.length - 1].hasText ||= /\S/.test(data)),
      onclosetag() {
        if (isWithinTag) return void (isWithinTag = false);
        const node = toNode(open.pop() ?? top, Math.min(parser.startIndex, text.length));
        open[open.length - 1].children.push(node);
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  const table = new Table(text, 'xml');
  parser.write(text);
  if (open.length > 1) {
    const { name, start } = open[open.length - 1];
    table.problems.push({
      offset: start,
      message: `<${name}> is never closed, so records may be missing or run together.`,
    });
  }
  parser.end();

  for (const record of top.children.flatMap(findRecords)) addRecord(table, record);
  return table;
}

function attributesIn(tag: string, offset: number): Node[] {
  return Array.from(tag.matchAll(ATTRIBUTE), ({ 1: name, indices }) => {
    const [start, end] = indices?.[2] ?? indices?.[3] ?? [0, 0];
    return { name, start: offset + start, end: offset + end };
  });
}

function toNode({ name, start, attributes, children, hasText }: Element, end: number): Node {
  const node = { name: PART_OF_TEXT.test(name) ? '' : name, start, end: Math.max(start, end) };
  const dates = attributes.filter((attribute) => namesDate(attribute.name));
  // TEI's <date when="1850-03-04">last Monday</date>
  if (namesDate(name) && dates.length > 0) return { ...dates[0], name };
  // Markup inside a text is part of that text.
  if (hasText || node.name === '')
    return dates.length > 0 ? { ...node, children: [...dates, { ...node, name: '' }] } : node;
  if (children.length > 0) return { ...node, children: [...dates, ...children] };
  return { ...node, start: attributes[0]?.start ?? start, children: attributes };
}

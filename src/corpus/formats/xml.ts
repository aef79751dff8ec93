// XML with one element for each record, such as CNKI's NoteFirst export. A file with no such elements is one record.

import { Parser } from 'htmlparser2';
import { InputError } from '../../errors';
import { namesDate } from '../tables/column-names';
import { Table } from '../tables/table';
import { MAX_DEPTH, addRecord, findRecords, type Node } from './tree';

/** These divide a text and name no field: TEI's and JATS's, then PubMed's and EndNote's. */
const PART_OF_TEXT = /^(p|div|lg|sec|front|back|AbstractText|style)$/;

export function parseXml(text: string, path: string): Table {
  const open = [{ name: '', start: 0, dates: [] as Node[], children: [] as Node[], hasText: false }];
  const innermost = () => open[open.length - 1];
  const parser: Parser = new Parser(
    {
      onopentag(tagName, attributes) {
        if (open.length > MAX_DEPTH) throw new InputError(`${path} is nested over ${MAX_DEPTH} deep.`);
        const name = tagName.replace(/.*:/, '');
        // Of the attributes, only a date is of use.
        const dates = Object.keys(attributes)
          .filter((key) => namesDate(key) && !namesDate(name))
          .map((key) => {
            const start = text.indexOf(attributes[key], text.indexOf(` ${key}`, parser.startIndex));
            return { name: key, start, end: start + attributes[key].length };
          });
        open.push({ name, start: parser.endIndex + 1, dates, children: [], hasText: false });
      },
      ontext: (data) => void (innermost().hasText ||= /\S/.test(data)),
      onclosetag() {
        const { name, start, dates, children, hasText } = innermost();
        open.pop();
        const node = { name: PART_OF_TEXT.test(name) ? '' : name, start, end: Math.max(start, parser.startIndex) };
        // Markup inside a text is part of that text.
        const isText = hasText || node.name === '';
        const inside = isText ? [{ ...node, name: '' }] : children;
        innermost().children.push(isText && dates.length === 0 ? node : { ...node, children: [...dates, ...inside] });
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(text);

  const table = new Table(text, 'xml');
  for (const record of open[0].children.flatMap(findRecords)) addRecord(table, record);
  return table;
}

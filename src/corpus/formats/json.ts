// JSON and JSON Lines.

import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../errors';
import { MAX_DEPTH, checkCount } from '../limits';
import { isBlank, positionFinder, splitLines } from '../lines';
import { Table } from '../tables/table';
import type { Span } from '../types';
import { addRecord, findRecords, type Node } from './tree';

const INVERTED_ABSTRACT = 'abstract_inverted_index';
const MAX_ABSTRACT_WORDS = 1e5;

export function parseJson(text: string, path: string): Table {
  const table = new Table(text, 'json');
  // Python writes NaN for a missing value. Values are read from the text itself, so a stand-in changes none.
  const content = text.replace(/(?:NaN|Infinity)(?=\s*[,}\]])/g, (name) => '1'.repeat(name.length));
  const lines = /^\s*\[/.test(content) ? [] : splitLines(content).filter((line) => !isBlank(content, line));

  if (lines.length > 1 && lines.slice(0, 2).some((line) => isObjectLine(content, line))) {
    checkCount('records', lines.length);
    for (const line of lines) {
      const { values, fault } = parse(content, line);
      for (const value of values) addRecord(table, value);
      if (fault) table.problems.push({ offset: line.start, message: `Skipped: ${fault.message}.` });
    }
    return table;
  }

  const { values, fault } = parse(content, { start: 0, end: content.length });
  if (fault) throw new InputError(`${path}, line ${positionFinder(text)(fault.offset).line}: ${fault.message}.`);
  for (const record of /^\s*\{/.test(content) ? findRecords(values[0]) : values) addRecord(table, record);
  return table;
}

function isObjectLine(content: string, line: Span): boolean {
  return content[line.start] === '{' && !parse(content, line).fault;
}

class Fault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** `values` are the items of a list at the top, or else the one value there. */
function parse(content: string, span: Span): { values: Node[]; fault?: Fault } {
  const top: Node = { name: '', ...span, children: [] };
  /** The objects and lists that are open. A list's items go to the object around it, under the list's name. */
  const open: { node: Node; name: string; isList: boolean; key?: Span }[] = [{ node: top, name: '', isList: false }];
  const innermost = () => open[open.length - 1];
  let count = 0;
  const add = (start: number, end: number, children?: Node[]) => {
    checkCount('values', ++count);
    const node = { name: innermost().name, start: span.start + start, end: span.start + end, children };
    innermost().node.children?.push(node);
    return node;
  };
  const enter = (entry: (typeof open)[number], offset: number) => {
    if (open.push(entry) > MAX_DEPTH) throw new Fault(`this is nested over ${MAX_DEPTH} deep`, span.start + offset);
  };
  try {
    visit(
      content.slice(span.start, span.end),
      {
        onObjectBegin: (offset) => enter({ node: add(offset, offset, []), name: '', isList: false }, offset),
        onObjectProperty(name, offset, length) {
          innermost().name = name;
          innermost().key = { start: span.start + offset + 1, end: span.start + offset + length - 1 };
        },
        onObjectEnd(offset) {
          const { node } = innermost();
          node.end = span.start + offset + 1;
          // OpenAlex gives each word of an abstract with its places in it.
          if (node.name === INVERTED_ABSTRACT)
            Object.assign(node, { name: 'abstract', children: node.children?.filter(Boolean) });
          open.pop();
        },
        onArrayBegin(offset) {
          // A list of lists at the top is a list of rows.
          const isRow = innermost().isList && innermost().node === top;
          enter(
            { node: isRow ? add(offset, offset, []) : innermost().node, name: innermost().name, isList: true },
            offset,
          );
        },
        onArrayEnd() {
          const { node } = open.pop() ?? innermost();
          if (node !== innermost().node) node.children?.forEach((cell, at) => (cell.name = `column ${at + 1}`));
        },
        onLiteralValue(value, offset, length) {
          const { node, key } = open[open.length - 2] ?? {};
          if (node?.name === INVERTED_ABSTRACT && node.children && key && Number(value) < MAX_ABSTRACT_WORDS) {
            node.children[Number(value)] = { name: '', ...key };
            return;
          }
          const quotes = typeof value === 'string' ? 1 : 0;
          add(offset + quotes, value === null ? offset : offset + length - quotes);
        },
        onError(error, offset) {
          throw new Fault(`this is not valid JSON (${printParseErrorCode(error)})`, span.start + offset);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof Fault) return { values: [], fault: error };
    throw error;
  }
  return { values: top.children ?? [] };
}

// BibTeX. The libraries for it give values without their places, and places are what links need.

import { InputError } from '../../errors';
import { Unreadable } from '../limits';
import { positionFinder } from '../lines';
import { Table } from '../tables/table';
import type { Span } from '../types';

const ENTRY = /@\s*(\w+)\s*[{(]/g;
const KEY = /[^,={}]{0,500}(?:,|(?=\}))/y;
const GAP = /[\s,]+|%.*/y;
const FIELD = /([\w:.+-]+)\s*=\s*/y;
/** A brace with another field after it is one too many. */
const END_OF_ENTRY = /[})](?![\s,]*[\w-]+\s*=)|(?=@)|$/y;
const REST_OF_LINE = /.+/y;
const BARE_VALUE = /[^\s,#})]*/y;
const CONCATENATION = /\s*#\s*/y;
const USED = /^(title|abstract|year|month|day|date|journal|journaltitle|booktitle|type|language)$/;
/** Abbreviations that are made of each other can double a text again and again. */
const MAX_GROWTH = 20;

export function looksLikeBibtex(text: string): boolean {
  return /^@\w+\s*\{[^,={}]*,\s*[\w-]+\s*=/m.test(text.slice(0, 2000));
}

export function parseBibtex(text: string, path: string): Table {
  const table = new Table(text, 'bibtex');
  const abbreviations = new Map<string, Span[]>();
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };

  const closingOf = (start: number) => {
    const end = closing(text, start);
    if (end < 0) throw new InputError(`${path}, line ${positionFinder(text)(start).line}: a brace is not closed.`);
    return end;
  };
  const takeField = () => {
    for (;;) {
      while (take(GAP));
      const field = take(FIELD);
      if (field || take(END_OF_ENTRY)) return field;
      table.problems.push({
        offset: at,
        message: 'Skipped: the rest of this line is no field. Check its braces and quotes.',
      });
      take(REST_OF_LINE);
    }
  };
  let room = MAX_GROWTH * text.length;
  const takeValue = () => {
    const value: Span[] = [];
    do {
      for (const piece of takePiece()) {
        value.push(piece);
        room -= piece.end - piece.start + 1;
      }
      if (room < 0) throw new Unreadable(`its @string abbreviations make it over ${MAX_GROWTH} times as long`);
    } while (take(CONCATENATION));
    return value;
  };
  const takePiece = (): Span[] => {
    const start = at;
    if (text[start] !== '{' && text[start] !== '"') {
      return abbreviations.get(take(BARE_VALUE)?.[0].toLowerCase() ?? '') ?? [{ start, end: at }];
    }
    const end = closingOf(start);
    at = end + 1;
    return [{ start: start + 1, end }];
  };

  for (let entry; (entry = take(ENTRY));) {
    const type = entry[1].toLowerCase();
    if (type === 'comment' || type === 'preamble') {
      if (text[at - 1] === '{') at = closingOf(at - 1);
      continue;
    }
    const row = type === 'string' ? -1 : (take(KEY), table.addRow(entry.index));
    for (let field; (field = takeField());) {
      const name = field[1].toLowerCase();
      const value = takeValue();
      if (row < 0) {
        abbreviations.set(name, value);
        continue;
      }
      const column = table.column(name);
      column.obscure = !USED.test(name);
      for (const piece of value) column.add(row, piece);
    }
  }
  return table;
}

/** Where the brace or quote at `start` is closed, or −1. */
function closing(text: string, start: number): number {
  const closer = text[start] === '"' ? '"' : '}';
  let depth = 0;
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (depth === 0 && text[at] === closer) return at;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
  }
  return -1;
}

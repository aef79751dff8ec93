// BibTeX. The libraries for it give values without their places, and places are what links need.

import { InputError } from '../../errors';
import { positionFinder } from '../lines';
import { Table } from '../tables/table';
import type { Span } from '../types';

const ENTRY = /@\s*(\w+)\s*[{(]/g;
const KEY = /[^,={}]*,/y;
const FIELD = /(?:[\s,]|%.*)*([\w:.+-]+)\s*=\s*/y;
const BARE_VALUE = /[^\s,#})]*/y;
const CONCATENATION = /\s*#\s*/y;
const USED = /^(title|abstract|year|month|day|date|journal|journaltitle|booktitle|type|language)$/;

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

  const takePiece = (): Span[] => {
    const start = at;
    if (text[start] !== '{' && text[start] !== '"') {
      return abbreviations.get(take(BARE_VALUE)?.[0].toLowerCase() ?? '') ?? [{ start, end: at }];
    }
    const end = closing(text, start);
    if (end < 0) throw new InputError(`${path}, line ${positionFinder(text)(start).line}: a brace is not closed.`);
    at = end + 1;
    return [{ start: start + 1, end }];
  };

  for (let entry; (entry = take(ENTRY));) {
    const type = entry[1].toLowerCase();
    if (type === 'comment' || type === 'preamble') {
      at = Math.max(at, closing(text, at - 1));
      continue;
    }
    const row = type === 'string' ? -1 : (take(KEY), table.addRow(entry.index));
    for (let field; (field = take(FIELD));) {
      const name = field[1].toLowerCase();
      const value = [...takePiece()];
      while (take(CONCATENATION)) value.push(...takePiece());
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

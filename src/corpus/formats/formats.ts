// The formats, by the endings of their files' names.

import { posix } from 'node:path';
import { InputError } from '../../errors';
import type { Table } from '../tables/table';
import type { Syntax } from '../types';
import { looksLikeBibtex, parseBibtex } from './bibtex';
import { looksDelimited, parseDelimited } from './delimited';
import { parseJson } from './json';
import { parseFrontMatter, parseHtml } from './pages';
import { pdfText } from './pdf';
import { parseTagged } from './tagged';
import { wordText } from './word';
import { parseWorkbookText, workbookText } from './workbook';
import { parseXml } from './xml';

export interface Format {
  endings: string;
  /** A file is one document, or else it has rows or entries. */
  holds: 'document' | 'rows';
  /** Gives text to stand in for a binary file: spans are of it, and links open a read-only view of it. */
  extract?(bytes: Buffer): Promise<string>;
  /** Gives nothing for a file without fields, which is then one stretch of text in this syntax. */
  parse?(text: string, path: string): Table | undefined;
  syntax?: Syntax;
}

/** Databases export nearly everything as .txt, so what is in the file decides. */
function parseByContent(text: string, path: string): Table | undefined {
  if (/^Scopus\s+EXPORT DATE/.test(text.slice(0, 50))) {
    throw new InputError(`${path} is Scopus's plain text, which does not mark its fields. Export CSV, RIS or BibTeX.`);
  }
  if (looksLikeBibtex(text)) return parseBibtex(text, path);
  if (/^\s*(\[\s*)?\{\s*"[^"]*"\s*:/.test(text.slice(0, 200))) return parseJson(text, path);
  if (text.startsWith('<?xml')) return parseXml(text, path);
  return parseTagged(text) ?? parseFrontMatter(text) ?? (looksDelimited(text) ? parseDelimited(text, path) : undefined);
}

const PLAIN_TEXT: Format = { endings: 'txt text', holds: 'document', parse: parseByContent };

const FORMATS: Format[] = [
  PLAIN_TEXT,
  { endings: 'md markdown mdx qmd rmd', holds: 'document', parse: parseFrontMatter, syntax: 'markdown' },
  { endings: 'html htm xhtml', holds: 'document', parse: parseHtml },
  { endings: 'docx', holds: 'document', extract: wordText },
  { endings: 'pdf', holds: 'document', extract: pdfText, syntax: 'pdf' },
  { endings: 'csv tsv tab', holds: 'rows', parse: parseDelimited },
  { endings: 'xlsx xlsm', holds: 'rows', extract: workbookText, parse: parseWorkbookText },
  { endings: 'json jsonl ndjson', holds: 'rows', parse: parseJson },
  { endings: 'xml', holds: 'rows', parse: parseXml },
  { endings: 'bib bibtex', holds: 'rows', parse: parseBibtex },
  { endings: 'ris nbib medline ciw isi enw', holds: 'rows', parse: parseByContent },
  // NoteExpress shares this ending with Pajek's networks, which are no tables.
  { endings: 'net', holds: 'rows', parse: parseTagged },
];
const BY_ENDING = new Map(FORMATS.flatMap((format) => format.endings.split(' ').map((each) => [`.${each}`, format])));

export function knownFormat(path: string): Format | undefined {
  return BY_ENDING.get(posix.extname(path).toLowerCase());
}

export function formatOf(path: string): Format {
  return knownFormat(path) ?? PLAIN_TEXT;
}

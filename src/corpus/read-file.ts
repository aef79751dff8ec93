// From one file to its records.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, isInputError } from '../errors';
import { formatOf } from './formats/formats';
import { dateLines } from './layout/dated-lines';
import { parseTimestampFile } from './layout/timestamp-file';
import { Unreadable, checkCount } from './limits';
import { isBlank, splitLines } from './lines';
import { outlineOf, recordsOf } from './tables/table-records';
import { checksumOf, readTextFile, type DecodedFile } from './text-file';
import type { CorpusFile, FileContent, ReadingOptions, Span } from './types';

/** In place of an encoding, for text that was extracted from a binary file. */
const EXTRACTED = 'extracted';

/** The text that a file's spans are in. */
export async function sourceText(path: string, encoding?: string): Promise<DecodedFile> {
  const format = formatOf(path);
  if (!format.extract) return readTextFile(path, encoding);
  const text = await format.extract(readFileSync(path)).catch((error: Error) => {
    throw new Unreadable(reasonFor(error), path);
  });
  return { text, encoding: EXTRACTED, checksum: checksumOf(path) };
}

function reasonFor(error: Error): string {
  if (error instanceof Unreadable) return error.reason;
  if (error.name === 'PasswordException') return 'it has a password';
  // The libraries recurse, one of them for every piece of a long sheet.
  if (error.message.includes('call stack')) return 'it is too large or too deeply nested, so save it as CSV or text';
  return 'it is damaged, has a password, or is another format';
}

export async function readFile(root: string, file: CorpusFile, options: ReadingOptions): Promise<FileContent> {
  const { path } = file;
  let source: DecodedFile | undefined;
  try {
    source = await sourceText(join(root, path), options.encoding);
    return contentOf(root, file, source, options);
  } catch (error) {
    if (!(error instanceof Unreadable)) {
      throw source || isInputError(error) ? error : new InputError(`${path}: ${(error as Error).message}.`);
    }
    const { encoding, checksum } = source ?? { encoding: EXTRACTED, checksum: checksumOf(join(root, path)) };
    const problems = [{ file: path, line: 1, message: `Skipped: ${error.reason}.` }];
    return { ...prose(path, { text: '', encoding, checksum }, []), problems };
  }
}

function contentOf(root: string, file: CorpusFile, source: DecodedFile, options: ReadingOptions): FileContent {
  const { path, alone, stamps } = file;
  const { text, encoding, checksum } = source;
  const format = formatOf(path);
  if (stamps) {
    const stampFile = parseTimestampFile(stamps.path, readTextFile(join(root, stamps.path), options.encoding).text);
    return { ...source, ...dateLines(stampFile, path, text) };
  }
  if (!format.extract && isBinary(text))
    throw new Unreadable('this is not a text file, or needs its "encoding" in topics.json');
  if (!/\S/.test(text))
    throw new Unreadable(
      format.syntax === 'pdf' ? 'it has no text, as a scan has none before OCR' : 'the file is empty',
    );

  const table = format.parse?.(text, path);
  if (table)
    return { ...recordsOf(path, table, outlineOf(path, table, options.columns, { alone })), encoding, checksum };
  if (format.holds === 'rows') throw new Unreadable('it has none of the tags of a RIS, PubMed or other export');
  return prose(path, source, (alone && !format.extract && listedDocuments(text)) || [{ start: 0, end: text.length }]);
}

function prose(path: string, { text, encoding, checksum }: DecodedFile, spans: Span[]): FileContent {
  checkCount('records', spans.length);
  const syntax = formatOf(path).syntax ?? 'plain';
  return {
    text,
    encoding,
    checksum,
    syntax,
    records: spans.map((span) => [span]),
    dates: [],
    facets: [],
    problems: [],
  };
}

/** Text from a database or from OCR has a stray zero now and then. */
function isBinary(text: string): boolean {
  return text.slice(0, 2000).split('\0').length > 3;
}

/** A corpus of one file has a document on each line, unless blank lines set it in paragraphs as prose is. */
function listedDocuments(text: string): Span[] | undefined {
  const lines = splitLines(text);
  const filled = lines.filter((line) => !isBlank(text, line));
  return filled.length > 0.95 * lines.length ? filled : undefined;
}

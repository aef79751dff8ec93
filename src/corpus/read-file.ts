// From one file to its records.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, isInputError } from '../errors';
import { formatOf } from './formats/formats';
import { dateLines } from './layout/dated-lines';
import { parseTimestampFile } from './layout/timestamp-file';
import { isBlank, splitLines } from './lines';
import { outlineOf, recordsOf } from './tables/table-records';
import { checksumOf, readTextFile, type DecodedFile } from './text-file';
import type { CorpusFile, FileContent, ReadingOptions, Span } from './types';

/** In place of an encoding, for text that was extracted from a binary file. */
export const EXTRACTED = 'extracted';

/** The text that a file's spans are in. */
export async function sourceText(path: string, encoding?: string): Promise<DecodedFile> {
  const format = formatOf(path);
  if (!format.extract) return readTextFile(path, encoding);
  const text = await format.extract(readFileSync(path)).catch(({ name }: Error) => {
    const cause = name === 'PasswordException' ? 'has a password' : 'is damaged, has a password, or is another format';
    throw new UnreadableFile(path, `it ${cause}`);
  });
  return { text, encoding: EXTRACTED, checksum: checksumOf(path) };
}

class UnreadableFile extends InputError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`${path} cannot be read: ${reason}.`);
  }
}

export async function readFile(
  root: string,
  { path, alone, stamps }: CorpusFile,
  options: ReadingOptions,
): Promise<FileContent> {
  const format = formatOf(path);
  const nothing = { syntax: format.syntax ?? 'plain', records: [], dates: [], facets: [], problems: [] };
  const skip = (reason: string, encoding = EXTRACTED): FileContent => {
    const problems = [{ file: path, line: 1, message: `Skipped: ${reason}.` }];
    return { ...nothing, text: '', encoding, checksum: checksumOf(join(root, path)), problems };
  };

  const source = await sourceText(join(root, path), options.encoding).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return error;
    throw isInputError(error) ? error : new InputError(`${path}: ${(error as Error).message}.`);
  });
  if (source instanceof UnreadableFile) return skip(source.reason);
  const { text, encoding, checksum } = source;
  if (stamps) {
    const stampFile = parseTimestampFile(stamps.path, readTextFile(join(root, stamps.path), options.encoding).text);
    return { ...source, ...dateLines(stampFile, path, text) };
  }
  if (!format.extract && isBinary(text))
    return skip('this is not a text file, or needs its "encoding" in topics.json', encoding);
  if (!/\S/.test(text)) {
    return skip(
      format.syntax === 'pdf' ? 'it has no text, as a scan has none before OCR' : 'the file is empty',
      encoding,
    );
  }

  const table = format.parse?.(text, path);
  if (table)
    return { ...recordsOf(path, table, outlineOf(path, table, options.columns, { alone })), encoding, checksum };
  if (format.holds === 'rows') return skip('it has none of the tags of a RIS, PubMed or other export', encoding);
  const spans = (alone && !format.extract && listedDocuments(text)) || [{ start: 0, end: text.length }];
  return { ...nothing, ...source, records: spans.map((span) => [span]) };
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

// From a run back to the text. A run holds places, not text, so passages are read from the files as they are now.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { topDocuments } from '../analysis/top-documents';
import { formatPeriod } from '../corpus/dates/period';
import { fingerprint } from '../corpus/fingerprint';
import { formatOf } from '../corpus/formats/formats';
import { positionFinder } from '../corpus/lines';
import { clean } from '../corpus/markup/clean';
import { sourceText } from '../corpus/read-file';
import { statusOf } from '../corpus/text-file';
import type { Span } from '../corpus/types';
import { InputError } from '../errors';
import type { PassageView } from '../protocol/views';
import type { SourceLocation } from '../protocol/worker-api';
import { Cached } from '../store/cache';
import type { Run, SourceFile } from '../store/run';

/** A table is one large file, and every click asks for it again. */
let lastRead: { key: string; text: string } | undefined;

/** The text that a file's spans are in. It is empty if the file has gone. */
export async function textOf(root: string, { path, encoding }: Omit<SourceFile, 'syntax'>): Promise<string> {
  const fullPath = join(root, path);
  if (!existsSync(fullPath)) return '';
  const { version } = statusOf(fullPath);
  const key = `${fullPath} ${version} ${encoding}`;
  if (lastRead?.key === key) return lastRead.text;

  const cache = formatOf(path).extract && new Cached<string>(root, `text of ${path}`, version);
  const cached = cache?.read();
  const text = cached ?? (await sourceText(fullPath, encoding)).text;
  if (cached === undefined) await cache?.write(text);
  lastRead = { key, text };
  return text;
}

export async function passagesOf(run: Run, topicId: number, limit: number): Promise<PassageView[]> {
  const { files, documents, tokens, dates, facets } = run.corpus;
  const views: PassageView[] = [];
  for (const document of topDocuments(tokens, run.model, limit)[topicId - 1] ?? []) {
    const file = files[documents.files[document]];
    const text = await textOf(run.root, file);
    const all = range(tokens.documentStarts, document);
    const own = all.filter((token) => run.model.topics[token] === topicId - 1);
    const marked = own.map((token) => ({
      start: tokens.offsets[token],
      end: tokens.offsets[token] + tokens.lengths[token],
    }));
    const date = documents.dates[document];
    const record = documents.records[document];
    views.push({
      document,
      place: `${file.path}:${documents.lines[document]}`,
      date: date < 0 ? null : formatPeriod(dates[date]),
      facets: facets.flatMap(({ name, values, codes }) =>
        codes[record] < 0 ? [] : { name, value: values[codes[record]] },
      ),
      share: own.length / all.length,
      parts: partsIn(run, document, text)?.map((part) => cutAtWords(text, part, file, marked)) ?? null,
    });
  }
  return views;
}

/** A part as a reader sees it, cut so that every second piece is one of the words. */
function cutAtWords(text: string, part: Span, { syntax }: SourceFile, words: Span[]): string[] {
  const excerpt = clean(text, part, syntax);
  const inside = words.filter(({ start }) => start >= part.start && start < part.end).map((word) => excerpt.find(word));
  const cuts = [0, ...inside.flatMap(({ start, end }) => [start, end]), excerpt.text.length];
  return cuts.slice(1).map((cut, index) => excerpt.text.slice(cuts[index], cut));
}

export async function locate(run: Run, document: number): Promise<SourceLocation> {
  const { files, documents } = run.corpus;
  const file = files[documents.files[document]];
  const source = { root: run.root, path: file.path, encoding: file.encoding };
  if (!existsSync(join(run.root, file.path))) {
    throw new InputError(`${join(run.root, file.path)} has been moved or deleted since the fit.`);
  }
  const text = await textOf(run.root, file);
  const positionOf = positionFinder(text);
  const parts = partsIn(run, document, text)?.map(({ start, end }) => {
    return { start: positionOf(start), end: positionOf(end), text: text.slice(start, end) };
  });
  return { ...source, parts: parts ?? null };
}

function range(starts: Uint32Array, index: number): number[] {
  return Array.from({ length: starts[index + 1] - starts[index] }, (_, step) => starts[index] + step);
}

/** Undefined if the file no longer has the document there. */
function partsIn({ corpus: { documents } }: Run, document: number, text: string): Span[] | undefined {
  const { starts, ends } = documents.parts;
  const parts = range(documents.firstParts, document).map((part) => ({ start: starts[part], end: ends[part] }));
  return fingerprint(text, parts) === documents.fingerprints[document] ? parts : undefined;
}

// Documents as a reader sees them, with their words' topics.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatPeriod } from '../../corpus/dates/period';
import { clean } from '../../corpus/markup/clean';
import type { Span } from '../../corpus/types';
import { InputError } from '../../errors';
import type { Context, PassageView, Piece } from '../../protocol/views';
import type { SourceLocation } from '../../protocol/worker-api';
import type { RunIndex } from './run-index';
import type { CurrentFile, SourceFiles } from './source-files';

const CONTEXT_CHARACTERS = 90;
/** What a cut leaves of one that takes two code units. */
const HALF_CHARACTER = /\p{Surrogate}/gu;

export function tokensOf({ corpus }: RunIndex, document: number): number[] {
  const [start, end] = corpus.tokens.documentStarts.subarray(document, document + 2);
  return Array.from({ length: end - start }, (_, step) => start + step);
}

function headingOf({ corpus }: RunIndex, file: CurrentFile, document: number) {
  const shift = file.shiftOf(document);
  const line =
    shift === undefined
      ? corpus.documents.lines[document]
      : file.positionOf(file.partsOf(document, shift)[0].start).line;
  const date = corpus.documents.dates[document];
  return { document, place: `${file.source.path}:${line}`, date: date < 0 ? null : formatPeriod(corpus.dates[date]) };
}

/** Marks the words of one topic, or of all. */
export function passageOf(
  index: RunIndex,
  file: CurrentFile,
  document: number,
  share: number,
  topic?: number,
): PassageView {
  const { facets, documents } = index.corpus;
  const record = documents.records[document];
  const marked = tokensOf(index, document).filter(
    (token) => topic === undefined || index.model.topics[token] === topic,
  );
  return {
    ...headingOf(index, file, document),
    facets: facets.flatMap(({ name, values, codes }) =>
      codes[record] < 0 ? [] : { name, value: values[codes[record]] },
    ),
    share,
    parts: piecesOf(index, file, document, marked),
  };
}

function piecesOf(index: RunIndex, file: CurrentFile, document: number, marked: number[]): Piece[][] | null {
  const shift = file.shiftOf(document);
  if (shift === undefined) return null;
  return file.partsOf(document, shift).map((part) => {
    const excerpt = clean(file.text, part, file.source.syntax);
    const pieces: Piece[] = [];
    let done = 0;
    for (const token of marked) {
      const span = file.spanOf(token, shift);
      if (span.start < part.start || span.start >= part.end) continue;
      const { start, end } = excerpt.find(span);
      pieces.push(excerpt.text.slice(done, start), {
        text: excerpt.text.slice(start, end),
        topic: index.model.topics[token] + 1,
      });
      done = end;
    }
    return [...pieces, excerpt.text.slice(done)];
  });
}

export function contextOf(index: RunIndex, file: CurrentFile, document: number, token: number): Context {
  const pieces = piecesOf(index, file, document, [token])?.flatMap((part) => [...part, ' ']);
  const at = pieces?.findIndex((piece) => typeof piece !== 'string') ?? -1;
  const joined = (some: Piece[]) =>
    some
      .map((piece) => (typeof piece === 'string' ? piece : piece.text))
      .join('')
      .replace(/\s+/g, ' ');
  const text: Context['text'] = pieces
    ? [
        joined(pieces.slice(0, at)).slice(-CONTEXT_CHARACTERS).replace(HALF_CHARACTER, ''),
        joined([pieces[at]]),
        joined(pieces.slice(at + 1))
          .slice(0, CONTEXT_CHARACTERS)
          .replace(HALF_CHARACTER, ''),
      ]
    : null;
  return { ...headingOf(index, file, document), token, topic: index.model.topics[token] + 1, text };
}

/** Where a document now is, or one token of it. */
export async function locate(
  index: RunIndex,
  files: SourceFiles,
  document: number,
  token?: number,
  unsaved?: string,
): Promise<SourceLocation> {
  const file = await files.open(index.corpus.documents.files[document], unsaved);
  const { root } = index.run;
  const { path, encoding } = file.source;
  if (!existsSync(join(root, path)))
    throw new InputError(`${join(root, path)} has been moved or deleted since the fit.`);
  const shift = file.shiftOf(document);
  const spans: Span[] | undefined =
    shift === undefined ? undefined : token === undefined ? file.partsOf(document, shift) : [file.spanOf(token, shift)];
  return {
    root,
    path,
    encoding,
    parts: spans?.map(({ start, end }) => ({ start: file.positionOf(start), end: file.positionOf(end) })) ?? null,
  };
}

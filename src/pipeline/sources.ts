// From a run back to the text. A run holds places, not text, so passages are read from the files as they are now.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { topDocuments } from '../analysis/top-documents';
import { formatPeriod } from '../corpus/dates/period';
import { positionFinder } from '../corpus/lines';
import { readTextFile } from '../corpus/text-file';
import { InputError } from '../errors';
import type { PassageView } from '../protocol/views';
import type { SourceLocation } from '../protocol/worker-api';
import type { Run } from '../store/run';
import { fingerprint } from '../text/fingerprint';

export function passagesOf(run: Run, topicId: number, limit: number): PassageView[] {
  const { corpus, model } = run;
  const { documents, tokens } = corpus;
  const texts = new Map<string, string>();
  const textOf = (file: string) => {
    const path = join(run.root, file);
    if (!texts.has(file)) texts.set(file, existsSync(path) ? readTextFile(path).text : '');
    return texts.get(file) ?? '';
  };

  return (topDocuments(tokens, model, limit)[topicId - 1] ?? []).map((document) => {
    const file = corpus.files[documents.files[document]];
    const text = textOf(file);
    const all = tokensOf(run, document);
    const own = all.filter((token) => model.topics[token] === topicId - 1);
    const wordEdges = own.flatMap((token) => [tokens.offsets[token], tokens.offsets[token] + tokens.lengths[token]]);
    const cuts = [documents.starts[document], ...wordEdges, documents.ends[document]];
    const date = documents.dates[document];
    return {
      document,
      place: `${file}:${documents.lines[document]}`,
      date: date < 0 ? null : formatPeriod(corpus.dates[date]),
      share: own.length / all.length,
      pieces: isInPlace(run, document, text) ? cuts.slice(1).map((cut, index) => text.slice(cuts[index], cut)) : null,
    };
  });
}

export function locate(run: Run, document: number): SourceLocation {
  const { files, documents } = run.corpus;
  const path = join(run.root, files[documents.files[document]]);
  if (!existsSync(path)) throw new InputError(`${path} has been moved or deleted since the fit.`);
  const { text, encoding } = readTextFile(path);
  if (!isInPlace(run, document, text)) return { path, encoding, passage: null };

  const [start, end] = [documents.starts[document], documents.ends[document]];
  const positionOf = positionFinder(text);
  return { path, encoding, passage: { start: positionOf(start), end: positionOf(end), text: text.slice(start, end) } };
}

function tokensOf({ corpus }: Run, document: number): number[] {
  const [start, end] = corpus.tokens.documentStarts.subarray(document, document + 2);
  return Array.from({ length: end - start }, (_, index) => start + index);
}

function isInPlace({ corpus: { documents } }: Run, document: number, text: string): boolean {
  return (
    fingerprint(text, documents.starts[document], documents.ends[document]) >>> 0 === documents.fingerprints[document]
  );
}

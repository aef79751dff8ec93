// What a text editor needs to colour a file by topic. A file can have millions of tokens, so it gets those in sight.

import { placeOfHighest } from '../../analysis/sums';
import type { Position } from '../../corpus/lines';
import type { Colouring, TextRange } from '../../protocol/worker-api';
import { tokensOf } from './passages';
import type { RunIndex } from './run-index';
import type { CurrentFile } from './source-files';

const MAX_TOKENS = 6000;
const MAX_MARKS = 400;
/** A passage with less of a topic gets no mark in the ruler. */
const MIN_MARKED_SHARE = 0.2;
/** Of each document in a file, only the nearby is searched, and after so many failures in a row, nothing. */
const REACH = 50_000;
const MAX_MISSES = 20;
/** A long insertion moves all that follows out of reach, so a few documents are looked for in the whole file. */
const FAR_SEARCHES = 3;

const isBefore = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.column < b.column);

interface Placed extends TextRange {
  document: number;
  shift: number;
}

const placements = new WeakMap<CurrentFile, Placed[]>();

/** The file's documents that are still there. */
function placedIn(file: CurrentFile): Placed[] {
  const placed = placements.get(file) ?? [];
  if (placements.has(file)) return placed;
  let farSearches = FAR_SEARCHES;
  for (let document = file.documents.start, misses = 0; document < file.documents.end; document++) {
    const shift =
      file.shiftOf(document, misses < MAX_MISSES ? REACH : 0) ??
      (farSearches-- > 0 ? file.shiftOf(document) : undefined);
    misses = shift === undefined ? misses + 1 : 0;
    if (shift === undefined) continue;
    const edges = file.partsOf(document, shift).flatMap(({ start, end }) => [start, end]);
    placed.push({
      document,
      shift,
      start: file.positionOf(Math.min(...edges)),
      end: file.positionOf(Math.max(...edges)),
    });
  }
  placements.set(file, placed);
  return placed;
}

/** Tokens are of all topics, since any can be pointed at. Marks are for one topic, or for each passage's main one. */
export function colouringOf(index: RunIndex, file: CurrentFile, inSight: TextRange, topic: number | null): Colouring {
  const placed = placedIn(file);
  const { words, vocabulary } = index.corpus.tokens;
  const tokens: Colouring['tokens'] = [];
  for (const { document, shift, start, end } of placed) {
    if (isBefore(end, inSight.start) || isBefore(inSight.end, start) || tokens.length > MAX_TOKENS) continue;
    for (const token of tokensOf(index, document)) {
      const span = file.spanOf(token, shift);
      const range = { start: file.positionOf(span.start), end: file.positionOf(span.end) };
      tokens.push({ ...range, topic: index.model.topics[token] + 1, word: vocabulary[words[token]] });
    }
  }

  const mixtures = index.mixtures();
  const shareOf = (document: number, wanted: number) =>
    mixtures.countIn(document, wanted) / mixtures.lengthOf(document);
  const candidates =
    topic === null ? placed : placed.filter(({ document }) => shareOf(document, topic) >= MIN_MARKED_SHARE);
  const marks = candidates
    .filter((_, at) => at % Math.ceil(candidates.length / MAX_MARKS) === 0)
    .map(({ document, start, end }) => ({
      start,
      end,
      topic: (topic ?? placeOfHighest(mixtures.sharesOf(document))) + 1,
    }));
  return { tokens, marks };
}

export function documentAt(file: CurrentFile, position: Position): number | null {
  const placed = placedIn(file);
  const inside = placed.find(({ start, end }) => !isBefore(position, start) && !isBefore(end, position));
  // A row's other cells are part of it too.
  return (
    (inside ?? placed.find(({ start, end }) => start.line <= position.line && position.line <= end.line))?.document ??
    null
  );
}

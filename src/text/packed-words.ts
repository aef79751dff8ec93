// A file's words as they are cached: six bytes each, stopwords and all.
//
// places[i] holds, from its lowest bit: whether word i follows the last within a phrase (1 bit), how far it starts
// from the last one's end (7 bits), and its length in the file (8 bits). Entries with id 0 bridge longer distances.

import { GrowingColumns } from '../growing-columns';
import type { LetterRuns } from './letter-runs';
import { MAX_TOKEN_LENGTH, type WordStream } from './tokens';

export interface PackedWords {
  ids: Uint32Array;
  places: Uint16Array;
}

/** Text that knows where in its file each character starts, and where the one before an index ends. */
export interface PlacedText {
  /** It is as the file has it, so that every place is the same distance from its own. */
  isVerbatim: boolean;
  startOf(index: number): number;
  endOf(index: number): number;
}

const MAX_DISTANCE = 127;

export class WordPacker {
  private readonly packed = new GrowingColumns<PackedWords>(
    { ids: new Uint32Array(), places: new Uint16Array() },
    2 ** 22,
  );

  /**
   * Packs the words from `first` up to `last`, which are `shift` further along than in `placed`. Distances count from
   * `offset` in the file. Returns the number of entries.
   */
  add(
    words: LetterRuns['columns'],
    first: number,
    last: number,
    placed: PlacedText,
    shift: number,
    offset: number,
  ): number {
    const { ids: wordIds, starts, ends, follows } = words;
    const bridges = (placed.endOf(ends[last - 1] - shift) - offset) / MAX_DISTANCE;
    const { ids, places } = this.packed.reserve(last - first + Math.ceil(bridges));
    const { isVerbatim } = placed;
    const moved = placed.startOf(0) - shift;
    let count = this.packed.length;
    for (let word = first, position = offset; word < last; word++) {
      const start = isVerbatim ? starts[word] + moved : placed.startOf(starts[word] - shift);
      const end = isVerbatim ? ends[word] + moved : placed.endOf(ends[word] - shift);
      // One entity can stand for two words, which then cannot both have a place.
      if (end - start > MAX_TOKEN_LENGTH || start < position) continue;
      for (; start - position > MAX_DISTANCE; position += MAX_DISTANCE) {
        ids[count] = 0;
        places[count++] = MAX_DISTANCE << 1;
      }
      ids[count] = wordIds[word];
      places[count++] = ((end - start) << 8) | ((start - position) << 1) | follows[word];
      position = end;
    }
    const added = count - this.packed.length;
    this.packed.length = count;
    return added;
  }

  take(): PackedWords {
    return this.packed.take();
  }
}

/** A stretch of packed words, whose first distance counts from `start`. `idOf` gives each id's place in a vocabulary. */
export interface PackedPart {
  packed: PackedWords;
  idOf: Uint32Array;
  first: number;
  count: number;
  start: number;
}

/** Writes the part's tokens into the stream from `at` on, as `mapWords` would leave them, and returns where they end. */
export function unpack(
  { packed, idOf, first, count, start }: PackedPart,
  stream: WordStream,
  at: number,
  newIds: Int32Array,
): number {
  const { ids, places } = packed;
  const { words, offsets, lengths, follows } = stream;
  let token = at;
  for (let entry = first, position = start, lastKept = 0; entry < first + count; entry++) {
    const place = places[entry];
    const word = newIds[idOf[ids[entry]]];
    position += (place >> 1) & MAX_DISTANCE;
    words[token] = word;
    offsets[token] = position;
    lengths[token] = place >> 8;
    follows[token] = place & lastKept;
    position += place >> 8;
    lastKept = ~word >>> 31;
    token += lastKept;
  }
  return token;
}

/** The words of a document, or a sample of them if there are more than `limit`. */
export function wordsOf(parts: PackedPart[], limit = Infinity): number[] {
  const words: number[] = [];
  const step = Math.ceil(parts.reduce((sum, { count }) => sum + count, 0) / limit) || 1;
  for (const { packed, idOf, first, count } of parts) {
    for (let entry = first; entry < first + count; entry += step) {
      if (packed.ids[entry] !== 0) words.push(idOf[packed.ids[entry]]);
    }
  }
  return words;
}

// Records with the same words, and which of them to leave out.

import { posix } from 'node:path';
import { counted } from '../../protocol/format';
import type { PreparedCorpus } from '../../store/run';
import { wordsOf } from '../../text/packed-words';
import type { Recipe } from '../recipe';
import type { Outline } from '../scanning/outline';

const WORDS_AT_A_GLANCE = 8;
/** Shorter texts are alike by chance, as when two people write "Great!". */
const MIN_COPIED_WORDS = 5;
const KEPT_SHARE_WORTH_A_NOTE = 0.03;

export interface Duplicate {
  record: number;
  of: number;
  isLeftOut: boolean;
}

/**
 * By default a record is left out if another file of its folder has its words and its date, as a copy of a file or an
 * overlapping export does. Other repeats may be meant. `dates` numbers each record's.
 */
export function findDuplicates(
  outline: Outline,
  paths: string[],
  dates: ArrayLike<number>,
  rule: Recipe['duplicates'],
): Duplicate[] {
  const groups = new Map<number, number[]>();
  findOriginals(outline).forEach((first, record) => {
    if (first >= 0 && !groups.get(first)?.push(record)) groups.set(first, [first, record]);
  });
  const { files, firstPassages } = outline.records;
  const folders = paths.map((path) => posix.dirname(path));
  const batchOf = (record: number) => `${dates[record]} ${folders[files[record]]}`;
  const nameLength = (record: number) => paths[files[record]].length;

  return [...groups.values()].flatMap((group) => {
    // "x - Copy.csv" sorts before "x.csv", so the original is told by its shorter name.
    const originals = new Map<string, number>();
    for (const record of group) {
      const known = originals.get(batchOf(record));
      if (known === undefined || nameLength(record) < nameLength(known)) originals.set(batchOf(record), record);
    }
    const originalOf = (record: number) => originals.get(batchOf(record)) ?? record;
    const first = originalOf(group[0]);
    const isLong = wordsOf(outline.partsOf(firstPassages[first]), MIN_COPIED_WORDS).length >= MIN_COPIED_WORDS;
    return group
      .filter((record) => record !== first)
      .map((record) => {
        const original = originalOf(record);
        const overlaps = isLong && files[original] !== files[record];
        return { record, of: overlaps ? original : first, isLeftOut: rule ? rule === 'drop' : overlaps };
      });
  });
}

export function describeDuplicates(
  { records, reading }: PreparedCorpus,
  keptShare = KEPT_SHARE_WORTH_A_NOTE,
): string[] {
  const { count, leftOut } = reading.duplicates;
  const kept = count - leftOut;
  return [
    leftOut > 0 &&
      `Left out: ${counted(leftOut, 'duplicate record')}. Set "duplicates" to "keep" in the recipe to count them all.`,
    kept > keptShare * records &&
      `Kept: ${counted(kept, 'record')} with the same text as another. Set "duplicates" to "drop" in the recipe to count each text once.`,
  ].filter((note) => note !== false);
}

/** For each record, the earlier one with the same words, or −1. Letter case, punctuation and wrapping do not count. */
function findOriginals(outline: Outline): Int32Array {
  const { lines, firstPassages } = outline.records;
  // A few words of the first passage tell most records apart, and only the rest are read in full.
  const glances = new Float64Array(lines.length).map((_, record) => {
    const [first, end] = [firstPassages[record], firstPassages[record + 1]];
    return first < end ? hashOf(wordsOf(outline.partsOf(first), WORDS_AT_A_GLANCE)) : -1 - record;
  });
  // Sorting finds the repeats among millions sooner than a Map does.
  const repeated = new Set(glances.toSorted().filter((glance, at, sorted) => glance === sorted[at + 1]));

  const firstWith = new Map<number, number>();
  return new Int32Array(lines.length).map((_, record) => {
    if (!repeated.has(glances[record])) return -1;
    const hash = hashOf(wordsOf(outline.partsOf(firstPassages[record], firstPassages[record + 1])));
    const first = firstWith.get(hash);
    if (first === undefined) firstWith.set(hash, record);
    return first ?? -1;
  });
}

/** As many bits of two hashes as a number holds. */
function hashOf(words: number[]): number {
  let [hash, otherHash] = [0, 0];
  for (const word of words) {
    hash = Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 15);
    otherHash = (Math.imul(otherHash, 0x2c1b3c6d) + word + 1) | 0;
  }
  return (otherHash >>> 11) * 2 ** 32 + (hash >>> 0);
}

import { wordsOf } from '../../text/packed-words';
import type { Outline } from '../scanning/outline';

const WORDS_AT_A_GLANCE = 8;

/** For each record, the earlier one with the same words, or −1. Letter case, punctuation and wrapping do not count. */
export function findOriginals(outline: Outline): Int32Array {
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

// The counts of a word as a list of the topics that it is in. An entry is a u32: the topic, and below it the count.
// Entries are sorted, so that a list depends on its counts alone and not on the moves that led to them. At least four
// of END follow them, which lets every loop go by whole vectors.

import { SPARSE_COUNT_BITS } from '../../sizes';
import { idOf, increase, rowStarts, table, vocabularySize, wordTallies } from '../shared';

export const COUNT_MASK: u32 = (1 << SPARSE_COUNT_BITS) - 1;
/** No tokens, of a topic beyond the last, whose weight is 0. */
export const END: u32 = ~COUNT_MASK;

export function sparseRow(copy: usize, word: u32): usize {
  return copy + load<u32>(rowStarts + idOf(word) * 4) * 4;
}

export function topicIn(entry: usize): u32 {
  return load<u32>(entry) >> SPARSE_COUNT_BITS;
}

export function clearSparsely(): void {
  const end = table + load<u32>(rowStarts + vocabularySize * 4) * 4;
  for (let entry = table; entry < end; entry += 4) store<u32>(entry, END);
}

export function addSparsely(row: usize, topic: u32, units: i32): void {
  const key = topic << SPARSE_COUNT_BITS;
  const keys = i32x4.splat(key);
  let reached = 0;
  for (; (reached = i32x4.bitmask(i32x4.ge_u(v128.load(row), keys))) == 0; row += 16);
  const entry = row + ctz(reached) * 4;
  if (topicIn(entry) != topic) insert(entry, key + units);
  else if (load<u32>(entry) + units == key) remove(entry);
  else increase(entry, units);
}

export function tallySparsely(firstWord: u32, endWord: u32): void {
  for (let word = firstWord; word < endWord; word++) {
    for (let entry = sparseRow(table, word); load<u32>(entry) != END; entry += 4) {
      increase(wordTallies + (load<u32>(entry) & COUNT_MASK) * 4, 1);
    }
  }
}

function insert(entry: usize, value: u32): void {
  let moved = v128.load(entry);
  store<u32>(entry, value);
  for (; <u32>i32x4.extract_lane(moved, 3) != END; entry += 16) {
    const next = v128.load(entry, 16);
    v128.store(entry, moved, 4);
    moved = next;
  }
  v128.store(entry, moved, 4);
}

function remove(entry: usize): void {
  for (let isLast = false; !isLast; entry += 16) {
    isLast = load<u32>(entry, 16) == END;
    v128.store(entry, v128.load(entry, 4));
  }
}

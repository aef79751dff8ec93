// The counts of a word as a list of the topics that it is in. An entry is a u32: the topic, and below it the count.
// Entries are sorted, so that a list depends on its counts alone and not on the moves that led to them. At least five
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

/** Starts a row on its way from memory. WebAssembly has no prefetch, but keeps a load that nothing uses. */
export function fetchRow(row: usize): void {
  load<u32>(row);
}

export function addSparsely(row: usize, topic: u32, units: i32): void {
  const entry = row + (placesOf(row, topic, topic) & 0xffff) * 4;
  if (topicIn(entry) == topic) increase(entry, units);
  else rewrite(entry, END, (topic << SPARSE_COUNT_BITS) + units);
}

/** Most of the cost is in branches that cannot be predicted, so one search and one rewrite serve both topics. */
export function moveSparsely(row: usize, from: u32, to: u32, units: i32): void {
  const places = inline.always(placesOf(row, from, to));
  const source = row + (places & 0xffff) * 4;
  const target = row + (places >> 16) * 4;
  const left = load<u32>(source) - units;
  const isNew = topicIn(target) != to;
  store<u32>(source, left);
  increase(target, select(0, units, isNew));
  const gone = select(END, left, (left & COUNT_MASK) != 0);
  const added = select((to << SPARSE_COUNT_BITS) + units, END, isNew);
  if (min(gone, added) != END) inline.always(rewrite(min(source, target), gone, added));
}

export function tallySparsely(firstWord: u32, endWord: u32): void {
  for (let word = firstWord; word < endWord; word++) {
    for (let entry = sparseRow(table, word); load<u32>(entry) != END; entry += 4) {
      increase(wordTallies + (load<u32>(entry) & COUNT_MASK) * 4, 1);
    }
  }
}

/** How many entries lie before each of two topics, in the low and the high 16 bits. */
function placesOf(row: usize, first: u32, second: u32): u32 {
  let beforeFirst = i32x4.splat(0);
  let beforeSecond = i32x4.splat(0);
  do {
    const topics = i32x4.shr_u(v128.load(row), SPARSE_COUNT_BITS);
    beforeFirst = i32x4.sub(beforeFirst, i32x4.lt_s(topics, i32x4.splat(first)));
    beforeSecond = i32x4.sub(beforeSecond, i32x4.lt_s(topics, i32x4.splat(second)));
  } while (topicIn((row += 16) - 4) < max(first, second));
  const both = v128.or(beforeFirst, i32x4.shl(beforeSecond, 16));
  const halves = i32x4.add(both, v128.shuffle<u32>(both, both, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** From an entry on, takes one entry out and sorts another in. Either may be END, for none. */
function rewrite(entry: usize, gone: u32, added: u32): void {
  let previous = i32x4.splat(0);
  for (let isLast = false; !isLast; entry += 16) {
    const entries = v128.load(entry);
    isLast = <u32>i32x4.extract_lane(entries, 3) == END;
    const kept = v128.bitselect(v128.load(entry, 4), entries, i32x4.ge_u(entries, i32x4.splat(gone)));
    const shifted = v128.shuffle<u32>(previous, kept, 3, 4, 5, 6);
    v128.store(entry, i32x4.max_u(shifted, i32x4.min_u(kept, i32x4.splat(added))));
    previous = kept;
  }
}

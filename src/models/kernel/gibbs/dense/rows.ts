// The counts of a word as a row of n[k,w] + β, with an f32 for every topic.

import { beta, idOf, increase, rowBytes, table, vocabularySize, wordTallies } from '../shared';

export function denseRow(copy: usize, word: u32): usize {
  return copy + <usize>idOf(word) * rowBytes;
}

export function clearDensely(): void {
  for (let cells = table; cells < table + vocabularySize * rowBytes; cells += 16) {
    v128.store(cells, f32x4.splat(beta));
  }
}

/** Going back to the whole n keeps rounding from building up, or depending on the order of moves. */
export function addDensely(row: usize, topic: u32, units: i32): void {
  const cell = row + topic * 4;
  store<f32>(cell, countIn(cell) + <f32>units + beta);
}

export function tallyDensely(firstWord: u32, endWord: u32): void {
  const least = f32x4.splat(beta + 0.5);
  for (let cells = denseRow(table, firstWord), end = table + endWord * rowBytes; cells < end; cells += 64) {
    // Most cells are empty, so sixteen are looked at together.
    let filled = 0;
    for (let offset: usize = 0; offset < 64 && cells + offset < end; offset += 16) {
      const four = i32x4.bitmask(f32x4.gt(v128.load(cells + offset), least));
      filled |= four << i32(offset / 4);
    }
    for (; filled != 0; filled &= filled - 1) increase(wordTallies + <i32>countIn(cells + ctz(filled) * 4) * 4, 1);
  }
}

function countIn(cell: usize): f32 {
  return nearest(load<f32>(cell) - beta);
}

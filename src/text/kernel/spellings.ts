// Remembers each spelling's id by 64 bits of hash, so that the host is asked about it only once. Among all the
// spellings that the table holds, two share a hash once in a billion corpora.

import { idOf } from './host';
import { SPELLINGS, TEXT } from './layout';

/** Open addressing. A cell has a hash, which is 0 if it is free, and then an id. */
const CELLS = 1 << 18;
const CELL_BYTES = 16;
let filled = 0;

export function idOfSpelling(start: i32, end: i32): i32 {
  const hash = inline.always(hashOf(start, end));
  let index = i32(hash >> 46);
  while (true) {
    const cell = SPELLINGS + index * CELL_BYTES;
    if (load<u64>(cell) == hash) return load<i32>(cell, 8);
    if (load<u64>(cell) == 0) return learn(cell, hash, idOf(start, end));
    index = (index + 1) & (CELLS - 1);
  }
}

/** A table that fills up starts again, which costs only the asking. */
function learn(cell: i32, hash: u64, id: i32): i32 {
  store<u64>(cell, hash);
  store<i32>(cell, id, 8);
  if (++filled > (CELLS / 4) * 3) {
    memory.fill(SPELLINGS, 0, CELLS * CELL_BYTES);
    filled = 0;
  }
  return id;
}

/** Sixteen code units at a time, so that the loop nearly always runs once and its end can be predicted. */
function hashOf(start: i32, end: i32): u64 {
  let hash: u64 = 1;
  for (let at = start; at < end; at += 16) {
    const left = i16x8.splat(i16(end - at));
    const first = v128.and(v128.load(2 * at, TEXT), i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), left));
    const second = v128.and(v128.load(2 * at, TEXT + 16), i16x8.lt_s(i16x8(8, 9, 10, 11, 12, 13, 14, 15), left));
    hash = mix(mix(hash, i64x2.extract_lane(first, 0)), i64x2.extract_lane(first, 1));
    hash = mix(mix(hash, i64x2.extract_lane(second, 0)), i64x2.extract_lane(second, 1));
  }
  return (hash * 0x9e3779b97f4a7c15) | 1;
}

function mix(hash: u64, bits: u64): u64 {
  const product = (hash ^ bits) * 0xbf58476d1ce4e5b9;
  return product ^ (product >> 32);
}

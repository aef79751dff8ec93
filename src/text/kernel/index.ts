// Finds the runs of letters in a window of text, which is where reading a corpus spends most of its time.
//
// A run starts at a letter or digit, and goes on through letters, digits and marks. An apostrophe, or the hyphen after
// a prefix, is part of it if a letter follows. A run follows the last one, as within a phrase, if all that parts them
// is a hyphen, or spaces with at most one line end.

import { classify, isPrefix } from './host';
import {
  APOSTROPHE,
  DIGIT,
  ENDS,
  FOLLOWS,
  HYPHEN,
  IDS,
  KINDS,
  LETTER,
  MARK,
  OTHER,
  STARTS,
  TEXT,
  UNKNOWN,
  UNSEGMENTED,
  UNSPACED,
} from './layout';
import { idOfSpelling } from './spellings';

/** Anything longer is an id or an encoded blob. */
const MAX_WORD_LENGTH = 64;
const LONGEST_PREFIX = 5;
const SPACE = 0x20;

/** Fills the arrays of runs, with `offset` added to their places, and returns how many there are. */
export function findRuns(length: i32, offset: i32): i32 {
  store<u32>(2 * length, 0, TEXT);
  let count = 0;
  let lastEnd = -1;
  for (let at = 0; at < length;) {
    const start = at;
    const kind = inline.always(kindAt(at));
    let id = UNSEGMENTED;
    if (kind == LETTER || kind == DIGIT) {
      at = inline.always(endOfSpacedRun(start));
      if (at - start > MAX_WORD_LENGTH) continue;
      id = inline.always(idOfSpelling(start, at));
    } else if (kind == UNSPACED) {
      while (kindAt(at) == UNSPACED || kindAt(at) == MARK) at++;
    } else {
      at++;
      continue;
    }
    store<i32>(4 * count, id, IDS);
    store<i32>(4 * count, offset + start, STARTS);
    store<i32>(4 * count, offset + at, ENDS);
    const isOneSpace = start == lastEnd + 1 && unitAt(start - 1) == SPACE;
    store<u8>(count++, lastEnd >= 0 && (isOneSpace || isPhraseGap(lastEnd, start)), FOLLOWS);
    lastEnd = at;
    // Most runs are followed by one space, and this passes it without a branch.
    at += i32(unitAt(at) == SPACE);
  }
  return count;
}

function endOfSpacedRun(start: i32): i32 {
  let at = start;
  while (true) {
    at += inline.always(asciiLettersAt(at));
    const kind = inline.always(kindAt(at));
    if (kind == OTHER || kind == UNSPACED) return at;
    if (kind == APOSTROPHE || kind == HYPHEN) {
      if (kindAt(at + 1) != LETTER) return at;
      if (kind == HYPHEN && (at - start > LONGEST_PREFIX || !isPrefix(start, at))) return at;
    }
    at++;
  }
}

/** How many there are in a row, up to sixteen. */
function asciiLettersAt(at: i32): i32 {
  // Narrowing turns what is over 0xff into 0 or 0xff, and neither is a letter.
  const bytes = i8x16.narrow_i16x8_u(v128.load(2 * at, TEXT), v128.load(2 * at, TEXT + 16));
  const fromA = i8x16.sub(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(0x61));
  return ctz(~i8x16.bitmask(i8x16.lt_u(fromA, i8x16.splat(26))));
}

function isPhraseGap(start: i32, end: i32): bool {
  let lineEnds = 0;
  for (let at = start; at < end; at++) {
    const unit = unitAt(at);
    if (unit == 0x0a || unit == 0x0d) lineEnds += i32(unit == 0x0a || unitAt(at + 1) != 0x0a);
    else if (unit != SPACE && unit != 0xa0) return end == start + 1 && (kindAt(at) == HYPHEN || unit == 0x5f);
  }
  return lineEnds < 2;
}

function unitAt(at: i32): i32 {
  return load<u16>(2 * at + TEXT);
}

function kindAt(at: i32): i32 {
  const kind = i32(load<u8>(unitAt(at), KINDS));
  return kind != UNKNOWN ? kind : classify(at);
}

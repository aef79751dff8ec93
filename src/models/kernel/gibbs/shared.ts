// What the host lays out in shared memory and imports by name. sampler/memory.ts gives each array's shape.
// The kernel allocates nothing and has no data of its own.

import { WORD_BITS } from '../sizes';

/** Bytes in a row of one f32 per topic, padded with zeros to whole steps. */
export declare const rowBytes: usize;
export declare const topicCount: u32;
export declare const vocabularySize: u32;
/** Whether a word's counts are as in sparse/rows.ts, or as in dense/rows.ts. */
export declare const isSparse: bool;
export declare const beta: f32;
/** V·β */
export declare const betaSum: f32;
export declare const seed: u32;
/** The most tokens that a document has, and one. */
export declare const tallyLength: u32;

export declare const words: usize;
export declare const topics: usize;
export declare const documentStarts: usize;
export declare const documentTimes: usize;
export declare const chunkStarts: usize;
export declare const rowStarts: usize;
export declare const priors: usize;

export declare const topicTotals: usize;
export declare const alpha: usize;
export declare const curves: usize;

export declare const changes: usize;
export declare const changeCounts: usize;
export declare const tables: usize;

// These belong to the thread that runs this instance.
export declare const table: usize;
export declare const draftChanges: usize;
export declare const slots: usize;
export declare const totalChanges: usize;
export declare const timeSums: usize;
export declare const cachedTimes: usize;
export declare const cachedFactors: usize;
export declare const documentTallies: usize;
export declare const wordTallies: usize;

/** One token's move between topics, kept until its batch ends. */
@unmanaged
export class Change {
  word: u32 = 0;
  from: u16 = 0;
  to: u16 = 0;
}

/** A document's time t. All zeros for an undated one, which makes its time factors 1. */
@unmanaged
export class DocumentTime {
  elapsed: f64 = 0;
  logElapsed: f64 = 0;
  logRemaining: f64 = 0;
  dated: f64 = 0;
  /** t and t², in units of 1 / TIME_SCALE. */
  once: u32 = 0;
  squared: u32 = 0;
}

export function timeOf(document: u32): DocumentTime {
  return changetype<DocumentTime>(documentTimes + document * offsetof<DocumentTime>());
}

export function firstToken(document: u32): u32 {
  return load<u32>(documentStarts + document * 4);
}

export function firstDocument(chunk: u32): u32 {
  return load<u32>(chunkStarts + chunk * 4);
}

export function wordAt(token: u32): u32 {
  return load<u32>(words + token * 4);
}

export function topicAt(token: u32): u32 {
  return load<u16>(topics + token * 2);
}

export function idOf(word: u32): u32 {
  return word & ((1 << WORD_BITS) - 1);
}

/** Counts are whole numbers of units. Unless the tokens have weights, each is one. */
export function unitsOf(word: u32): i32 {
  return word >> (WORD_BITS + 1);
}

/** Whether the token's word comes again later in its document. */
export function recurs(word: u32): bool {
  return (word & (1 << WORD_BITS)) != 0;
}

export function increase(cell: usize, by: i32): void {
  store<i32>(cell, load<i32>(cell) + by);
}

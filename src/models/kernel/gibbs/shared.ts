// What the host lays out in shared memory and imports by name. sampler/memory.ts gives each array's shape.
// The kernel allocates nothing and has no data of its own.

import { WORD_BITS } from '../sizes';

/** Bytes in a row of one f32 per topic, padded with zeros to whole steps. */
export declare const rowBytes: usize;
export declare const topicCount: u32;
export declare const beta: f32;
/** V·β */
export declare const betaSum: f32;
export declare const seed: u32;

export declare const words: usize;
export declare const topics: usize;
export declare const documentStarts: usize;
export declare const documentTimes: usize;
export declare const chunkStarts: usize;

export declare const topicTotals: usize;
export declare const alpha: usize;
export declare const curves: usize;

export declare const changes: usize;
export declare const changeCounts: usize;
export declare const tables: usize;

// These belong to the thread that runs this instance.
export declare const wordTopicWeights: usize;
export declare const draftChanges: usize;
export declare const slots: usize;
export declare const totalChanges: usize;
export declare const datedTotals: usize;
export declare const timeSums: usize;
export declare const cachedTimes: usize;
export declare const cachedFactors: usize;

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

/** A chunk has room for one change per token, at its tokens' place in the batch. */
export function changesOf(chunk: u32, firstChunk: u32): usize {
  const place = firstToken(firstDocument(chunk)) - firstToken(firstDocument(firstChunk));
  return changes + place * offsetof<Change>();
}

export function rowOf(table: usize, word: u32): usize {
  return table + <usize>(word & ((1 << WORD_BITS) - 1)) * rowBytes;
}

/** Counts are whole numbers of units. Unless the tokens have weights, each is one. */
export function unitsOf(word: u32): f32 {
  return <f32>(<i32>(word >> WORD_BITS));
}

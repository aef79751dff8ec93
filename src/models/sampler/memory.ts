// The arrays that the kernel works on. Tokens and documents lie in the order of the schedule.

import { SLOT_BYTES, SLOT_COUNT, TIME_CACHE_BITS } from '../kernel/sizes';
import { allocate } from '../threads/arena';
import type { Schedule } from './schedule';
import type { WordRows } from './word-rows';

interface Sizes {
  tokens: number;
  priors: number;
  /** The number of topics, padded to whole steps. */
  width: number;
  threads: number;
}

export function allocateSampler(schedule: Schedule, rows: WordRows, { tokens, priors, width, threads }: Sizes) {
  const documentCount = schedule.order.length;
  const shared = {
    words: [Uint32Array, tokens],
    topics: [Uint16Array, tokens],
    documentStarts: [Uint32Array, documentCount + 1],
    /** A DocumentTime per document. */
    documentTimes: [Float64Array, documentCount * 5],
    chunkStarts: [Uint32Array, schedule.chunkStarts.length],
    rowStarts: [Uint32Array, rows.starts.length],
    /** A word, a topic and the units to add there. */
    priors: [Uint32Array, 3 * priors],
    /** n[k] */
    topicTotals: [Int32Array, width],
    alpha: [Float32Array, width],
    /** Three rows, as kernel/gibbs/time-factors.ts describes them. */
    curves: [Float64Array, 3 * width],
    /** Room for a Change per token of a batch, and how many each chunk made. */
    changes: [BigUint64Array, schedule.largestBatchTokens],
    changeCounts: [Uint32Array, schedule.chunkStarts.length],
    /** The address of each thread's `table`. */
    tables: [Uint32Array, threads],
  } as const;
  const own = {
    /**
     * n[k,w], a row for each word. Each thread has a copy: where cores do not share a cache, fetching rows that
     * another core has changed costs as much as the sampling itself.
     */
    table: [Uint32Array, rows.cells],
    draftChanges: [BigUint64Array, schedule.largestBatchTokens],
    slots: [Uint8Array, SLOT_COUNT * SLOT_BYTES],
    /** What this thread's moves have added to n[k] in this batch. */
    totalChanges: [Int32Array, width],
    /** Per topic, over the dated tokens that this thread has seen in this sweep: their number, Σt and Σt². */
    timeSums: [BigInt64Array, 3 * width],
    /** Some times, or NaN, and the time factors at each. */
    cachedTimes: [Float64Array, 2 ** TIME_CACHE_BITS],
    cachedFactors: [Float32Array, 2 ** TIME_CACHE_BITS * width],
    /** How often each m[d,k] occurs, a row for each topic, and how often each n[k,w] does. */
    documentTallies: [Uint32Array, width * (schedule.longestDocument + 1)],
    wordTallies: [Uint32Array, rows.highestCount + 1],
  } as const;
  return allocate(shared, own, threads);
}

export type SamplerMemory = ReturnType<typeof allocateSampler>;

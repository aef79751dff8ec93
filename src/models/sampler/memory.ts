// The arrays that the kernel works on. Tokens and documents lie in the order of the schedule.

import { SLOT_BYTES, SLOT_COUNT, TIME_CACHE_BITS } from '../kernel/sizes';
import { allocate } from '../threads/arena';
import type { TokenCorpus } from '../types';
import type { Schedule } from './schedule';

/** `width` is the number of topics, padded to whole steps. */
export function allocateSampler(corpus: TokenCorpus, schedule: Schedule, width: number, threads: number) {
  const documentCount = schedule.order.length;
  const shared = {
    words: [Uint32Array, corpus.words.length],
    topics: [Uint16Array, corpus.words.length],
    documentStarts: [Uint32Array, documentCount + 1],
    /** A DocumentTime per document. */
    documentTimes: [Float64Array, documentCount * 4],
    chunkStarts: [Uint32Array, schedule.chunkStarts.length],
    /** n[k] */
    topicTotals: [Int32Array, width],
    alpha: [Float32Array, width],
    /** Three rows, as kernel/gibbs/time-factors.ts describes them. */
    curves: [Float64Array, 3 * width],
    /** Room for a Change per token of a batch, and how many each chunk made. */
    changes: [BigUint64Array, schedule.largestBatchTokens],
    changeCounts: [Uint32Array, schedule.chunkStarts.length],
    /** The address of each thread's `wordTopicWeights`. */
    tables: [Uint32Array, threads],
  } as const;
  const own = {
    /**
     * n[k,w] + β, one row per word. Each thread has a copy: where cores do not share a cache, fetching rows that
     * another core has changed costs as much as the sampling itself.
     */
    wordTopicWeights: [Float32Array, corpus.vocabularySize * width],
    draftChanges: [BigUint64Array, schedule.largestBatchTokens],
    slots: [Uint8Array, SLOT_COUNT * SLOT_BYTES],
    /** What this thread's moves have added to n[k] in this batch. */
    totalChanges: [Int32Array, width],
    /** Per topic, over the dated tokens that this thread has seen in this sweep: their number, and (Σt, Σt²). */
    datedTotals: [Int32Array, width],
    timeSums: [BigInt64Array, 2 * width],
    /** Some times, or NaN, and the time factors at each. */
    cachedTimes: [Float64Array, 2 ** TIME_CACHE_BITS],
    cachedFactors: [Float32Array, 2 ** TIME_CACHE_BITS * width],
  } as const;
  return allocate(shared, own, threads);
}

export type SamplerMemory = ReturnType<typeof allocateSampler>;

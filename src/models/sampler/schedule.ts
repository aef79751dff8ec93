// The order of a sweep. It depends on the corpus alone, which is why the thread count cannot change a model.
//
// A sweep is a series of batches. The chunks of a batch do not see each other's moves, so threads can take
// them in any order. Neighbouring documents tend to share words, and are dealt to different batches.

import { SLOT_COUNT } from '../kernel/sizes';

const BATCH_COUNT = 32;
/** Large chunks cost less to hand out. They shrink towards a batch's end, so that the threads finish together. */
const MAX_CHUNK_TOKENS = 2048;
const MAX_SHARE_OF_REST = 1 / 12;

export interface Schedule {
  /** The documents, in the order of sampling. */
  order: number[];
  /** Each chunk's first place in `order`, then the end. */
  chunkStarts: number[];
  /** Each batch's first chunk, then the end. */
  batchStarts: number[];
  largestBatchTokens: number;
  longestDocument: number;
}

export function scheduleDocuments(documentStarts: Uint32Array): Schedule {
  const documentCount = documentStarts.length - 1;
  const lengthOf = (document: number) => documentStarts[document + 1] - documentStarts[document];
  const schedule: Schedule = { order: [], chunkStarts: [], batchStarts: [], largestBatchTokens: 0, longestDocument: 0 };

  for (let batch = 0; batch < Math.min(BATCH_COUNT, documentCount); batch++) {
    const documents: number[] = [];
    for (let document = batch; document < documentCount; document += BATCH_COUNT) documents.push(document);
    // Documents that share the kernel's slots should end together, and the kernel expects the longest first.
    documents.sort((a, b) => lengthOf(b) - lengthOf(a));

    schedule.batchStarts.push(schedule.chunkStarts.length);
    const batchTokens = documents.reduce((sum, document) => sum + lengthOf(document), 0);
    let tokens = 0;
    let chunkEnd = 0;
    documents.forEach((document, place) => {
      if (tokens >= chunkEnd && place % SLOT_COUNT === 0) {
        schedule.chunkStarts.push(schedule.order.length);
        chunkEnd = tokens + Math.min(MAX_CHUNK_TOKENS, MAX_SHARE_OF_REST * (batchTokens - tokens));
      }
      schedule.order.push(document);
      tokens += lengthOf(document);
    });
    schedule.largestBatchTokens = Math.max(schedule.largestBatchTokens, batchTokens);
    schedule.longestDocument = Math.max(schedule.longestDocument, lengthOf(documents[0]));
  }
  schedule.batchStarts.push(schedule.chunkStarts.length);
  schedule.chunkStarts.push(documentCount);
  return schedule;
}

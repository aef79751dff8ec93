// One collapsed Gibbs step for each token of a chunk of documents (Wang and McCallum 2006; LDA when λ = 0):
//
//   p(z = k) ∝ (m[d,k] + α[k]) · (n[k,w] + β) / (n[k] + V·β) · Beta(t[d]; a[k], b[k]) ^ λ
//
// slot.ts keeps the document's side of that. The word's side is a row of all topics where they are few (dense/), and a
// list of those that the word is in where they are many (sparse/).
//
// A chunk sees no other chunk's moves. It makes its own in the thread's copy of the counts, logs them, and takes them
// back when it is done. When the batch ends, changes.ts makes all chunks' moves in every copy.

import { streamOf } from '../random';
import { SLOT_BYTES, SLOT_COUNT } from '../sizes';
import { publishChanges } from './changes';
import { stepDensely } from './dense/step';
import { draftChanges, firstDocument, isSparse, seed, slots } from './shared';
import { closeDocument, openDocument, slotAt } from './slot';
import { sumBlocks } from './sparse/blocks';
import { stepSparsely } from './sparse/step';

export function sampleChunk(task: u32, firstChunk: u32, sweep: u32): void {
  const chunk = firstChunk + task;
  const end = firstDocument(chunk + 1);
  const stream = streamOf(seed, sweep);
  let log = draftChanges;
  for (let first = firstDocument(chunk); first < end; first += SLOT_COUNT) {
    const count = min<u32>(SLOT_COUNT, end - first);
    for (let index: u32 = 0; index < count; index++) {
      openDocument(slots + index * SLOT_BYTES, first + index);
      if (isSparse) sumBlocks(slots + index * SLOT_BYTES);
    }
    log = sampleSlots(slots + count * SLOT_BYTES, stream, log);
    for (let index: u32 = 0; index < count; index++) closeDocument(slots + index * SLOT_BYTES, first + index);
  }
  publishChanges(chunk, firstChunk, log);
}

/** A step draws for the token at one position of each slot. Documents come longest first, so the last slot ends first. */
function sampleSlots(end: usize, stream: u64, log: usize): usize {
  for (let position: u32 = 0; end > slots; end -= SLOT_BYTES) {
    for (const length = slotAt(end - SLOT_BYTES).length; position < length; position++) {
      log = isSparse
        ? stepSparsely(end, position, stream, log)
        : inline.always(stepDensely(end, position, stream, log));
    }
  }
  return log;
}

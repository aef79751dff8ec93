// One collapsed Gibbs step for each token of a chunk of documents (Wang and McCallum 2006; LDA when λ = 0):
//
//   p(z = k) ∝ (m[d,k] + α[k]) · (n[k,w] + β) / (n[k] + V·β) · Beta(t[d]; a[k], b[k]) ^ λ
//
// A chunk sees its own moves and no other chunk's. It makes them in the thread's copy of the counts, logs them, and
// takes them back when it is done. When the batch ends, apply.ts makes all chunks' moves in every copy.

import { streamOf, uniform } from '../random';
import { SLOT_BYTES, SLOT_COUNT } from '../sizes';
import { addTo, makeChanges } from './apply';
import { pick, weigh } from './draw';
import {
  Change,
  changeCounts,
  changesOf,
  draftChanges,
  firstDocument,
  rowOf,
  seed,
  slots,
  unitsOf,
  topicCount,
  topics,
  wordTopicWeights,
  words,
} from './shared';
import { Slot, closeDocument, openDocument, recount } from './slot';

export function sampleChunk(task: u32, firstChunk: u32, sweep: u32): void {
  const chunk = firstChunk + task;
  const end = firstDocument(chunk + 1);
  const stream = streamOf(seed, sweep);
  const log = draftChanges;
  let logEnd = log;
  for (let first = firstDocument(chunk); first < end; first += SLOT_COUNT) {
    const count = min<u32>(SLOT_COUNT, end - first);
    for (let index: u32 = 0; index < count; index++) openDocument(slotAt(slots + index * SLOT_BYTES), first + index);
    logEnd = sampleSlots(slots + count * SLOT_BYTES, stream, logEnd);
    for (let index: u32 = 0; index < count; index++) closeDocument(slotAt(slots + index * SLOT_BYTES), first + index);
  }
  makeChanges(wordTopicWeights, log, logEnd, -1);
  // Other cores have read this part of the shared log. Claiming it back in one go is far cheaper than move by move.
  memory.copy(changesOf(chunk, firstChunk), log, logEnd - log);
  store<u32>(changeCounts + chunk * 4, <u32>((logEnd - log) / offsetof<Change>()));
}

/** Takes the slots through each phase in turn. Documents come longest first, so the last slot finishes first. */
function sampleSlots(end: usize, stream: u64, log: usize): usize {
  const start = slots;
  for (let position: u32 = 0; end > start; end -= SLOT_BYTES) {
    for (const length = slotAt(end - SLOT_BYTES).length; position < length; position++) {
      for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(remove(slotAt(slot), position));
      for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(weigh(slotAt(slot)));
      for (let slot = start; slot < end; slot += SLOT_BYTES) inline.always(choose(slotAt(slot), position, stream));
      for (let slot = start; slot < end; slot += SLOT_BYTES) log = inline.always(add(slotAt(slot), position, log));
    }
  }
  return log;
}

function remove(slot: Slot, position: u32): void {
  const token = slot.firstToken + position;
  const word = load<u32>(words + token * 4);
  const topic = <u32>load<u16>(topics + token * 2);
  const row = rowOf(wordTopicWeights, word);
  addTo(row, topic, -unitsOf(word));
  recount(slot, topic, -unitsOf(word));
  slot.word = word;
  slot.row = row;
  slot.topic = topic;
}

function choose(slot: Slot, position: u32, stream: u64): void {
  const drawn = pick(slot, uniform(stream, slot.firstToken + position));
  // Rounding can, very rarely, carry the point past the last topic.
  slot.newTopic = select(drawn, slot.topic, drawn < topicCount);
}

/** Every draw is written to the log, but only a move advances it. */
function add(slot: Slot, position: u32, log: usize): usize {
  const token = slot.firstToken + position;
  const from = slot.topic;
  const to = slot.newTopic;
  addTo(slot.row, to, unitsOf(slot.word));
  recount(slot, to, unitsOf(slot.word));
  store<u16>(topics + token * 2, to);

  const change = changetype<Change>(log);
  change.word = slot.word;
  change.from = <u16>from;
  change.to = <u16>to;
  return log + <usize>(to != from) * offsetof<Change>();
}

function slotAt(address: usize): Slot {
  return changetype<Slot>(address);
}

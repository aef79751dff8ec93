// A slot holds the document being sampled. Its `weight` row is the document's side of the conditional,
//
//   weight[k] = (m[d,k] + α[k]) · time[k] / (n[k] + V·β)
//
// with n[k] split into this document's m[d,k], which is live, and the rest, which is fixed for the batch.
// Rows sit at constant offsets from the slot, so one address reaches all that is known of a topic.

import { SLOT_ROW_BYTES } from '../sizes';
import {
  Change,
  alpha,
  betaSum,
  firstToken,
  increase,
  rowBytes,
  timeOf,
  timeSums,
  topicAt,
  topicTotals,
  topics,
  unitsOf,
  wordAt,
} from './shared';
import { timeFactorsOf } from './time-factors';

export const WEIGHT: usize = 1 * SLOT_ROW_BYTES;
export const RUNNING_SUMS: usize = 2 * SLOT_ROW_BYTES;
export const COUNT: usize = 3 * SLOT_ROW_BYTES;
const TIME: usize = 4 * SLOT_ROW_BYTES;
const OTHERS: usize = 5 * SLOT_ROW_BYTES;
export const BLOCK_SUMS: usize = 6 * SLOT_ROW_BYTES;

@unmanaged
export class Slot {
  firstToken: u32 = 0;
  length: u32 = 0;
  // The token being sampled: its word, that word's row, and its topic before and after.
  word: u32 = 0;
  row: usize = 0;
  topic: u32 = 0;
  newTopic: u32 = 0;
  // For a sparse draw.
  weightSum: f32 = 0;
  lastSums: usize = 0;
}

export function slotAt(address: usize): Slot {
  return changetype<Slot>(address);
}

/** Adds to the document's count of a topic, and returns that topic's new weight. */
export function recount(slot: usize, topic: u32, change: i32): f32 {
  const cell = slot + topic * 4;
  const count = load<i32>(cell, COUNT) + change;
  store<i32>(cell, count, COUNT);
  const mixture = (<f32>count + load<f32>(alpha + topic * 4)) * load<f32>(cell, TIME);
  const weight = mixture / (<f32>count + load<f32>(cell, OTHERS));
  store<f32>(cell, weight, WEIGHT);
  return weight;
}

/** Makes the token at a position the one being sampled. */
export function advance(address: usize, position: u32): Slot {
  const slot = slotAt(address);
  const token = slot.firstToken + position;
  slot.word = wordAt(token);
  slot.topic = topicAt(token);
  return slot;
}

/** Gives that token its new topic. Every draw is written to the log, but only a move advances it. */
export function assign(address: usize, position: u32, log: usize): usize {
  const slot = slotAt(address);
  const from = slot.topic;
  const to = slot.newTopic;
  const change = changetype<Change>(log);
  change.word = slot.word;
  change.from = <u16>from;
  change.to = <u16>to;
  store<u16>(topics + (slot.firstToken + position) * 2, to);
  return log + <usize>(to != from) * offsetof<Change>();
}

export function openDocument(slot: usize, document: u32): void {
  const start = firstToken(document);
  const end = firstToken(document + 1);
  slotAt(slot).firstToken = start;
  slotAt(slot).length = end - start;
  for (let token = start; token < end; token++) increase(slot + COUNT + topicAt(token) * 4, unitsOf(wordAt(token)));

  const timeFactors = timeFactorsOf(timeOf(document));
  const smoothing = f32x4.splat(betaSum);
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const cells = slot + offset;
    const wholeCounts = v128.load(cells, COUNT);
    const counts = f32x4.convert_i32x4_s(wholeCounts);
    const others = f32x4.add(f32x4.convert_i32x4_s(i32x4.sub(v128.load(topicTotals + offset), wholeCounts)), smoothing);
    const time = v128.load(timeFactors + offset);
    const mixture = f32x4.mul(f32x4.add(counts, v128.load(alpha + offset)), time);
    v128.store(cells, time, TIME);
    v128.store(cells, others, OTHERS);
    v128.store(cells, f32x4.div(mixture, f32x4.add(counts, others)), WEIGHT);
  }
}

/** Adds the document to the thread's (n, Σt, Σt²) of each topic, and leaves the slot's counts at zero for the next one. */
export function closeDocument(slot: usize, document: u32): void {
  const time = timeOf(document);
  const dated = <i64>(time.dated > 0);
  const once = <i64>time.once;
  const squared = <i64>time.squared;
  for (let token = firstToken(document), end = firstToken(document + 1); token < end; token++) {
    const topic = topicAt(token);
    const sums = timeSums + topic * 24;
    store<i32>(slot + topic * 4, 0, COUNT);
    store<i64>(sums, load<i64>(sums) + dated);
    store<i64>(sums, load<i64>(sums, 8) + once, 8);
    store<i64>(sums, load<i64>(sums, 16) + squared, 16);
  }
}

// A slot holds the document being sampled. Its `weight` row is the document's side of the conditional,
//
//   weight[k] = (m[d,k] + α[k]) · time[k] / (n[k] + V·β)
//
// with n[k] split into this document's m[d,k], which is live, and the rest, which is fixed for the batch.
// Rows sit at constant offsets from the slot, so one address reaches all that is known of a topic.

import { SLOT_ROW_BYTES, TIME_SCALE } from '../sizes';
import {
  alpha,
  betaSum,
  datedTotals,
  firstToken,
  rowBytes,
  timeOf,
  timeSums,
  topicTotals,
  topics,
  totalChanges,
  unitsOf,
  words,
} from './shared';
import { timeFactorsOf } from './time-factors';

/** Room for two vectors after the slot's fields, to read a lane by its number. */
export const SPILL: usize = 32;
export const WEIGHT: usize = 1 * SLOT_ROW_BYTES;
export const RUNNING_SUMS: usize = 2 * SLOT_ROW_BYTES;
const COUNT: usize = 3 * SLOT_ROW_BYTES;
const ALPHA: usize = 4 * SLOT_ROW_BYTES;
const TIME: usize = 5 * SLOT_ROW_BYTES;
const OTHERS: usize = 6 * SLOT_ROW_BYTES;

@unmanaged
export class Slot {
  firstToken: u32 = 0;
  length: u32 = 0;
  // The token being sampled: its word, that word's row, and its topic before and after.
  word: u32 = 0;
  row: usize = 0;
  topic: u32 = 0;
  newTopic: u32 = 0;
}

/** A topic's address, to which a row's offset is added. */
export function at(slot: Slot, topic: u32): usize {
  return changetype<usize>(slot) + topic * 4;
}

/** Adds to the document's count of a topic, and renews that topic's weight. */
export function recount(slot: Slot, topic: u32, change: f32): void {
  const cell = at(slot, topic);
  const count = load<f32>(cell, COUNT) + change;
  store<f32>(cell, count, COUNT);
  const mixture = (count + load<f32>(cell, ALPHA)) * load<f32>(cell, TIME);
  store<f32>(cell, mixture / (count + load<f32>(cell, OTHERS)), WEIGHT);
}

export function openDocument(slot: Slot, document: u32): void {
  const start = firstToken(document);
  const end = firstToken(document + 1);
  slot.firstToken = start;
  slot.length = end - start;
  for (let token = start; token < end; token++) {
    const cell = at(slot, load<u16>(topics + token * 2));
    store<f32>(cell, load<f32>(cell, COUNT) + unitsOf(load<u32>(words + token * 4)), COUNT);
  }
  const timeFactors = timeFactorsOf(timeOf(document));

  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const cells = at(slot, 0) + offset;
    const counts = v128.load(cells, COUNT);
    const wholeCounts = toIntegers(counts);
    const otherCounts = i32x4.sub(v128.load(topicTotals + offset), wholeCounts);
    const others = f32x4.add(f32x4.convert_i32x4_s(otherCounts), f32x4.splat(betaSum));
    const prior = v128.load(alpha + offset);
    const time = v128.load(timeFactors + offset);
    const mixture = f32x4.mul(f32x4.add(counts, prior), time);
    v128.store(cells, time, TIME);
    v128.store(cells, others, OTHERS);
    v128.store(cells, prior, ALPHA);
    v128.store(cells, f32x4.div(mixture, f32x4.add(counts, others)), WEIGHT);
    accumulate(totalChanges + offset, i32x4.neg(wholeCounts));
  }
}

/** Adds the document to the thread's tallies, and leaves the slot's counts at zero for the next one. */
export function closeDocument(slot: Slot, document: u32): void {
  const time = timeOf(document).elapsed;
  const dated = timeOf(document).dated > 0;
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const cells = at(slot, 0) + offset;
    const counts = toIntegers(v128.load(cells, COUNT));
    v128.store(cells, f32x4.splat(0), COUNT);
    accumulate(totalChanges + offset, counts);
    if (dated) accumulate(datedTotals + offset, counts);
  }
  if (!dated) return;

  const powers = i64x2(<i64>nearest(time * TIME_SCALE), <i64>nearest(time * time * TIME_SCALE));
  for (let token = slot.firstToken, end = token + slot.length; token < end; token++) {
    const sums = timeSums + <usize>load<u16>(topics + token * 2) * 16;
    v128.store(sums, i64x2.add(v128.load(sums), powers));
  }
}

/** Added to 2²³, a whole number lies in the low bits. The instruction for this also handles NaN, and takes six. */
function toIntegers(counts: v128): v128 {
  const offset = f32x4.splat(8388608);
  return i32x4.sub(f32x4.add(counts, offset), offset);
}

function accumulate(address: usize, counts: v128): void {
  v128.store(address, i32x4.add(v128.load(address), counts));
}

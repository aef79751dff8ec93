// A slot keeps the sum of its weights, and that of each block of them, so that a draw by weight alone need not add all up.

import { total } from '../../lanes';
import { topicCount } from '../shared';
import { BLOCK_SUMS, WEIGHT, recount, slotAt } from '../slot';

export const BLOCK_TOPICS: u32 = 32;

/** Whole vectors of them. Past the last topic, weights are 0. */
export function blockCount(): u32 {
  return ((topicCount + 4 * BLOCK_TOPICS - 1) / (4 * BLOCK_TOPICS)) * 4;
}

export function weightsOf(slot: usize, block: u32): usize {
  return slot + WEIGHT + block * BLOCK_TOPICS * 4;
}

export function sumBlocks(slot: usize): void {
  let sum: f32 = 0;
  for (let block: u32 = 0; block < blockCount(); block++) {
    let sums = f32x4.splat(0);
    for (let cells = weightsOf(slot, block); cells < weightsOf(slot, block + 1); cells += 16) {
      sums = f32x4.add(sums, v128.load(cells));
    }
    store<f32>(slot + block * 4, total(sums), BLOCK_SUMS);
    sum += total(sums);
  }
  slotAt(slot).weightSum = sum;
}

export function recountInBlock(slot: usize, topic: u32, change: i32): void {
  const before = load<f32>(slot + topic * 4, WEIGHT);
  const gain = inline.always(recount(slot, topic, change)) - before;
  const block = slot + (topic / BLOCK_TOPICS) * 4;
  store<f32>(block, load<f32>(block, BLOCK_SUMS) + gain, BLOCK_SUMS);
  slotAt(slot).weightSum += gain;
}

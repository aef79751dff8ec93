// Draws a topic with p(k) ∝ weight[k] · row[k], where row[k] = n[k,w] + β.
//
// Topic k lies in lane k mod 4 of step ⌊k / 8⌋. `weigh` stores each lane's running sum after every step. `pick`
// lays the four lanes end to end and finds a uniform point among them: the lane, the step, then one of that step's
// two topics. It counts comparisons instead of branching, because the outcome cannot be predicted.

import { STEP_TOPICS } from '../sizes';
import { rowBytes } from './shared';
import { RUNNING_SUMS, SPILL, Slot, WEIGHT, at } from './slot';

const STEP_BYTES: usize = STEP_TOPICS * 4;

export function weigh(slot: Slot): void {
  let sums = f32x4.splat(0);
  let cells = at(slot, 0);
  let row = slot.row;
  const end = row + rowBytes;
  do {
    const first = f32x4.mul(v128.load(cells, WEIGHT), v128.load(row));
    const second = f32x4.mul(v128.load(cells, WEIGHT + 16), v128.load(row, 16));
    sums = f32x4.add(sums, f32x4.add(first, second));
    v128.store(cells, sums, RUNNING_SUMS);
    cells += STEP_BYTES;
    row += STEP_BYTES;
  } while (row < end);
}

export function pick(slot: Slot, uniform: f32): u32 {
  const zero = f32x4.splat(0);
  const end = at(slot, 0) + rowBytes;
  const lanes = v128.load(end - STEP_BYTES, RUNNING_SUMS);
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(zero, lanes, 3, 4, 5, 6));
  const laneEnds = f32x4.add(pairs, v128.shuffle<f32>(zero, pairs, 2, 3, 4, 5));
  const point = f32x4.mul(f32x4.splat(uniform), v128.shuffle<f32>(laneEnds, laneEnds, 3, 3, 3, 3));
  const lane = popcnt(i32x4.bitmask(f32x4.le(laneEnds, point)) & 7);
  const withinLane = f32x4.sub(point, v128.shuffle<f32>(zero, laneEnds, 3, 4, 5, 6));

  let passed = zero;
  let cells = at(slot, 0);
  do {
    passed = i32x4.sub(passed, f32x4.le(v128.load(cells, RUNNING_SUMS), withinLane));
    cells += STEP_BYTES;
  } while (cells < end);

  v128.store(at(slot, 0), passed, SPILL);
  v128.store(at(slot, 0), withinLane, SPILL + 16);
  const first = load<u32>(at(slot, lane), SPILL) * STEP_TOPICS + lane;
  // Before step 0 lies the unused end of another row, which is zero.
  const before = load<f32>(at(slot, first), RUNNING_SUMS - STEP_BYTES);
  const throughFirst = before + load<f32>(at(slot, first), WEIGHT) * load<f32>(slot.row + first * 4);
  return first + 4 * <u32>(throughFirst <= load<f32>(at(slot, lane), SPILL + 16));
}

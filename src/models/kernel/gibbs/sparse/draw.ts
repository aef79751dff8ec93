// Draws a topic from the two parts of weight[k] · (n[k,w] + β), as SparseLDA does (Yao, Mimno and McCallum 2009). The
// first has a term only for the topics that the word is in. The second is a draw by weight alone, and is seldom reached.
//
// Term i lies in lane i mod 4, and each lane's running sums are stored. A point is found among the lanes laid end to end.

import { total } from '../../lanes';
import { uniform } from '../../random';
import { SPARSE_COUNT_BITS } from '../../sizes';
import { beta, unitsOf } from '../shared';
import { BLOCK_SUMS, RUNNING_SUMS, WEIGHT, slotAt } from '../slot';
import { BLOCK_TOPICS, blockCount, weightsOf } from './blocks';
import { COUNT_MASK, END, topicIn } from './rows';

/** The row still has the token's own units, which are taken off in passing. */
export function weigh(slot: usize): void {
  const ownTopic = i32x4.splat(slotAt(slot).topic);
  const ownUnits = i32x4.splat(unitsOf(slotAt(slot).word));
  let four = slotAt(slot).row;
  let cells = slot - 16;
  let sums = f32x4.splat(0);
  do {
    const entries = v128.load(four);
    const own = v128.and(ownUnits, i32x4.eq(i32x4.shr_u(entries, SPARSE_COUNT_BITS), ownTopic));
    const counts = f32x4.convert_i32x4_s(i32x4.sub(v128.and(entries, i32x4.splat(COUNT_MASK)), own));
    let weights = v128.load32_zero(slot + WEIGHT + topicIn(four) * 4);
    weights = v128.load32_lane(slot + WEIGHT + topicIn(four + 4) * 4, weights, 1);
    weights = v128.load32_lane(slot + WEIGHT + topicIn(four + 8) * 4, weights, 2);
    weights = v128.load32_lane(slot + WEIGHT + topicIn(four + 12) * 4, weights, 3);
    sums = f32x4.add(sums, f32x4.mul(weights, counts));
    v128.store((cells += 16), sums, RUNNING_SUMS);
  } while (load<u32>((four += 16)) != END);
  slotAt(slot).lastSums = cells;
}

export function pick(slot: usize, stream: u64, token: u32): u32 {
  const last = slotAt(slot).lastSums;
  const ofCounts = total(v128.load(last, RUNNING_SUMS));
  const point = uniform(stream, token) * (ofCounts + beta * slotAt(slot).weightSum);
  if (point < ofCounts) {
    const term = inline.always(termAt(slot, last, point));
    return topicIn(slotAt(slot).row + term * 4);
  }
  const block = drawAmong(slot, slot + BLOCK_SUMS, blockCount(), uniform(stream + 1, token));
  return block * BLOCK_TOPICS + drawAmong(slot, weightsOf(slot, block), BLOCK_TOPICS, uniform(stream + 2, token));
}

function drawAmong(slot: usize, terms: usize, count: u32, chance: f32): u32 {
  let sums = f32x4.splat(0);
  for (let offset: u32 = 0; offset < count * 4; offset += 16) {
    sums = f32x4.add(sums, v128.load(terms + offset));
    v128.store(slot + offset, sums, RUNNING_SUMS);
  }
  return inline.always(termAt(slot, slot + count * 4 - 16, chance * total(sums)));
}

function termAt(slot: usize, last: usize, point: f32): u32 {
  const zero = f32x4.splat(0);
  const lanes = v128.load(last, RUNNING_SUMS);
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(zero, lanes, 3, 4, 5, 6));
  const laneEnds = f32x4.add(pairs, v128.shuffle<f32>(zero, pairs, 2, 3, 4, 5));
  const lane = popcnt(i32x4.bitmask(f32x4.le(laneEnds, f32x4.splat(point))) & 7);
  const withinLane = f32x4.sub(f32x4.splat(point), v128.shuffle<f32>(zero, laneEnds, 3, 4, 5, 6));
  let passed = zero;
  for (let cells = slot; cells < last; cells += 16) {
    passed = i32x4.sub(passed, f32x4.le(v128.load(cells, RUNNING_SUMS), withinLane));
  }
  // A lane can be read by its number only from memory.
  v128.store(slot, passed, RUNNING_SUMS);
  return load<u32>(slot + lane * 4, RUNNING_SUMS) * 4 + lane;
}

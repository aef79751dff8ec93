// Draws a topic for each of four slots at once, with p(k) ∝ weight[k] · row[k], where row[k] = n[k,w] + β.
//
// Running sums are stored after every step of eight topics. Each slot then has a lane, in which a uniform point is found
// among the steps, and within its step, by counting comparisons: a branch could not be predicted.

import { highHalves, lowHalves, zipHigh, zipLow } from '../../lanes';
import { SLOT_BYTES, STEP_TOPICS } from '../../sizes';
import { rowBytes } from '../shared';
import { RUNNING_SUMS, WEIGHT, slotAt } from '../slot';

const STEP_BYTES: usize = STEP_TOPICS * 4;
// From the first slot, a, to the others.
const B: usize = SLOT_BYTES;
const C: usize = 2 * SLOT_BYTES;
const D: usize = 3 * SLOT_BYTES;

/** Four would not fit in the registers. The first slot keeps the sums of both, each in two halves: (a, b, a, b). */
export function weighTwo(a: usize): void {
  let rowA = slotAt(a).row;
  let rowB = slotAt(a + B).row;
  let sums = f32x4.splat(0);
  const end = a + rowBytes;
  do {
    const ofA = f32x4.add(
      f32x4.mul(v128.load(a, WEIGHT), v128.load(rowA)),
      f32x4.mul(v128.load(a, WEIGHT + 16), v128.load(rowA, 16)),
    );
    const ofB = f32x4.add(
      f32x4.mul(v128.load(a, B + WEIGHT), v128.load(rowB)),
      f32x4.mul(v128.load(a, B + WEIGHT + 16), v128.load(rowB, 16)),
    );
    sums = f32x4.add(sums, f32x4.add(zipLow(ofA, ofB), zipHigh(ofA, ofB)));
    v128.store(a, sums, RUNNING_SUMS);
    a += STEP_BYTES;
    rowA += STEP_BYTES;
    rowB += STEP_BYTES;
  } while (a < end);
}

export function pickFour(a: usize, uniforms: v128): v128 {
  const last = a + rowBytes - STEP_BYTES;
  const points = f32x4.mul(uniforms, sumsAt(last));
  let steps = i32x4.splat(0);
  let reached = f32x4.splat(0);
  for (let cells = a; cells < last; cells += STEP_BYTES) {
    const sums = sumsAt(cells);
    const isPassed = f32x4.le(sums, points);
    steps = i32x4.sub(steps, isPassed);
    // Positive floats have the same order as their bits.
    reached = i32x4.max_s(reached, v128.and(sums, isPassed));
  }

  let topics = i32x4.shl(steps, ctz(STEP_TOPICS));
  const atA = <usize>i32x4.extract_lane(topics, 0) * 4;
  const atB = <usize>i32x4.extract_lane(topics, 1) * 4;
  const atC = <usize>i32x4.extract_lane(topics, 2) * 4;
  const atD = <usize>i32x4.extract_lane(topics, 3) * 4;
  for (let half: usize = 0; half < STEP_BYTES; half += 16) {
    const ofA = termsAt(a, atA + half);
    const ofB = termsAt(a + B, atB + half);
    const ofC = termsAt(a + C, atC + half);
    const ofD = termsAt(a + D, atD + half);
    reached = f32x4.add(reached, lowHalves(zipLow(ofA, ofB), zipLow(ofC, ofD)));
    topics = i32x4.sub(topics, f32x4.le(reached, points));
    reached = f32x4.add(reached, highHalves(zipLow(ofA, ofB), zipLow(ofC, ofD)));
    topics = i32x4.sub(topics, f32x4.le(reached, points));
    reached = f32x4.add(reached, lowHalves(zipHigh(ofA, ofB), zipHigh(ofC, ofD)));
    topics = i32x4.sub(topics, f32x4.le(reached, points));
    reached = f32x4.add(reached, highHalves(zipHigh(ofA, ofB), zipHigh(ofC, ofD)));
    topics = i32x4.sub(topics, f32x4.le(reached, points));
  }
  return topics;
}

function sumsAt(cells: usize): v128 {
  const ab = v128.load(cells, RUNNING_SUMS);
  const cd = v128.load(cells, C + RUNNING_SUMS);
  return f32x4.add(lowHalves(ab, cd), highHalves(ab, cd));
}

function termsAt(slot: usize, offset: usize): v128 {
  return f32x4.mul(v128.load(slot + offset, WEIGHT), v128.load(slotAt(slot).row + offset));
}

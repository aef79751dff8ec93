// A topic's Beta curve, by the method of moments (Wang and McCallum 2006):
//
//   c = μ(1 − μ) / s² − 1      a = μ·c      b = (1 − μ)·c
//
// The paper prints its density mirrored, which disagrees with this update. Ours is t^(a−1) · (1 − t)^(b−1).

import type { TimeMoments } from '../sampler/sampler';
import type { BetaShape } from '../types';

export const FLAT: BetaShape = [1, 1];

/** Well above the rounding in the kernel's sums. */
const MIN_VARIANCE = 1e-8;
/** Tokens at both ends of time and none between would make c zero. */
const MIN_CONCENTRATION = 0.01;

export function fitCurve({ count, mean, variance }: TimeMoments, timeResolution: number): BetaShape {
  if (count === 0) return FLAT;
  // A topic on one date is still spread evenly over that date's period.
  const spread = Math.max(variance, timeResolution ** 2 / 12, MIN_VARIANCE);
  const middle = Math.min(Math.max(mean, MIN_VARIANCE), 1 - MIN_VARIANCE);
  const concentration = Math.max((middle * (1 - middle)) / spread - 1, MIN_CONCENTRATION);
  return [middle * concentration, (1 - middle) * concentration];
}

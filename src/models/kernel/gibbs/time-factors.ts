// time[k] = Beta(t; a[k], b[k]) ^ λ, scaled so that the largest is 1.
//
// The logarithm is a dot product of the document's (log t, log(1 − t), 1) with the three rows of `curves`:
// λ(a − 1), λ(b − 1) and −λ·log B(a, b). A narrow curve's terms are large and nearly cancel, so they are added
// in f64. The exponential needs only f32.

import { DocumentTime, curves, rowBytes } from './shared';

/** No factor falls below e to this power, which keeps every weight out of the slow denormal range. */
const LOWEST_EXPONENT: f32 = -30;

export function storeTimeFactors(row: usize, time: DocumentTime): void {
  let highest = f32x4.splat(-Infinity);
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const pair = curves + 2 * offset;
    const logs = v128.shuffle<f32>(logFactors(pair, time), logFactors(pair + 16, time), 0, 1, 4, 5);
    v128.store(row + offset, logs);
    highest = f32x4.pmax(highest, logs);
  }
  highest = f32x4.pmax(highest, v128.shuffle<f32>(highest, highest, 2, 3, 0, 1));
  highest = f32x4.pmax(highest, v128.shuffle<f32>(highest, highest, 1, 0, 3, 2));
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const logs = f32x4.sub(v128.load(row + offset), highest);
    v128.store(row + offset, exp(f32x4.pmax(logs, f32x4.splat(LOWEST_EXPONENT))));
  }
}

/** The log factors of two topics, in the low lanes. */
function logFactors(pair: usize, time: DocumentTime): v128 {
  const rising = f64x2.mul(v128.load(pair), f64x2.splat(time.logElapsed));
  const falling = f64x2.mul(v128.load(pair + 2 * rowBytes), f64x2.splat(time.logRemaining));
  const scale = f64x2.mul(v128.load(pair + 4 * rowBytes), f64x2.splat(time.dated));
  return f32x4.demote_f64x2_zero(f64x2.add(f64x2.add(rising, falling), scale));
}

/** e^x = 2^n · e^r, with n whole and |r| ≤ ln 2 / 2, where five Taylor terms are right to 4 parts in a million. */
function exp(x: v128): v128 {
  const n = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const r = f32x4.sub(x, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let series = f32x4.splat(1.0 / 120);
  series = f32x4.add(f32x4.mul(series, r), f32x4.splat(1.0 / 24));
  series = f32x4.add(f32x4.mul(series, r), f32x4.splat(1.0 / 6));
  series = f32x4.add(f32x4.mul(series, r), f32x4.splat(1.0 / 2));
  series = f32x4.add(f32x4.mul(series, r), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(series, r), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(n), 23));
}

// time[k] = Beta(t; a[k], b[k]) ^ λ, scaled so that the largest is 1.
//
// The logarithm is a dot product of the document's (log t, log(1 − t), 1) with the three rows of `curves`:
// λ(a − 1), λ(b − 1) and −λ·log B(a, b). A narrow curve's terms are large and nearly cancel, so they are added
// in f64. The exponential needs only f32.

import { exp } from '../lanes';
import { TIME_CACHE_BITS } from '../sizes';
import { DocumentTime, cachedFactors, cachedTimes, curves, rowBytes } from './shared';

/** Many documents share a date, and for a short one these cost more than its tokens do. So each date's are kept. */
export function timeFactorsOf(time: DocumentTime): usize {
  const place = <usize>((reinterpret<u64>(time.elapsed) * 0x9e3779b97f4a7c15) >> (64 - TIME_CACHE_BITS));
  const row = cachedFactors + place * rowBytes;
  if (load<f64>(cachedTimes + place * 8) != time.elapsed) {
    store<f64>(cachedTimes + place * 8, time.elapsed);
    storeTimeFactors(row, time);
  }
  return row;
}

function storeTimeFactors(row: usize, time: DocumentTime): void {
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
    v128.store(row + offset, exp(f32x4.sub(v128.load(row + offset), highest)));
  }
}

/** The log factors of two topics, in the low lanes. */
function logFactors(pair: usize, time: DocumentTime): v128 {
  const rising = f64x2.mul(v128.load(pair), f64x2.splat(time.logElapsed));
  const falling = f64x2.mul(v128.load(pair + 2 * rowBytes), f64x2.splat(time.logRemaining));
  const scale = f64x2.mul(v128.load(pair + 4 * rowBytes), f64x2.splat(time.dated));
  return f32x4.demote_f64x2_zero(f64x2.add(f64x2.add(rising, falling), scale));
}

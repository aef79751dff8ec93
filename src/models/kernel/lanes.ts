// Arithmetic on the four lanes of a vector, which WebAssembly does not have.

export function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

// Two rounds of these turn four vectors' rows into columns.
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}
export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 1, 4, 5);
}
export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 3, 6, 7);
}

/** No result falls below e to this power, which keeps its products out of the slow denormal range. */
const LOWEST_EXPONENT: f32 = -30;

/** e^x = 2^n · e^r, with n whole and |r| ≤ ln 2 / 2, where five Taylor terms are right to 4 parts in a million. */
export function exp(x: v128): v128 {
  x = f32x4.pmax(x, f32x4.splat(LOWEST_EXPONENT));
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

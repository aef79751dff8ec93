// SplitMix64 (Steele, Lea and Flood 2014), read at a position rather than stepped. Every token of every sweep has
// its own position, so no draw depends on which thread makes it, or when.

const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** The position of a sweep's token 0. */
export function streamOf(seed: u32, sweep: u32): u64 {
  return mix((((<u64>seed) << 32) | sweep) + GOLDEN_GAMMA);
}

/** Uniform in [0, 1). */
export function uniform(stream: u64, token: u32): f32 {
  return <f32>(<i32>(mix(stream + <u64>token * GOLDEN_GAMMA) >> 40)) * <f32>(1.0 / 16777216);
}

/** Four at once, from two rounds of a 32-bit hash, each keyed by half of the stream. */
export function uniforms(stream: u64, positions: v128): v128 {
  let bits = i32x4.add(positions, i32x4.splat(<i32>stream));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x7feb352d));
  bits = v128.xor(bits, i32x4.splat(<i32>(stream >> 32)));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b));
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)), f32x4.splat(1.0 / 16777216));
}

function mix(bits: u64): u64 {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

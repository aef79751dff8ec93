// A document's topics, with the topics' words held fixed. It is the Gibbs step with expected counts in place of drawn
// ones (CVB0; Asuncion, Welling, Smyth and Teh 2009), so no chance is involved:
//
//   r[i,k] ∝ p(w[i] | k) · (α[k] + m[k] − r[i,k])        m[k] = Σ_i r[i,k]

import {
  alpha,
  documentStarts,
  mixtures,
  responsibilities,
  rowBytes,
  topics,
  wordProbabilities,
  words,
} from './shared';

const MAX_PASSES = 50;
/** A document is done when a pass has moved less than this much of each token. */
const SETTLED: f32 = 0.002;

export function foldInDocuments(task: u32, documentsPerTask: u32, documentCount: u32): void {
  const end = min((task + 1) * documentsPerTask, documentCount);
  for (let document = task * documentsPerTask; document < end; document++) foldIn(document);
}

function foldIn(document: u32): void {
  const first = load<u32>(documentStarts + document * 4);
  const length = load<u32>(documentStarts + document * 4, 4) - first;
  const counts = mixtures + document * rowBytes;
  memory.fill(responsibilities, 0, length * rowBytes);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let moved: f32 = 0;
    for (let place: u32 = 0; place < length; place++) {
      const word = wordProbabilities + load<u32>(words + (first + place) * 4) * rowBytes;
      // The first pass goes by the words alone, or the first word would choose for the rest.
      moved += update(responsibilities + place * rowBytes, word, counts, pass == 0 ? 0 : 1);
    }
    if (moved < SETTLED * <f32>length) break;
  }
  for (let place: u32 = 0; place < length; place++) {
    store<u16>(topics + (first + place) * 2, largestOf(responsibilities + place * rowBytes));
  }
}

/** Renews one token's responsibilities, and the counts with them. Returns how far they moved. */
function update(own: usize, word: usize, counts: usize, trust: f32): f32 {
  let sums = f32x4.splat(0);
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    sums = f32x4.add(sums, inline.always(weightsAt(offset, own, word, counts, trust)));
  }
  const scale = f32x4.splat(1 / total(sums));
  let moved = f32x4.splat(0);
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const now = f32x4.mul(inline.always(weightsAt(offset, own, word, counts, trust)), scale);
    const change = f32x4.sub(now, v128.load(own + offset));
    v128.store(own + offset, now);
    v128.store(counts + offset, f32x4.add(v128.load(counts + offset), change));
    moved = f32x4.add(moved, f32x4.abs(change));
  }
  return total(moved);
}

function weightsAt(offset: usize, own: usize, word: usize, counts: usize, trust: f32): v128 {
  // Rounding can leave a count just under its own token's part.
  const others = f32x4.pmax(f32x4.sub(v128.load(counts + offset), v128.load(own + offset)), f32x4.splat(0));
  const mixture = f32x4.add(f32x4.mul(others, f32x4.splat(trust)), v128.load(alpha + offset));
  return f32x4.mul(mixture, v128.load(word + offset));
}

function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function largestOf(row: usize): u32 {
  let best: usize = 0;
  for (let offset: usize = 4; offset < rowBytes; offset += 4) {
    if (load<f32>(row + offset) > load<f32>(row + best)) best = offset;
  }
  return <u32>(best / 4);
}

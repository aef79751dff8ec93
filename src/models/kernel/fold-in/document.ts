// A document's topics, with the topics' words held fixed. It is the Gibbs step with expected counts in place of drawn
// ones (CVB0; Asuncion, Welling, Smyth and Teh 2009), so no chance is involved:
//
//   r[i,k] ∝ p(w[i] | k) · (α[k] + m[k] − r[i,k])        m[k] = Σ_i r[i,k]

import { total } from '../lanes';
import { streamOf, uniform } from '../random';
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

/** A document is done when a pass has moved less than this much of each token. */
const SETTLED: f32 = 0.002;

export function firstToken(document: u32): u32 {
  return load<u32>(documentStarts + document * 4);
}

/** Leaves m in the document's row of `mixtures`, and r in `responsibilities`. */
export function foldIn(document: u32, maxPasses: u32): void {
  const first = firstToken(document);
  const length = firstToken(document + 1) - first;
  const counts = mixtures + document * rowBytes;
  memory.fill(counts, 0, rowBytes);
  memory.fill(responsibilities, 0, length * rowBytes);
  for (let pass: u32 = 0; pass < maxPasses; pass++) {
    let moved: f32 = 0;
    for (let place: u32 = 0; place < length; place++) {
      const word = wordProbabilities + load<u32>(words + (first + place) * 4) * rowBytes;
      // The first pass goes by the words alone, or the first word would choose for the rest.
      moved += update(responsibilities + place * rowBytes, word, counts, pass == 0 ? 0 : 1);
    }
    if (moved < SETTLED * <f32>length) break;
  }
}

/** Draws a topic for each token of the document that was just folded in. The likeliest would leave small topics empty. */
export function storeTopics(document: u32): void {
  const first = firstToken(document);
  const length = firstToken(document + 1) - first;
  for (let place: u32 = 0; place < length; place++) {
    const chance = uniform(streamOf(load<u32>(words + (first + place) * 4), length), place);
    store<u16>(topics + (first + place) * 2, draw(responsibilities + place * rowBytes, chance));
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

/** Where rounding leaves the row's sum short of the point, it is the last topic that has any chance. */
function draw(row: usize, point: f32): u32 {
  let drawn: usize = 0;
  for (let offset: usize = 0; offset < rowBytes && point >= 0; offset += 4) {
    if (load<f32>(row + offset) > 0) drawn = offset;
    point -= load<f32>(row + offset);
  }
  return <u32>(drawn / 4);
}

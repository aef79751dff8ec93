// Word vectors by stochastic gradient descent on co-occurrence counts, in a way that threads cannot change (Gemulla, Nijkamp,
// Haas and Sismanis 2011). Words and contexts are each in STRATA groups, by their ids' remainders. In a round, each task
// has one group of words and one of contexts, and no other task touches either.

import { exp, total } from '../lanes';
import { streamOf, uniform } from '../random';
import { NEGATIVES_PER_STRATUM, STRATA } from '../sizes';
import {
  biases,
  contextVectors,
  indices,
  negatives,
  rowBytes,
  starts,
  values,
  vocabularySize,
  wordVectors,
} from './shared';

const NEGATIVE_SAMPLES = 5;
/** GloVe gives a pair that occurs ten times its full weight. */
const LOG_FULL_COUNT: f32 = 2.3;

/**
 * Skip-gram with negative sampling (Mikolov and others 2013). A cell's value is how often to train on the pair, on
 * average. Its negatives come from its own group of contexts.
 */
export function trainSgns(task: u32, round: u32, rounds: u32): void {
  const stratum = (task + round) % STRATA;
  const rate = <f32>0.04 * (1 - <f32>round / <f32>rounds);
  const stream = streamOf(task, round);
  let draws: u32 = 0;
  for (let word = task; word < vocabularySize; word += STRATA) {
    const end = load<u32>(starts + (word * STRATA + stratum) * 4, 4);
    for (let entry = load<u32>(starts + (word * STRATA + stratum) * 4); entry < end; entry++) {
      for (let left = load<f32>(values + entry * 4) + uniform(stream, draws++); left >= 1; left--) {
        classify(word, load<u32>(indices + entry * 4), 1, rate);
        for (let sample = 0; sample < NEGATIVE_SAMPLES; sample++) {
          const place = stratum * NEGATIVES_PER_STRATUM + <u32>(uniform(stream, draws++) * <f32>NEGATIVES_PER_STRATUM);
          classify(word, load<u32>(negatives + place * 4), 0, rate);
        }
      }
    }
  }
}

function classify(word: u32, context: u32, label: f32, rate: f32): void {
  const chance: f32 = 1 / (1 + f32x4.extract_lane(exp(f32x4.splat(min<f32>(30, -dot(word, context)))), 0));
  step(word, context, rate * (label - chance));
}

/** GloVe (Pennington, Socher and Manning 2014): w·c + b[w] + b[c] is to be the cell, the logarithm of a count. */
export function trainGlove(task: u32, round: u32, rounds: u32): void {
  const stratum = (task + round) % STRATA;
  const rate = <f32>0.05 * (1 - <f32>round / <f32>rounds);
  for (let word = task; word < vocabularySize; word += STRATA) {
    const end = load<u32>(starts + (word * STRATA + stratum) * 4, 4);
    for (let entry = load<u32>(starts + (word * STRATA + stratum) * 4); entry < end; entry++) {
      const context = load<u32>(indices + entry * 4);
      const logCount = load<f32>(values + entry * 4);
      const own = biases + word * 4;
      const other = biases + (vocabularySize + context) * 4;
      const error = logCount - dot(word, context) - load<f32>(own) - load<f32>(other);
      const weight = f32x4.extract_lane(exp(f32x4.splat(<f32>0.75 * min<f32>(0, logCount - LOG_FULL_COUNT))), 0);
      const change = rate * weight * max<f32>(-2, min<f32>(2, error));
      step(word, context, change);
      store<f32>(own, load<f32>(own) + change);
      store<f32>(other, load<f32>(other) + change);
    }
  }
}

function dot(word: u32, context: u32): f32 {
  const own = wordVectors + word * rowBytes;
  const other = contextVectors + context * rowBytes;
  let low = f32x4.splat(0);
  let high = low;
  for (let at: usize = 0; at < rowBytes; at += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(own + at), v128.load(other + at)));
    high = f32x4.add(high, f32x4.mul(v128.load(own + at, 16), v128.load(other + at, 16)));
  }
  return total(f32x4.add(low, high));
}

/** Moves each of the two vectors along the other. */
function step(word: u32, context: u32, size: f32): void {
  const own = wordVectors + word * rowBytes;
  const other = contextVectors + context * rowBytes;
  const factor = f32x4.splat(size);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const a = v128.load(own + at);
    const b = v128.load(other + at);
    v128.store(own + at, f32x4.add(a, f32x4.mul(factor, b)));
    v128.store(other + at, f32x4.add(b, f32x4.mul(factor, a)));
  }
}

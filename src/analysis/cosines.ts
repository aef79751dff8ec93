// How near words and topics are to each other, as vectors.

import type { Embedding } from '../models/types';
import { Ranking } from '../ranking';
import { sum } from './sums';

/** A rarer word's vector is mostly the accident of its few neighbours. */
const MIN_TOKENS = 10;
const MIN_TOKEN_SHARE = 2e-5;

export function cosineWithTopic({ words, topics, dimensions }: Embedding, word: number, topic: number): number {
  return cosine(words, word * dimensions, topics, topic * dimensions, dimensions);
}

/** `counts` has each word's tokens. */
export function nearestWords({ words, dimensions }: Embedding, word: number, limit: number, counts: Float64Array) {
  const least = Math.min(MIN_TOKENS, MIN_TOKEN_SHARE * sum(counts));
  const ranking = new Ranking(limit);
  counts.forEach((count, other) => {
    if (other !== word && count > least)
      ranking.offer(other, cosine(words, word * dimensions, words, other * dimensions, dimensions));
  });
  return ranking.entries.filter(({ score }) => score > 0);
}

function cosine(a: Int8Array, aStart: number, b: Int8Array, bStart: number, length: number): number {
  let [product, aSquare, bSquare] = [0, 0, 0];
  for (let at = 0; at < length; at++) {
    product += a[aStart + at] * b[bStart + at];
    aSquare += a[aStart + at] ** 2;
    bSquare += b[bStart + at] ** 2;
  }
  return product && product / Math.sqrt(aSquare * bSquare);
}

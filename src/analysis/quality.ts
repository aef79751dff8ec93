// How good a set of topics is, judged by each topic's top words.
//
//   NPMI(x, y) = log( p(x, y) / (p(x)·p(y)) ) / −log p(x, y)
//
// where p is the share of documents that hold the word or the pair. A pair that never meets scores −1.

import type { Tokens } from '../text/tokens';

export const TOP_WORDS = 10;

/** Different words among all topics' top ten, as a share of the places. */
export function distinctWords(topWords: number[][]): number {
  return new Set(topWords.flat()).size / (TOP_WORDS * topWords.length);
}

/** For each topic, the mean over its pairs of words. One with fewer than two has none. */
export function npmiOfTopics(tokens: Tokens, topWords: number[][]): (number | undefined)[] {
  const documentCount = tokens.documentStarts.length - 1;
  const documentsWith = documentSets(tokens, topWords.flat());
  const share = (x: number, y: number) => countBoth(documentsWith[x], documentsWith[y]) / documentCount;
  return topWords.map((words) => {
    const alone = words.map((word) => share(word, word));
    const pairs = words.flatMap((x, i) => words.slice(0, i).map((y, j) => npmi(share(x, y), alone[i], alone[j])));
    return pairs.length > 0 ? mean(pairs) : undefined;
  });
}

function npmi(both: number, x: number, y: number): number {
  if (both === 0) return -1;
  return both === 1 ? 1 : Math.log(both / (x * y)) / -Math.log(both);
}

/** For each wanted word, one bit per document. */
function documentSets({ vocabulary, words, documentStarts }: Tokens, wanted: number[]): Int32Array[] {
  const none = new Int32Array();
  const sets = vocabulary.map(() => none);
  for (const word of new Set(wanted)) sets[word] = new Int32Array(Math.ceil(documentStarts.length / 32));
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      const set = sets[words[token]];
      if (set !== none) set[document >> 5] |= 1 << document;
    }
  }
  return sets;
}

function countBoth(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) {
    for (let bits = a[index] & b[index]; bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

/** Of the values that there are. */
export function mean(values: (number | undefined)[]): number {
  const known = values.filter((value) => value !== undefined);
  return known.reduce((sum, value) => sum + value, 0) / Math.max(1, known.length);
}

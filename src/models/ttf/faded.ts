// Older text has themes that no present topic covers. Without a topic of their own, they would be taken for hot ones.

import { frequenciesOf } from '../tokens';
import type { TokenCorpus } from '../types';

/** A word has faded if the window has it this many times less often than the older text does. */
const FADED = 3;
/** A document with this much of faded words is about them, and its other words go with them. */
const FADED_DOCUMENT = 1 / 3;
/** With less of all tokens, faded words are not worth a topic. */
export const MIN_FADED_SHARE = 0.003;

/** The faded topic's count of each word. A document outside the window has the time weight 0. */
export function countFaded(corpus: TokenCorpus, timeWeights: Float64Array): Float64Array {
  const wordsOf = (document: number) =>
    corpus.words.subarray(corpus.documentStarts[document], corpus.documentStarts[document + 1]);
  const inside = new Float64Array(corpus.vocabularySize);
  timeWeights.forEach((weight, document) => {
    if (weight > 0) for (const word of wordsOf(document)) inside[word]++;
  });
  const outside = frequenciesOf(corpus).map((count, word) => count - inside[word]);
  const ratio = outside.reduce((a, b) => a + b) / inside.reduce((a, b) => a + b);
  const counts = outside.map((count, word) => Math.max(0, count - FADED * ratio * inside[word]));

  const shares = counts.map((count, word) => count && count / outside[word]);
  timeWeights.forEach((weight, document) => {
    const words = wordsOf(document);
    if (weight > 0 || words.reduce((sum, word) => sum + shares[word], 0) < FADED_DOCUMENT * words.length) return;
    for (const word of words) counts[word] += 1 - shares[word];
  });
  return counts;
}

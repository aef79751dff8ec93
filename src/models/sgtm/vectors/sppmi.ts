// Word vectors from the shifted positive PMI matrix (Levy and Goldberg 2014), with a shift of 1:
//
//   S[w,c] = max(0, log( n[w,c] · n / (n[w]·n[c]) ))

import type { Matrix } from '../../matrices';
import type { TokenCorpus, Work } from '../../types';
import { countCooccurrences, mapEntries } from './cooccurrence';
import { factorise } from './factorise';

export function trainSppmi(corpus: TokenCorpus, dimensions: number, work: Work): Promise<Matrix> {
  const matrix = countCooccurrences(corpus, () => 1);
  const totals = new Float64Array(corpus.vocabularySize);
  mapEntries(matrix, (count, word) => ((totals[word] += count), count));
  const total = totals.reduce((a, b) => a + b);
  mapEntries(matrix, (count, word, other) => Math.max(0, Math.log((count * total) / (totals[word] * totals[other]))));
  return factorise(matrix, dimensions, work);
}

// The part of a corpus that is sampled.

import { filterTokens } from '../tokens';
import type { TokenCorpus } from '../types';
import { scoreFeatures, type Guide } from './features';

/** The feature words of the documents that count, as an undated corpus. `places` and `documents` lead back to the whole. */
export function select(whole: TokenCorpus, timeWeights: Float64Array, featureShare: number, guides: Guide[]) {
  const scores = scoreFeatures(whole, featureShare);
  const guided = new Set(guides.map(({ word }) => word));
  if (guided.size > 0)
    whole.words.forEach((word, token) => guided.has(word) && (scores[token] = Math.max(0, scores[token])));
  timeWeights.forEach(
    (weight, at) => weight === 0 && scores.fill(-1, whole.documentStarts[at], whole.documentStarts[at + 1]),
  );

  const places = whole.words.map((_, token) => token).filter((token) => scores[token] >= 0);
  const documents = [...timeWeights.keys()].filter((document) => timeWeights[document] > 0);
  const { words, documentStarts } = filterTokens(whole, (_word, _place, token) => scores[token] >= 0);
  const corpus: TokenCorpus = {
    ...whole,
    words,
    documentStarts: Uint32Array.from([0, ...documents.map((document) => documentStarts[document + 1])]),
    records: Uint32Array.from(documents, (document) => whole.records[document]),
    times: new Float64Array(documents.length).fill(NaN),
  };
  return { corpus, scores: scores.filter((score) => score >= 0), places, documents };
}

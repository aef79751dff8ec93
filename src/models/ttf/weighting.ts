// What each token counts for: its document's time weight times its word's guide weight, scaled to a mean of 1.

import { MAX_UNITS, type Weighting } from '../sampler/sampler';
import { MAX_WORD_COUNT } from '../sampler/word-rows';
import type { TokenCorpus } from '../types';
import type { Guide } from './features';

/** δ: a guide word's prior in its topic grows by this much for each unit of its weight. */
export const GUIDE_PRIOR = 0.02;
/** δ is too slight to hold a topic to the user's words, so theirs start with this share of their tokens again. */
const OWN_GUIDE_SHARE = 0.5;
/** Weights are rounded to whole multiples of δ. */
const FINEST_UNIT = 1 / GUIDE_PRIOR;

/** Undefined if every weight is 1, and there is no guide. */
export function weigh(
  corpus: TokenCorpus,
  timeWeights: Float64Array,
  lexicon: Guide[],
  own: Guide[],
): Weighting | undefined {
  const { words, documentStarts, vocabularySize } = corpus;
  if (lexicon.length + own.length === 0 && timeWeights.every((weight) => weight === timeWeights[0])) return undefined;
  const guideWeights = new Float64Array(vocabularySize).fill(1);
  for (const { word, weight } of [...lexicon, ...own]) guideWeights[word] = weight;

  const weights = new Float32Array(words.length);
  timeWeights.forEach((weight, document) =>
    weights.fill(weight, documentStarts[document], documentStarts[document + 1]),
  );
  const ofWords = new Float64Array(vocabularySize);
  words.forEach((word, token) => (ofWords[word] += weights[token] *= guideWeights[word]));
  const mean = ofWords.reduce((a, b) => a + b) / words.length;
  // Half of the room is left for priors and rounding.
  const room = MAX_WORD_COUNT / 2 / (ofWords.reduce((a, b) => Math.max(a, b)) / mean);
  const unit = Math.max(1, Math.floor(Math.min(FINEST_UNIT, room)));
  const inUnits = (weight: number) => Math.max(1, Math.round(weight * unit));
  return {
    unit,
    units: new Uint16Array(words.length).map((_, token) => Math.min(MAX_UNITS, inUnits(weights[token] / mean))),
    priors: [
      ...lexicon.map(({ word, topic, weight }) => ({ word, topic, units: inUnits(GUIDE_PRIOR * weight) })),
      ...own.map(({ word, topic }) => ({ word, topic, units: inUnits((OWN_GUIDE_SHARE * ofWords[word]) / mean) })),
    ],
  };
}

// A home for the words that every period uses. A topic that is narrow in time outbids a broad one for any token of its
// years, so without help every period's topic fills up with "government", "people" and "great".

import type { Sampler, TimeMoments } from '../sampler/sampler';
import { frequenciesOf } from '../tokens';
import type { Background, TokenCorpus } from '../types';

/** The share of the tokens that it is helped to, and the most that it is helped by, in nats per token. */
const SHARE = 0.27;
const MAX_FAVOUR = 1.5;
const STEERING = 0.15;

// What marks a topic of LDA as one of common words. A corpus without one gets no background.
const MIN_ALPHA_OVER_MEDIAN = 1.5;
const MAX_OWNERSHIP = 0.5;
const MIN_VARIANCE_SHARE = 1 / 3;

/** Of the topics that are broad in time, the one that most documents have some of. */
export function chooseBackground(
  sampler: Sampler,
  alpha: number[],
  moments: TimeMoments[],
  whole: TimeMoments,
): Background | null {
  const byAlpha = [...alpha.keys()].sort((a, b) => alpha[b] - alpha[a]);
  const median = alpha[byAlpha[alpha.length >> 1]];
  const ownership = ownershipIn(sampler.corpus, sampler.topics());
  const topic = byAlpha.find(
    (each) =>
      alpha[each] >= MIN_ALPHA_OVER_MEDIAN * median &&
      moments[each].variance >= MIN_VARIANCE_SHARE * whole.variance &&
      ownership(each) <= MAX_OWNERSHIP,
  );
  return topic === undefined ? null : { topic, favour: 0 };
}

/** After each sweep, a little more favour or a little less. */
export function steer({ topic, favour }: Background, moments: TimeMoments[], whole: TimeMoments): Background {
  const change = STEERING * Math.log((SHARE * whole.count) / moments[topic].count);
  return { topic, favour: Math.min(MAX_FAVOUR, Math.max(0, favour + change)) };
}

/** For a token of the topic, the chance that another token of its word is in the topic too. */
function ownershipIn(corpus: TokenCorpus, topics: Uint16Array): (topic: number) => number {
  const all = frequenciesOf(corpus);
  return (topic) => {
    const own = frequenciesOf({ ...corpus, words: corpus.words.filter((_, token) => topics[token] === topic) });
    return own.reduce((sum, count, word) => sum + (count && count ** 2 / all[word]), 0) / own.reduce((a, b) => a + b);
  };
}

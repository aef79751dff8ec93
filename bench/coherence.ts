// C_v and NPMI of the same top words, beside gensim's CoherenceModel.

import { cvCoherence, documentCoherence } from '../src/analysis/coherence';
import { TOP_WORDS } from '../src/analysis/quality';
import { mean } from '../src/analysis/sums';
import { countTokens } from '../src/analysis/word-counts';
import { fitTopicsOverTime } from '../src/models/tot/fit';
import type { TokenCorpus } from '../src/models/types';
import { preparePython } from './python';
import type { Trial } from './trial';

type Timed = Record<'cv' | 'npmi', { value: number; seconds: number }>;

export async function measureCoherence(corpus: TokenCorpus, trial: Trial, folder: string) {
  const { model } = await fitTopicsOverTime(corpus, { ...trial, topicCount: trial.topics, timeWeight: 0 });
  const counts = countTokens({ ...corpus, vocabulary: new Array<string>(corpus.vocabularySize) }, model);
  const topWords = counts.topWords(TOP_WORDS).map((words) => words.map(({ word }) => word));
  const theirs = preparePython<Timed>('gensim', corpus, folder)?.({ topWords });
  const ours = { cv: () => cvCoherence(corpus, topWords), npmi: () => documentCoherence(corpus, topWords).npmi };
  const rowOf = (name: keyof Timed) => {
    const began = performance.now();
    const value = mean(ours[name]());
    const seconds = (performance.now() - began) / 1000;
    const peer = theirs?.[name];
    return {
      value: value?.toFixed(7),
      seconds: seconds.toFixed(3),
      ...(peer && {
        "gensim's value": peer.value.toFixed(7),
        "gensim's seconds": peer.seconds.toFixed(1),
        '× gensim': Math.round(peer.seconds / seconds),
      }),
    };
  };
  return { C_v: rowOf('cv'), NPMI: rowOf('npmi') };
}

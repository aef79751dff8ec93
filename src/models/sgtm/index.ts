import * as z from 'zod';
import type { Model } from '../model';
import { fitTopicsOverTime } from '../tot/fit';
import { fitSkipGramTopics } from './fit';
import { trainGlove, trainSgns } from './vectors/descent';
import { trainSppmi } from './vectors/sppmi';
import { readVectors } from './vectors/vector-file';
import { ALPHA } from './workbench';

const TRAINERS = { sppmi: trainSppmi, sgns: trainSgns, glove: trainGlove };
const VECTOR_NAMES = { sppmi: 'SPPMI', sgns: 'SGNS', glove: 'GloVe' };
const DIMENSIONS = 300;
const LDA_SWEEPS = 150;

export const sgtm: Model<{ vectors: keyof typeof TRAINERS; vectorFile: string | null }> = {
  name: 'Skip-gram topics',
  purpose: 'The most coherent top words, from word vectors that it trains on your text.',
  keys: {
    vectors: z
      .enum(['sppmi', 'sgns', 'glove'])
      .describe('The kind of word vectors to train: sppmi (the default), sgns or glove.'),
    vectorFile: z.string().min(1).describe('A text file of word2vec or GloVe vectors, to use instead of training any.'),
  },
  defaults: { vectors: 'sppmi', vectorFile: null },

  async fit(corpus, options, { vectors: kind, vectorFile }, surroundings) {
    if (vectorFile !== null && kind !== 'sppmi')
      surroundings.note(`The vectors are those of ${vectorFile}, so "vectors" was not used.`);
    const dimensions = Math.min(DIMENSIONS, corpus.vocabularySize);
    const vectors = await (vectorFile !== null
      ? readVectors(vectorFile, corpus, surroundings)
      : surroundings.cached(kind, () =>
          TRAINERS[kind](corpus, dimensions, surroundings.step('Training word vectors')),
        ));
    const first = surroundings.step('Finding first topics');
    const onSweep = ({ sweep }: { sweep: number }) => void first.onProgress(sweep / LDA_SWEEPS);
    const { topics } =
      options.start ??
      (await fitTopicsOverTime(corpus, { ...options, timeWeight: 0, sweeps: LDA_SWEEPS, onSweep })).model;
    return fitSkipGramTopics(corpus, vectors, topics, options);
  },

  describe({ embedding }, { vectors, vectorFile }) {
    const brief = vectorFile ? `vectors from ${vectorFile}` : `${VECTOR_NAMES[vectors]} vectors`;
    return {
      brief,
      method: [
        'Skip-gram topic model, after Xia, Cao, Peng and Zhang, by variational EM from the topics of LDA',
        `${brief}, in ${embedding?.dimensions} dimensions; α ${ALPHA}; sharpness ${embedding?.sharpness.toFixed(2)}`,
      ],
    };
  },
};

// Latent Dirichlet allocation (Blei, Ng and Jordan 2003), which is Topics over Time with no weight on time.

import type { Model } from '../model';
import { describePriors, fitTopicsOverTime } from '../tot/fit';

export const lda: Model<object> = {
  name: 'LDA',
  purpose: 'The classic model. It ignores dates, and its time curves are drawn afterwards.',
  keys: {},
  defaults: {},
  fit: (corpus, options) => fitTopicsOverTime(corpus, { ...options, timeWeight: 0, keepsMean: true }),
  describe: (state) => ({
    method: ['LDA (Blei, Ng and Jordan 2003), by collapsed Gibbs sampling', describePriors(state)],
  }),
};

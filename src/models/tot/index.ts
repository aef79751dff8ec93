import * as z from 'zod';
import type { Model } from '../model';
import { describePriors, fitTopicsOverTime } from './fit';

export const tot: Model<{ timeWeight: number | 'auto' }> = {
  name: 'Topics over Time',
  purpose: 'Dates shape the topics, so that each belongs to its period.',
  keys: {
    timeWeight: z
      .union([z.literal('auto'), z.number().min(0).max(10)], 'Expected "auto" or a number from 0 to 10')
      .describe('How much dates count: 0 is LDA, 1 the published model. "auto" takes as much as the topics bear.'),
  },
  defaults: { timeWeight: 'auto' },
  needsDates: true,

  async fit(corpus, options, { timeWeight }, surroundings) {
    const result = await fitTopicsOverTime(corpus, { ...options, timeWeight, keepsMean: true });
    if (timeWeight === 'auto' && result.model.timeWeight === 0) {
      surroundings.note(
        'The dates tell no more about the words than shuffled ones would, so they were given no weight.',
      );
    }
    return result;
  },

  describe: (state, { timeWeight }) => ({
    brief: `time weight ${state.timeWeight.toFixed(2)}`,
    method: [
      'Topics over Time (Wang and McCallum 2006), by collapsed Gibbs sampling',
      `${describePriors(state)}; time weight ${state.timeWeight.toFixed(3)}${timeWeight === 'auto' ? ' (auto)' : ''}`,
      ...(timeWeight === 'auto' && state.timeWeight > 0
        ? ["The tokens' topics are from last sweeps that ignored the dates"]
        : []),
      ...(state.background ? [`Topic ${state.background.topic + 1} is a background for common words`] : []),
    ],
  }),
};

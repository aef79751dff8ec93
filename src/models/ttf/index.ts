import * as z from 'zod';
import { InputError } from '../../errors';
import type { Model } from '../model';
import { describePriors } from '../tot/fit';
import { fitTimeWeighted } from './fit';
import { guidesOf } from './guides';
import { GUIDE_PRIOR } from './weighting';
import { WINDOW_PATTERN, chooseWindow } from './window';

interface Settings {
  window: string | number;
  forgetting: boolean;
  featureShare: number;
  lexiconWords: number;
  guideWords: string[][];
}

const SHARE_HINT = 'Expected a share up to 1, such as 0.8';
const GUIDES_HINT = 'a list for each topic in turn, such as [["coffee", "roast"], ["dog"]]';
const WINDOW_HINT = 'Expected "auto", "all", or a length of time such as "90 days", "18 months" or "3 years"';

export const ttf: Model<Settings> = {
  name: 'Time-weighted LDA',
  purpose: 'Finds what is hot now, since recent documents count most.',
  keys: {
    window: z
      .union(
        [z.enum(['auto', 'all']), z.string().regex(new RegExp(WINDOW_PATTERN), WINDOW_HINT), z.number().positive()],
        WINDOW_HINT,
      )
      .describe('How far back documents count, such as "3 years" or "all". By default it is learned.'),
    forgetting: z
      .boolean('Expected true or false')
      .describe('Whether a document counts less as it ages. By default true.'),
    featureShare: z
      .number(SHARE_HINT)
      .gt(0, SHARE_HINT)
      .max(1, SHARE_HINT)
      .describe("The share of each document's words to keep, by TF-IDF. By default 0.8."),
    lexiconWords: z.int().min(0).describe('How many guide words to find for each topic. By default 20.'),
    guideWords: z
      .array(z.array(z.string(), `Expected ${GUIDES_HINT}`), `Expected ${GUIDES_HINT}`)
      .describe(`Your own guide words: ${GUIDES_HINT}.`),
  },
  defaults: { window: 'auto', forgetting: true, featureShare: 0.8, lexiconWords: 20, guideWords: [] },

  fit(corpus, options, { window, guideWords, ...settings }, surroundings) {
    if (guideWords.length > options.topicCount) {
      throw new InputError(
        `"guideWords" has lists for ${guideWords.length} topics, and "topics" is ${options.topicCount}.`,
      );
    }
    const isDated = new Set(corpus.times.filter((time) => !Number.isNaN(time))).size > 1;
    if (!isDated)
      surroundings.note('There are fewer than two dates, so all documents count alike and there is no heat.');
    const chosen = isDated ? chooseWindow(corpus, window, options.topicCount, surroundings) : null;
    const plan = { ...settings, window: chosen, guides: guidesOf(guideWords, surroundings) };
    return fitTimeWeighted(corpus, options, plan, surroundings);
  },

  describe(state, { featureShare, lexiconWords, forgetting }) {
    const { window = 0, unit = '', outside = 0 } = state.recency ?? {};
    const brief = state.recency && `window of ${window} ${unit}${window === 1 ? '' : 's'}`;
    return {
      brief,
      method: [
        'Time-weighted TF-IDF LDA, after Wu and Yang, by collapsed Gibbs sampling with weighted counts',
        `${describePriors(state)}; δ ${GUIDE_PRIOR}; feature share ${featureShare}; ${lexiconWords} guide words a topic`,
        ...(brief
          ? [
              `A ${brief}, with ${outside.toLocaleString('en')} documents outside it; ${forgetting ? "Ebbinghaus's" : 'no'} forgetting curve`,
            ]
          : []),
      ],
    };
  },
};

import * as z from 'zod';
import { InputError } from '../../errors';
import type { Model, Surroundings } from '../model';
import { describePriors } from '../tot/fit';
import { WINDOW_PATTERN, chooseWindow } from './ages';
import type { Guide } from './features';
import { fitTimeWeighted } from './fit';
import { GUIDE_PRIOR } from './weighting';

interface Settings {
  window: string | number;
  forgetting: boolean;
  featureShare: number;
  lexiconWords: number;
  guideWords: string[][];
}

const WINDOW_HINT = 'Expected "auto", "all", or a length of time such as "90 days", "18 months" or "3 years"';

export const ttf: Model<Settings> = {
  name: 'Time-weighted LDA',
  purpose: 'Finds what is hot now. Recent documents count most, and topics are ranked by their present heat.',
  keys: {
    window: z
      .union(
        [z.enum(['auto', 'all']), z.string().regex(new RegExp(WINDOW_PATTERN), WINDOW_HINT), z.int().min(1)],
        WINDOW_HINT,
      )
      .describe('How far back documents count, such as "3 years" or "all". By default it is learned.'),
    forgetting: z.boolean().describe('Whether a document counts less as it ages. By default true.'),
    featureShare: z
      .number()
      .gt(0)
      .max(1)
      .describe("The share of each document's words to keep, by TF-IDF. By default 0.8."),
    lexiconWords: z.int().min(0).describe('How many guide words to find for each topic. By default 20.'),
    guideWords: z
      .array(z.array(z.string(), 'Expected a list for each topic, such as [["coffee", "roast"], ["dog"]]'))
      .describe('Your own guide words: a list for topic 1, then one for topic 2, and so on.'),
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
    const ages = isDated ? chooseWindow(corpus, window, options.topicCount, surroundings.yearLength) : null;
    const plan = { ...settings, ages, guides: guidesOf(guideWords, surroundings) };
    return fitTimeWeighted(corpus, options, plan, surroundings.step('Finding guide words'));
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
          ? [`A ${brief}, with ${outside} documents outside it; ${forgetting ? "Ebbinghaus's" : 'no'} forgetting curve`]
          : []),
      ],
    };
  },
};

function guidesOf(lists: string[][], surroundings: Surroundings): Guide[] {
  const unknown = lists.flat().filter((spelling) => surroundings.idOf(spelling) === undefined);
  if (unknown.length > 0) {
    surroundings.note(
      `These guide words are not among the corpus's words, or are stopwords or too rare: ${unknown.join(', ')}.`,
    );
  }
  return lists.flatMap((list, topic) =>
    [...new Set(list.flatMap((spelling) => surroundings.idOf(spelling) ?? []))].map((word) => ({
      word,
      topic,
      weight: 2,
    })),
  );
}

// Time-weighted TF-IDF LDA (Wu and Yang). Only the feature words of the documents inside the window are sampled. All other
// tokens are then folded in, so that every passage has topics and every topic has a past.

import { foldIn, learnedFrom } from '../fold-in';
import type { FitOptions, FitResult, Surroundings } from '../model';
import { curvesOf } from '../tot/curves';
import { fitTopicsOverTime, randomTopics } from '../tot/fit';
import type { ModelState, TokenCorpus } from '../types';
import { MIN_FADED_SHARE, countFaded } from './faded';
import { buildLexicon, type Guide } from './features';
import { noteIdleGuides, seededTopics } from './guides';
import { forgettingOf, heatOf, timeWeightsOf } from './recency';
import { select } from './selection';
import { weigh } from './weighting';
import type { Window } from './window';

const FIRST_SWEEPS = 60;
/** A window of like documents teaches a large α, with which every old document would get a part of each hot topic. */
const MAX_ALPHA = 0.1;

export interface Plan {
  /** Null without dates. */
  window: Window | null;
  forgetting: boolean;
  featureShare: number;
  lexiconWords: number;
  guides: Guide[];
}

export async function fitTimeWeighted(
  whole: TokenCorpus,
  options: FitOptions,
  plan: Plan,
  surroundings: Surroundings,
): Promise<FitResult> {
  const { window, forgetting, guides, lexiconWords } = plan;
  const { topicCount, seed, threads, start } = options;
  const timeWeights = window ? timeWeightsOf(window, forgetting) : whole.times.map(() => 1);
  const { corpus, scores, places, documents } = select(whole, timeWeights, plan.featureShare, guides);
  const ownTimeWeights = Float64Array.from(documents, (document) => timeWeights[document]);
  noteIdleGuides(guides, corpus, surroundings);

  const fadedWords = countFaded(whole, timeWeights);
  const hasRoom = topicCount > Math.max(1, ...guides.map(({ topic }) => topic + 1));
  const needsFaded = hasRoom && fadedWords.reduce((a, b) => a + b) > MIN_FADED_SHARE * whole.words.length;
  // In a refit the last topic stays what it was.
  const faded = (start ? typeof start.recency?.faded === 'number' : needsFaded) ? topicCount - 1 : null;
  const hotCount = faded ?? topicCount;

  const gibbs = { topicCount: hotCount, seed, threads, timeWeight: 0 };
  let initial: Uint16Array = start
    ? new Uint16Array(places.length).map((_, at) => start.topics[places[at]] % hotCount)
    : seededTopics(corpus, guides, hotCount, seed);
  if (!start && lexiconWords > 0) {
    const weighting = weigh(corpus, new Float64Array(documents.length).fill(1), [], guides);
    const work = surroundings.step('Finding guide words');
    const onSweep = ({ sweep }: { sweep: number }) => void work.onProgress(sweep / FIRST_SWEEPS);
    const first = await fitTopicsOverTime(corpus, { ...gibbs, initial, weighting, sweeps: FIRST_SWEEPS, onSweep });
    initial = first.model.topics;
  }
  const lexicon = buildLexicon(corpus, scores, initial, hotCount, lexiconWords).filter(
    ({ word }) => !guides.some((own) => own.word === word),
  );
  const weighting = weigh(corpus, ownTimeWeights, lexicon, guides);

  /** `others` has topics for the tokens that were not sampled. */
  const complete = (sampled: ModelState, others: Uint16Array): ModelState => {
    const wordWeights = new Float32Array(whole.vocabularySize * topicCount);
    const topics = others.slice();
    sampled.topics.forEach((topic, token) => {
      topics[places[token]] = topic;
      wordWeights[corpus.words[token] * topicCount + topic] += weighting ? weighting.units[token] / weighting.unit : 1;
    });
    if (faded !== null) fadedWords.forEach((count, word) => (wordWeights[word * topicCount + faded] = count));
    const alpha =
      faded === null ? sampled.alpha : [...sampled.alpha, MAX_ALPHA].map((prior) => Math.min(prior, MAX_ALPHA));
    const recency = window && {
      ...forgettingOf(window, forgetting),
      faded,
      heat: heatOf(whole, topics, timeWeights, topicCount),
    };
    return {
      ...sampled,
      topics,
      alpha,
      wordWeights,
      curves: curvesOf(whole, topics, topicCount),
      ...(recency && { recency }),
    };
  };

  const placeholders = randomTopics(whole.words.length, topicCount, seed);
  const result = await fitTopicsOverTime(corpus, {
    ...options,
    ...gibbs,
    weighting,
    initial,
    start: start && { ...start, topics: initial, alpha: start.alpha.slice(0, hotCount) },
    onSweep: ({ snapshot, ...progress }) =>
      options.onSweep?.({ ...progress, snapshot: () => complete(snapshot(), placeholders) }),
  });
  const draft = complete(result.model, placeholders);
  if (places.length === whole.words.length) return { ...result, model: draft };
  const folded = await foldIn(learnedFrom(draft.wordWeights as Float32Array, draft), whole, threads);
  return { ...result, model: complete(result.model, folded.topics) };
}

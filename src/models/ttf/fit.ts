// Time-weighted TF-IDF LDA (Wu and Yang). Only the feature words of the documents inside the window are sampled. All other
// tokens are then folded in, so that every passage has topics and every topic has a past.

import { foldIn, learnedFrom } from '../fold-in';
import type { FitOptions, FitResult, Surroundings } from '../model';
import { filterTokens } from '../tokens';
import { curvesOf } from '../tot/curves';
import { fitTopicsOverTime, randomTopics } from '../tot/fit';
import type { ModelState, TokenCorpus } from '../types';
import { retention } from './ages';
import { MIN_FADED_SHARE, countFaded } from './faded';
import { buildLexicon, scoreFeatures, type Guide } from './features';
import { weigh } from './weighting';
import type { Window } from './window';

const FIRST_SWEEPS = 60;
/** A window of like documents teaches a large α, with which every old document would get a part of each hot topic. */
const MAX_ALPHA = 0.1;
const CURVE_POINTS = 60;

export interface Plan {
  /** Null without dates. */
  ages: Window | null;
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
  const { ages, guides, lexiconWords } = plan;
  const { topicCount, seed, threads, start } = options;
  const timeWeights = whole.times.map((_, at) =>
    !ages ? 1 : ages.ages[at] > ages.window ? 0 : plan.forgetting ? retention(ages.ages[at]) : 1,
  );
  const { corpus, scores, places, documents } = select(whole, timeWeights, plan);
  const ownTimeWeights = Float64Array.from(documents, (document) => timeWeights[document]);
  const outside = whole.times.length - documents.length;
  const idle = [...new Set(guides.filter(({ word }) => !corpus.words.includes(word)).map(({ topic }) => topic + 1))];
  if (idle.length > 0)
    surroundings.note(
      `Some guide words occur only outside the window, so they do not guide topic ${idle.join(' or ')}.`,
    );
  const fadedWords = countFaded(whole, timeWeights);
  const hasRoom = topicCount > Math.max(1, ...guides.map(({ topic }) => topic + 1));
  const needsFaded = hasRoom && fadedWords.reduce((a, b) => a + b) > MIN_FADED_SHARE * whole.words.length;
  // In a refit the last topic stays what it was.
  const faded = (start ? typeof start.recency?.faded === 'number' : needsFaded) ? topicCount - 1 : null;
  const hotCount = faded ?? topicCount;

  const gibbs = { topicCount: hotCount, seed, threads, timeWeight: 0 };
  let initial: Uint16Array = start
    ? new Uint16Array(places.length).map((_, at) => start.topics[places[at]] % hotCount)
    : seeded(corpus, guides, hotCount, seed);
  if (!start && lexiconWords > 0) {
    const weighting = weigh(
      corpus,
      ownTimeWeights.map(() => 1),
      [],
      guides,
    );
    const work = surroundings.step('Finding guide words');
    const onSweep = ({ sweep }: { sweep: number }) => void work.onProgress(sweep / FIRST_SWEEPS);
    initial = (await fitTopicsOverTime(corpus, { ...gibbs, initial, weighting, sweeps: FIRST_SWEEPS, onSweep })).model
      .topics;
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
    const recency = ages && {
      ...describeWindow(ages, plan.forgetting),
      outside,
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

/** The feature words of the documents that count, as an undated corpus. `places` and `documents` lead back to the whole. */
function select(whole: TokenCorpus, timeWeights: Float64Array, { featureShare, guides }: Plan) {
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

/** Random topics, but a document with one of the user's guide words starts in that word's topic. */
function seeded(
  { words, documentStarts }: TokenCorpus,
  guides: Guide[],
  topicCount: number,
  seed: number,
): Uint16Array {
  const topics = randomTopics(words.length, topicCount, seed);
  const topicOf = new Map(guides.map(({ word, topic }) => [word, topic]));
  for (let next = 1; topicOf.size > 0 && next < documentStarts.length; next++) {
    const [start, end] = [documentStarts[next - 1], documentStarts[next]];
    const found = Array.from(words.subarray(start, end)).flatMap((word) => topicOf.get(word) ?? []);
    for (let token = start; found.length > 0 && token < end; token++)
      topics[token] = topicOf.get(words[token]) ?? found[token % found.length];
  }
  return topics;
}

/** Each topic's share of the tokens, where a token counts for its document's time weight. */
function heatOf(
  { documentStarts }: TokenCorpus,
  topics: Uint16Array,
  timeWeights: Float64Array,
  topicCount: number,
): number[] {
  const sums = new Float64Array(topicCount);
  timeWeights.forEach((weight, at) => {
    for (let token = documentStarts[at]; token < documentStarts[at + 1]; token++) sums[topics[token]] += weight;
  });
  const total = sums.reduce((a, b) => a + b);
  return Array.from(sums, (sum) => sum / total);
}

function describeWindow({ unit, window, oldest }: Window, forgetting: boolean) {
  const shown = Math.min(Math.max(2, oldest), 2 * window + 2);
  // Closer together at first, where the curve falls fastest.
  const steps = new Set(
    Array.from({ length: CURVE_POINTS + 1 }, (_, step) => Math.round(shown ** (step / CURVE_POINTS))),
  );
  return {
    unit,
    window,
    curve: Array.from(steps, (age) => ({ age, weight: forgetting ? retention(age) / retention(1) : 1 })),
  };
}

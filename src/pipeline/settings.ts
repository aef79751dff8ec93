// Fills in what the recipe leaves open.

import { availableParallelism } from 'node:os';
import { holdOut } from '../analysis/holdout';
import { InputError } from '../errors';
import { MODELS, MODEL_NAMES } from '../models/catalogue';
import type { PreparedCorpus, RunSettings } from '../store/run';
import { checkRoom } from './memory';
import type { Project } from './project';

/** Every thread makes every move in its own copy of the counts, so more than this gain little. */
const MAX_DEFAULT_THREADS = 8;

export function defaultThreads(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
}

/** A third of the cube root of the tokens: 9 for a pamphlet's worth, 30 for a million, and never over 100. */
export function defaultTopicCount(tokens: number, documents: number): number {
  const count = Math.min(100, Math.cbrt(tokens) / 3, documents / 2);
  return roundTopicCount(count, tokens);
}

export function roundTopicCount(count: number, tokens: number): number {
  return Math.min(tokens, Math.max(2, count < 10 ? Math.round(count) : 5 * Math.round(count / 5)));
}

/** `earlierTopics` is the number of topics in the run that this fit continues. */
export function settle({ root, recipe }: Project, corpus: PreparedCorpus, earlierTopics?: number) {
  const tokens = corpus.tokens.words.length;
  if (tokens === 0) throw new InputError(`${root} has no words to model: all are stopwords, numbers or too rare.`);
  const topics = recipe.topics ?? earlierTopics ?? defaultTopicCount(tokens, corpus.documents.files.length);
  if (topics > tokens) throw new InputError(`${root} has only ${tokens} tokens, too few for ${topics} topics.`);
  checkRoom({ tokens, topics, documents: corpus.documents.files.length, words: corpus.tokens.vocabulary.length });

  const dates = new Set(corpus.documents.dates.filter((date) => date >= 0)).size;
  const wanted = recipe.model ?? 'tot';
  const model = MODELS[wanted].needsDates && dates < 2 ? 'lda' : wanted;
  const given = (keys: object) => Object.entries(recipe).filter(([key, value]) => key in keys && value !== undefined);
  const own = { ...MODELS[model].defaults, ...Object.fromEntries(given(MODELS[model].keys)) };
  const settings: RunSettings = { model, topics, seed: recipe.seed ?? 1, holdout: recipe.holdout ?? 0, own };
  if (settings.holdout > 0 && !holdOut(corpus.documents, settings.holdout).includes(1)) {
    throw new InputError(`${root} has only one record, or copies of one, so there is none to hold out.`);
  }
  const lack = dates === 0 ? 'No dates were found' : 'All documents have the same date';
  const unused = MODEL_NAMES.filter((name) => name !== wanted).flatMap((name) =>
    given(MODELS[name].keys).flatMap(([key, value]) => (value === MODELS[name].defaults[key] ? [] : key)),
  );
  const notes = [
    ...(model === wanted ? [] : [`${lack}, so the topics were fitted as LDA, without time.`]),
    ...unused.map((key) => `The model is ${MODELS[wanted].name}, so "${key}" was not used.`),
  ];
  return { settings, notes };
}

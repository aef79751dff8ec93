// Fills in what the recipe leaves open.

import { availableParallelism } from 'node:os';
import { holdOut } from '../analysis/holdout';
import { InputError } from '../errors';
import type { PreparedCorpus, RunSettings } from '../store/run';
import type { Project } from './project';

/** Every thread makes every move in its own copy of the counts, so more than this gain little. */
const MAX_DEFAULT_THREADS = 8;

export function defaultThreads(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
}

/** A third of the cube root of the tokens: 9 for a pamphlet's worth, 30 for a million, and never over 100. */
export function defaultTopicCount(tokens: number, documents: number): number {
  const count = Math.min(100, Math.cbrt(tokens) / 3, documents / 2);
  return Math.min(tokens, Math.max(2, count < 10 ? Math.round(count) : 5 * Math.round(count / 5)));
}

/** `earlierTopics` is the number of topics in the run that this fit continues. */
export function settle({ root, recipe }: Project, corpus: PreparedCorpus, earlierTopics?: number) {
  const tokens = corpus.tokens.words.length;
  if (tokens === 0) throw new InputError(`${root} has no words to model: all are stopwords, numbers or too rare.`);
  const topics = recipe.topics ?? earlierTopics ?? defaultTopicCount(tokens, corpus.documents.files.length);
  if (topics > tokens) throw new InputError(`${root} has only ${tokens} tokens, too few for ${topics} topics.`);

  const dates = new Set(corpus.documents.dates.filter((date) => date >= 0)).size;
  const wantsTime = recipe.model !== 'lda' && recipe.timeWeight !== 0;
  const hasTime = wantsTime && dates > 1;
  const settings: RunSettings = {
    model: hasTime ? 'tot' : 'lda',
    topics,
    timeWeight: hasTime ? (recipe.timeWeight ?? 'auto') : 0,
    seed: recipe.seed ?? 1,
    holdout: recipe.holdout ?? 0,
  };
  if (settings.holdout > 0 && !holdOut(corpus.documents, settings.holdout).includes(1)) {
    throw new InputError(`${root} has only one record, so none can be held out. Split it into several files or rows.`);
  }
  const lack = dates === 0 ? 'No dates were found' : 'All documents have the same date';
  const notes = wantsTime && !hasTime ? [`${lack}, so the topics were fitted as LDA, without time.`] : [];
  if (recipe.model === 'lda' && Number(recipe.timeWeight) > 0)
    notes.push('The model is LDA, so the time weight was not used.');
  return { settings, notes };
}

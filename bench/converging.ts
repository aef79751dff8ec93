// How soon our LDA reaches the held-out perplexity that tomotopy has after 1,000 sweeps. Both learn α, and one evaluator
// scores each one's topics, off the clock.

import { sideOf } from '../src/analysis/holdout';
import { countTokens } from '../src/analysis/word-counts';
import { learnedFrom, meanTableOf } from '../src/models/fold-in';
import { fitTopicsOverTime } from '../src/models/tot/fit';
import { BETA, type ModelState, type TokenCorpus } from '../src/models/types';
import { heldOutPerplexity } from './figures';
import { preparePython } from './python';
import { alphaFor, median, type Trial } from './trial';

const SWEEPS = 1000;
/** Ours is fitted afresh with each of these, until one is enough. */
const TRIES = [100, 150, 200, 250, 300, 400, 500, 700, SWEEPS];

export async function measureConverging(whole: TokenCorpus, heldOut: Uint8Array, rounds: Trial[], folder: string) {
  const corpus = sideOf(whole, heldOut, 0);
  const tomotopy = preparePython<Pick<ModelState, 'topics' | 'alpha'> & { seconds: number }>(
    'tomotopy',
    corpus,
    folder,
  );
  if (!tomotopy) return {};
  const vocabulary = new Array<string>(corpus.vocabularySize);

  const race = async (trial: Trial) => {
    const state = tomotopy({ ...trial, sweeps: SWEEPS, alpha: alphaFor(trial), beta: BETA, learnsAlpha: true });
    const counts = countTokens({ ...corpus, vocabulary }, state).cells;
    const goal = await heldOutPerplexity(learnedFrom(counts, state), whole, heldOut);
    const theirs = { sweeps: SWEEPS, seconds: state.seconds, perplexity: goal };
    for (const sweeps of TRIES) {
      const began = performance.now();
      const options = { ...trial, topicCount: trial.topics, timeWeight: 0, keepsMean: true, sweeps };
      const { model } = await fitTopicsOverTime(corpus, options);
      const seconds = (performance.now() - began) / 1000;
      const learned = learnedFrom(meanTableOf(model, corpus.vocabularySize) ?? [], model);
      const perplexity = await heldOutPerplexity(learned, whole, heldOut);
      if (perplexity <= goal) return { tomotopy: theirs, ours: { sweeps, seconds, perplexity } };
    }
    return { tomotopy: theirs, ours: { sweeps: Infinity, seconds: Infinity, perplexity: Infinity } };
  };

  const races: Awaited<ReturnType<typeof race>>[] = [];
  for (const trial of rounds) races.push(await race(trial));
  const rowOf = (name: 'tomotopy' | 'ours') => ({
    perplexity: median(races, (each) => each[name].perplexity, 0),
    sweeps: median(races, (each) => each[name].sweeps, 0),
    seconds: median(races, (each) => each[name].seconds, 1),
    '× tomotopy': median(races, (each) => each.tomotopy.seconds / each[name].seconds, 1),
  });
  return { tomotopy: rowOf('tomotopy'), ours: rowOf('ours') };
}

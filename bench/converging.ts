// How soon our LDA reaches the held-out perplexity that tomotopy has after 1,000 sweeps. Both learn α, and one evaluator
// scores both, off the clock.

import { sideOf } from '../src/analysis/holdout';
import { halvesOf, perplexityOf } from '../src/analysis/perplexity';
import { countTokens } from '../src/analysis/word-counts';
import { foldIn, learnedFrom } from '../src/models/fold-in';
import { filterTokens, frequenciesOf } from '../src/models/tokens';
import { fitTopicsOverTime } from '../src/models/tot/fit';
import { BETA, type ModelState, type TokenCorpus } from '../src/models/types';
import { preparePython } from './python';
import { ALPHA, median, type Trial } from './trial';

const SWEEPS = 1000;
const CHECK_INTERVAL = 50;

type State = Pick<ModelState, 'topics' | 'alpha'>;

export async function measureConverging(whole: TokenCorpus, heldOut: Uint8Array, rounds: Trial[], folder: string) {
  const corpus = sideOf(whole, heldOut, 0);
  const tomotopy = preparePython<State & { seconds: number }>('tomotopy', corpus, folder);
  if (!tomotopy) return {};
  const counts = frequenciesOf(corpus);
  const [seen, unseen] = halvesOf(filterTokens(sideOf(whole, heldOut, 1), (word) => counts[word] > 0));
  const vocabulary = new Array<string>(corpus.vocabularySize);
  const score = async (state: State) => {
    const learned = learnedFrom(countTokens({ ...corpus, vocabulary }, state).cells, state);
    return perplexityOf(learned, await foldIn(learned, seen, 1), unseen) ?? NaN;
  };

  const results = [];
  for (const trial of rounds) {
    const theirs = tomotopy({ ...trial, sweeps: SWEEPS, alpha: ALPHA, beta: BETA, learnsAlpha: true });
    const goal = await score(theirs);
    const stops: { sweep: number; seconds: number; state: State }[] = [];
    const began = performance.now();
    await fitTopicsOverTime(corpus, {
      ...trial,
      topicCount: trial.topics,
      timeWeight: 0,
      sweeps: SWEEPS,
      onSweep: ({ sweep, snapshot }) =>
        sweep % CHECK_INTERVAL === 0 &&
        stops.push({ sweep, seconds: (performance.now() - began) / 1000, state: snapshot() }),
    });
    let reached = { sweep: Infinity, seconds: Infinity };
    for (const stop of stops) if (stop.sweep < reached.sweep && (await score(stop.state)) <= goal) reached = stop;
    results.push({ theirs: theirs.seconds, goal, ours: await score(stops[stops.length - 1].state), ...reached });
  }
  return {
    tomotopy: {
      'perplexity at the end': median(
        results.map(({ goal }) => goal),
        0,
      ),
      sweeps: SWEEPS,
      seconds: median(
        results.map(({ theirs }) => theirs),
        1,
      ),
    },
    ours: {
      'perplexity at the end': median(
        results.map(({ ours }) => ours),
        0,
      ),
      sweeps: median(
        results.map(({ sweep }) => sweep),
        0,
      ),
      seconds: median(
        results.map(({ seconds }) => seconds),
        1,
      ),
      '× tomotopy': median(
        results.map(({ theirs, seconds }) => theirs / seconds),
        2,
      ),
    },
  };
}

// Sampling speed. The samplers take turns, so that a busy spell on the machine falls on all of them.

import { BETA, type TokenCorpus } from '../src/models/types';
import { prepareMallet } from './mallet';
import { runOwn } from './own';
import { preparePython } from './python';
import { alphaFor, median, type Outcome, type Trial } from './trial';

const TIME_WEIGHT = 0.25;

/** Each round is a trial with another seed. The peer "alone" is ours on one thread. */
export async function measureSampling(corpus: TokenCorpus, rounds: Trial[], peers: string[], folder: string) {
  const mallet = peers.includes('mallet') && prepareMallet(corpus, folder);
  const tomotopy = peers.includes('tomotopy') && preparePython<Outcome>('tomotopy', corpus, folder);
  const theirs: Record<string, (trial: Trial) => Outcome | Promise<Outcome>> = {
    ...(tomotopy && { tomotopy: (trial) => tomotopy({ ...trial, alpha: alphaFor(trial), beta: BETA }) }),
    ...(mallet && { MALLET: mallet.sample }),
    ...(peers.includes('alone') && { alone: (trial) => runOwn(corpus, { ...trial, threads: 1 }, TIME_WEIGHT) }),
  };
  const samplers = {
    ...theirs,
    [`ours, time weight ${TIME_WEIGHT}`]: (trial: Trial) => runOwn(corpus, trial, TIME_WEIGHT),
    'ours, LDA': (trial: Trial) => runOwn(corpus, trial, 0),
  };

  const outcomes: Record<string, Outcome[]> = {};
  for (const trial of rounds) {
    for (const [name, run] of Object.entries(samplers)) (outcomes[name] ??= []).push(await run(trial));
  }
  const ratioTo = (peer: string, own: Outcome[]) =>
    median(own, ({ seconds }, round) => outcomes[peer][round].seconds / seconds, 2);
  const rowOf = (own: Outcome[]) => ({
    'M tokens/s': median(own, ({ seconds }) => (corpus.words.length * rounds[0].sweeps) / seconds / 1e6, 1),
    ...Object.fromEntries(Object.keys(theirs).map((peer) => [`× ${peer}`, ratioTo(peer, own)])),
    'log-likelihood/token': median(own, ({ logLikelihood }) => logLikelihood, 3),
  });
  return Object.fromEntries(Object.entries(outcomes).map(([name, own]) => [name, rowOf(own)]));
}

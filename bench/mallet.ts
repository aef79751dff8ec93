// MALLET's sampler on the same tokens. Starting Java and loading the tokens are left out of its time.

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { learnedFrom } from '../src/models/fold-in';
import { BETA, type TokenCorpus } from '../src/models/types';
import { alphaFor, linesOf, type Outcome, type Trial } from './trial';

export const MALLET = process.env.MALLET ?? 'mallet';

export const flags = (values: Record<string, string | number>) =>
  Object.entries(values).flatMap(([name, value]) => [`--${name}`, String(value)]);

/** Hands MALLET the word ids, and returns ways to run it. Undefined where MALLET is not installed. */
export function prepareMallet(corpus: TokenCorpus, folder: string) {
  const [input, output] = [join(folder, 'tokens.txt'), join(folder, 'tokens.mallet')];
  writeFileSync(
    input,
    linesOf(corpus)
      .map((line, document) => `${document} label ${line}\n`)
      .join(''),
  );
  const imported = spawnSync(MALLET, [
    'import-file',
    ...flags({ input, output, 'token-regex': '\\d+', 'keep-sequence': 'true' }),
  ]);
  if (imported.error) return void console.log('MALLET is left out: put it on the PATH, or set MALLET to its script.');
  if (imported.status !== 0) throw new Error(imported.stderr.toString());
  return {
    sample: (trial: Trial) => train(output, corpus.words.length, trial),
    /** With its default priors, or with α and β optimised, as it is best used. */
    async fit(trial: Trial, optimises: boolean) {
      const [keys, table] = [join(folder, 'keys.txt'), join(folder, 'counts.txt')];
      const files = { 'output-topic-keys': keys, 'num-top-words': 10, 'word-topic-counts-file': table };
      const priors = { alpha: 5, 'optimize-interval': optimises ? 10 : 0 };
      const { seconds, beta } = await train(output, corpus.words.length, trial, { ...files, ...priors });
      const rowsOf = (path: string, separator: string) =>
        readFileSync(path, 'utf8')
          .split('\n')
          .filter(Boolean)
          .map((row) => row.trimEnd().split(separator));
      const counts = new Float32Array(corpus.vocabularySize * trial.topics).fill(beta - BETA);
      for (const [, word, ...pairs] of rowsOf(table, ' ')) {
        for (const [topic, count] of pairs.map((pair) => pair.split(':').map(Number))) {
          counts[Number(word) * trial.topics + topic] += count;
        }
      }
      const topics = rowsOf(keys, '\t');
      return {
        seconds,
        topWords: topics.map(([, , words = '']) => (words.match(/\d+/g) ?? []).map(Number)),
        learned: learnedFrom(counts, { alpha: topics.map(([, prior]) => numberIn(prior) ?? NaN) }),
      };
    },
  };
}

async function train(input: string, tokens: number, trial: Trial, more = {}): Promise<Outcome & { beta: number }> {
  const { topics, sweeps, threads, seed } = trial;
  const options = flags({
    input,
    'num-topics': topics,
    'num-iterations': sweeps,
    'num-threads': threads,
    'random-seed': seed,
    // MALLET takes the sum over topics.
    alpha: alphaFor(trial) * topics,
    beta: BETA,
    'optimize-interval': 0,
    'show-topics-interval': 0,
    ...more,
  });
  const child = spawn(MALLET, ['train-topics', ...options], { stdio: ['ignore', 'ignore', 'pipe'] });
  let began: number | undefined;
  let beta = BETA;
  let outcome: Outcome | undefined;
  for await (const line of createInterface(child.stderr)) {
    if (line === `total tokens: ${tokens}`) began = performance.now();
    beta = numberIn(/\[beta: (.*)\]/.exec(line)?.[1]) ?? beta;
    const likelihood = numberIn(new RegExp(`^<${sweeps}> LL/token: (.*)`).exec(line)?.[1]);
    if (began && likelihood) {
      outcome = { seconds: (performance.now() - began) / 1000, logLikelihood: likelihood };
    }
  }
  if (!outcome) throw new Error(`MALLET did not finish ${sweeps} sweeps of ${tokens} tokens.`);
  return { ...outcome, beta };
}

/** Java writes numbers in the user's language. */
const numberIn = (text?: string) => (text === undefined ? undefined : Number(text.replace(',', '.')));

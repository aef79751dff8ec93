// MALLET's sampler on the same tokens. Starting Java and loading the tokens are left out of its time.

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BETA, type TokenCorpus } from '../src/models/types';
import { ALPHA, linesOf, type Outcome, type Trial } from './trial';

export const MALLET = process.env.MALLET ?? 'mallet';

const flags = (values: Record<string, string | number>) =>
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
    /** As MALLET is best used, with α and β optimised. Gives each topic's top ten. */
    async topWords(trial: Trial) {
      const keys = join(folder, 'keys.txt');
      const more = { alpha: 5, 'optimize-interval': 10, 'output-topic-keys': keys, 'num-top-words': 10 };
      const { seconds } = await train(output, corpus.words.length, trial, more);
      const rows = readFileSync(keys, 'utf8').trim().split('\n');
      return { seconds, topWords: rows.map((row) => (row.split('\t')[2]?.match(/\d+/g) ?? []).map(Number)) };
    },
  };
}

async function train(
  input: string,
  tokens: number,
  { topics, sweeps, threads, seed }: Trial,
  more = {},
): Promise<Outcome> {
  const options = flags({
    input,
    'num-topics': topics,
    'num-iterations': sweeps,
    'num-threads': threads,
    'random-seed': seed,
    // MALLET takes the sum over topics.
    alpha: ALPHA * topics,
    beta: BETA,
    'optimize-interval': 0,
    'show-topics-interval': 0,
    ...more,
  });
  const child = spawn(MALLET, ['train-topics', ...options], { stdio: ['ignore', 'ignore', 'pipe'] });
  let began: number | undefined;
  let outcome: Outcome | undefined;
  for await (const line of createInterface(child.stderr)) {
    if (line === `total tokens: ${tokens}`) began = performance.now();
    const likelihood = new RegExp(`^<${sweeps}> LL/token: (.*)`).exec(line)?.[1];
    if (began && likelihood) {
      outcome = { seconds: (performance.now() - began) / 1000, logLikelihood: Number(likelihood.replace(',', '.')) };
    }
  }
  if (!outcome) throw new Error(`MALLET did not finish ${sweeps} sweeps of ${tokens} tokens.`);
  return outcome;
}

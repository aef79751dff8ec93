// Whole processes, from a folder of text files: our `inspect` beside MALLET's import, and our `fit` beside its import and
// training. Each tokenizes in its own way and has its default settings, but for the number of topics and threads.

import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RUNS_FOLDER } from '../src/workspace-names';
import { MALLET, flags } from './mallet';
import { median, type Trial } from './trial';

interface Cost {
  seconds: number;
  megabytes: number;
}

/** GNU time gives the peak memory. Undefined if the program is not installed. */
function costOf(...commands: string[][]): Cost | undefined {
  const began = performance.now();
  let megabytes = 0;
  for (const command of commands) {
    const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
    const { error, status, stderr } = spawnSync('time', ['-f', '%M', ...command], options);
    if (error) throw new Error('This measure needs GNU time on the PATH.');
    if (status === 127) return undefined;
    if (status !== 0) throw new Error(stderr);
    megabytes = Math.max(megabytes, Number(/(\d+)\s*$/.exec(stderr)?.[1]) / 1024);
  }
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

export function measureWhole(step: 'inspect' | 'fit', source: string, rounds: Trial[], folder: string) {
  // A copy, so that the corpus's own cache and runs are left alone.
  const [corpus, imported] = [join(folder, 'corpus'), join(folder, 'imported')];
  cpSync(source, corpus, { recursive: true, filter: (path) => basename(path) !== RUNS_FOLDER });
  const costs = rounds.map(({ topics, threads, seed }) => {
    const importing = [
      MALLET,
      'import-dir',
      ...flags({ input: corpus, output: imported }),
      '--keep-sequence',
      '--remove-stopwords',
    ];
    const settings = { 'num-topics': topics, 'num-threads': threads, 'random-seed': seed };
    const training = [
      MALLET,
      'train-topics',
      ...flags({ input: imported, ...settings, 'output-model': join(folder, 'model') }),
    ];
    const ours = [process.execPath, join(__dirname, 'cli.js'), step, corpus];
    if (step === 'fit') ours.push(...flags({ topics, threads, seed }));
    rmSync(join(corpus, RUNS_FOLDER), { recursive: true, force: true });
    return {
      MALLET: step === 'fit' ? costOf(importing, training) : costOf(importing),
      ours: costOf(ours),
      'ours, from the cache': step === 'fit' ? undefined : costOf(ours),
    };
  });
  const names = (Object.keys(costs[0]) as (keyof (typeof costs)[number])[]).filter((name) => costs[0][name]);
  const rowOf = (name: (typeof names)[number]) => ({
    seconds: median(costs, (round) => round[name]?.seconds, 2),
    '× MALLET': median(costs, (round) => Number(round.MALLET?.seconds) / Number(round[name]?.seconds), 2),
    'peak MB': median(costs, (round) => round[name]?.megabytes, 0),
  });
  return Object.fromEntries(names.map((name) => [name, rowOf(name)]));
}

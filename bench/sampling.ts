// Sampling speed beside MALLET's. The samplers take turns, so that a busy spell on the machine falls on all of them.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { toTokenCorpus } from '../src/analysis/time-axis';
import { CHECK_INTERVAL } from '../src/models/sampler/convergence';
import { prepare } from '../src/pipeline/reading/prepare';
import { openProject } from '../src/pipeline/project';
import { prepareMallet } from './mallet';
import { runOwn } from './own';
import { median, type Outcome, type Trial } from './trial';

type Samplers = Record<string, (trial: Trial) => Promise<Outcome>>;

const TIME_WEIGHT = 0.25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    topics: { type: 'string', default: '20,100' },
    threads: { type: 'string', default: '2' },
    sweeps: { type: 'string', default: '300' },
    rounds: { type: 'string', default: '3' },
  },
});
const threads = Number(values.threads);
const sweeps = Math.ceil(Number(values.sweeps) / CHECK_INTERVAL) * CHECK_INTERVAL;
const rounds = Number(values.rounds);

async function main(folder: string): Promise<void> {
  const corpus = toTokenCorpus(await prepare(openProject(positionals[0] ?? join(__dirname, 'state-of-the-union'))));
  const mallet = prepareMallet(corpus, folder);
  if (!mallet) console.log('MALLET is left out: put it on the PATH, or set MALLET to its script.');
  const samplers: Samplers = {
    ...(mallet && { MALLET: mallet.sample }),
    'ours, LDA': (trial) => runOwn(corpus, trial, 0),
    [`ours, time weight ${TIME_WEIGHT}`]: (trial) => runOwn(corpus, trial, TIME_WEIGHT),
  };

  console.log(
    `${corpus.words.length} tokens, ${corpus.vocabularySize} words, ${sweeps} sweeps, ${threads} threads, ` +
      `medians of ${rounds} rounds, ${cpus()[0]?.model}, Node ${process.versions.node}`,
  );
  for (const topics of values.topics.split(',').map(Number)) {
    console.log(`\nK = ${topics}`);
    console.table(await compare(samplers, topics, corpus.words.length));
  }
}

async function compare(samplers: Samplers, topics: number, tokens: number) {
  const results = Object.entries(samplers).map(([name, run]) => ({ name, run, outcomes: [] as Outcome[] }));
  for (let seed = 1; seed <= rounds; seed++) {
    for (const { run, outcomes } of results) outcomes.push(await run({ topics, sweeps, threads, seed }));
  }
  const peer = results.find(({ name }) => name === 'MALLET')?.outcomes;
  return Object.fromEntries(
    results.map(({ name, outcomes }) => [
      name,
      {
        'M tokens/s': median(
          outcomes.map(({ seconds }) => (tokens * sweeps) / seconds / 1e6),
          1,
        ),
        ...(peer && {
          '× MALLET': median(
            outcomes.map(({ seconds }, round) => peer[round].seconds / seconds),
            2,
          ),
        }),
        'log-likelihood/token': median(
          outcomes.map(({ logLikelihood }) => logLikelihood),
          3,
        ),
      },
    ]),
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'topics-bench-'));
void main(scratch).finally(() => rmSync(scratch, { recursive: true }));

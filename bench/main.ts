// Speed beside the peers that are installed, on the same tokens. docs/performance.md has the flags and the results.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { holdOut } from '../src/analysis/holdout';
import { toTokenCorpus } from '../src/analysis/time-axis';
import { CHECK_INTERVAL } from '../src/models/sampler/convergence';
import { openProject } from '../src/pipeline/project';
import { prepare } from '../src/pipeline/reading/prepare';
import { USUAL_HOLDOUT } from '../src/protocol/metrics';
import { measureCoherence } from './coherence';
import { measureConverging } from './converging';
import { measureSampling } from './sampling';
import type { Trial } from './trial';
import { measureWhole } from './whole';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    measure: { type: 'string', default: 'sampling' },
    peers: { type: 'string', default: 'tomotopy,mallet' },
    topics: { type: 'string', default: '20,100' },
    threads: { type: 'string', default: '2' },
    sweeps: { type: 'string', default: '300' },
    rounds: { type: 'string', default: '3' },
    'text-column': { type: 'string', multiple: true },
  },
});
const numbersIn = (list: string) => list.split(',').map(Number);

async function main(folder: string): Promise<void> {
  const target = positionals[0] ?? join(__dirname, 'state-of-the-union');
  const prepared = await prepare(openProject(target, flags['text-column'] && { textColumns: flags['text-column'] }));
  const corpus = toTokenCorpus(prepared);
  const measures: Record<string, ((rounds: Trial[]) => object | Promise<object>) | undefined> = {
    sampling: (rounds) => measureSampling(corpus, rounds, flags.peers.split(','), folder),
    converging: (rounds) => measureConverging(corpus, holdOut(prepared.documents, USUAL_HOLDOUT), rounds, folder),
    coherence: (rounds) => measureCoherence(corpus, rounds[0], folder),
    reading: (rounds) => measureWhole('inspect', target, rounds, folder),
    fitting: (rounds) => measureWhole('fit', target, rounds, folder),
  };
  const measure = measures[flags.measure];
  if (!measure) throw new Error(`--measure is one of ${Object.keys(measures).join(', ')}.`);

  const sweeps = Math.ceil(Number(flags.sweeps) / CHECK_INTERVAL) * CHECK_INTERVAL;
  console.log(
    `${corpus.words.length} tokens, ${corpus.vocabularySize} words, medians of ${flags.rounds} rounds, ${cpus()[0]?.model}, Node ${process.versions.node}`,
  );
  for (const topics of numbersIn(flags.topics)) {
    for (const threads of numbersIn(flags.threads)) {
      console.log(`\nK = ${topics}, ${threads} threads`);
      console.table(
        await measure(
          Array.from({ length: Number(flags.rounds) }, (_, round) => ({ topics, sweeps, threads, seed: round + 1 })),
        ),
      );
    }
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'topics-bench-'));
void main(scratch).finally(() => rmSync(scratch, { recursive: true }));

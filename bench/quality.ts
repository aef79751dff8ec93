// Models side by side, with a tenth of the records held out. docs/model.md and docs/other-models.md have the results.
//
//   npm run bench:quality -- <corpus> <model>… [--topics K] [--seeds N] [--text-column NAME] [--shuffle] [--since YEAR]
//
// A model is a name, "mallet", "mallet-optimised", or a name with keys of the recipe: sgtm,vectors=glove or tot,timeWeight=0.5.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { documentCoherence } from '../src/analysis/coherence';
import { holdOut, sideOf } from '../src/analysis/holdout';
import { distinctWords } from '../src/analysis/quality';
import { mean } from '../src/analysis/sums';
import { toTokenCorpus } from '../src/analysis/time-axis';
import { seededIntegers, shuffle } from '../src/models/random';
import { ttf } from '../src/models/ttf';
import { qualityOf } from '../src/pipeline/explorer/quality';
import { RunIndex } from '../src/pipeline/explorer/run-index';
import { ProgressReporter } from '../src/pipeline/progress';
import { openProject, type Project } from '../src/pipeline/project';
import { prepare } from '../src/pipeline/reading/prepare';
import { recipeSchema } from '../src/pipeline/recipe';
import { defaultThreads, settle } from '../src/pipeline/settings';
import { train } from '../src/pipeline/training';
import { USUAL_HOLDOUT } from '../src/protocol/metrics';
import type { Documents, PreparedCorpus } from '../src/store/run';
import { dateFigures, heldOutPerplexity, recentFigures } from './figures';
import { prepareMallet } from './mallet';

type Row = Record<string, number | null | undefined>;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    topics: { type: 'string' },
    seeds: { type: 'string', default: '3' },
    threads: { type: 'string', default: String(defaultThreads()) },
    'text-column': { type: 'string', multiple: true },
    shuffle: { type: 'boolean' },
    since: { type: 'string' },
  },
});
const [target, ...models] = positionals;

function shuffleDates({ records, dates }: Documents): void {
  const dateOfRecord = new Map(Array.from(records, (record, document) => [record, dates[document]]));
  const shuffled = shuffle([...dateOfRecord.values()], seededIntegers(1));
  [...dateOfRecord.keys()].forEach((record, place) => dateOfRecord.set(record, shuffled[place]));
  records.forEach((record, document) => (dates[document] = dateOfRecord.get(record) ?? -1));
}

async function ours(project: Project, corpus: PreparedCorpus, given: string): Promise<Row> {
  const [model, ...keys] = given.split(',');
  const own = keys.map((pair) => pair.split('=')).map(([key, value]) => [key, Number(value) || value] as const);
  const recipe = recipeSchema.parse({ ...project.recipe, model, ...Object.fromEntries(own) });
  const run = await train({ ...project, recipe }, corpus, { reporter: new ProgressReporter({}), began: 0 });
  const index = new RunIndex(run);
  return {
    seconds: run.fit.seconds.sample,
    topics: run.settings.topics,
    timeWeight: run.model.timeWeight,
    window: run.model.recency?.window,
    ...qualityOf(index).measures,
    ...(await dateFigures(index)),
    ...(flags.since && (await recentFigures(index, Number(flags.since), ttf.defaults.featureShare))),
  };
}

async function mallet(project: Project, corpus: PreparedCorpus, optimises: boolean): Promise<Row> {
  const [whole, sides] = [toTokenCorpus(corpus), holdOut(corpus.documents, USUAL_HOLDOUT)];
  const folder = mkdtempSync(join(tmpdir(), 'topics-bench-'));
  try {
    const peer = prepareMallet(sideOf(whole, sides, 0), folder);
    if (!peer) return {};
    const { topics, seed } = settle(project, corpus).settings;
    const trial = { topics, seed, sweeps: 1000, threads: Number(flags.threads) };
    const { seconds, topWords, learned } = await peer.fit(trial, optimises);
    return {
      seconds,
      topics,
      npmi: mean(documentCoherence(sideOf(whole, sides, 1), topWords).npmi),
      corpusNpmi: mean(documentCoherence(whole, topWords).npmi),
      perplexity: await heldOutPerplexity(learned, whole, sides),
      distinctWords: mean(distinctWords(topWords)),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function main(): Promise<void> {
  const project = openProject(target, {
    holdout: USUAL_HOLDOUT,
    threads: Number(flags.threads),
    ...(flags.topics && { topics: Number(flags.topics) }),
    ...(flags['text-column'] && { textColumns: flags['text-column'] }),
  });
  const corpus = await prepare(project);
  if (flags.shuffle) shuffleDates(corpus.documents);
  const table: Record<string, Record<string, number>> = {};
  for (const model of models) {
    const rows: Row[] = [];
    for (let seed = 1; seed <= Number(flags.seeds); seed++) {
      const seeded = { ...project, recipe: { ...project.recipe, seed } };
      rows.push(
        await (model.startsWith('mallet') ? mallet(seeded, corpus, model !== 'mallet') : ours(seeded, corpus, model)),
      );
    }
    for (const key in rows[0]) {
      const value = mean(rows.map((row) => row[key] ?? null));
      if (value !== null) (table[key] ??= {})[model] = Number(value.toFixed(3));
    }
  }
  console.table(table);
}

void main();

// Topics over Time against LDA, with a tenth of the records held out. docs/model.md has the results.
//
//   npm run bench:time -- <corpus> [--topics K] [--time-weight W] [--text-column NAME] [--seeds N] [--shuffle]

import { parseArgs } from 'node:util';
import { datingByCurves } from '../src/analysis/dating';
import { sideOf } from '../src/analysis/holdout';
import { mean } from '../src/analysis/sums';
import { timeAt, toTokenCorpus } from '../src/analysis/time-axis';
import { foldIn } from '../src/models/fold-in';
import { seededIntegers, shuffle } from '../src/models/random';
import { momentsOf } from '../src/models/tot/curves';
import { qualityOf } from '../src/pipeline/explorer/quality';
import { RunIndex } from '../src/pipeline/explorer/run-index';
import { ProgressReporter } from '../src/pipeline/progress';
import { openProject } from '../src/pipeline/project';
import { prepare } from '../src/pipeline/reading/prepare';
import type { Recipe } from '../src/pipeline/recipe';
import { train } from '../src/pipeline/training';
import { USUAL_HOLDOUT } from '../src/protocol/metrics';
import type { Documents } from '../src/store/run';
import { median } from './trial';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    topics: { type: 'string' },
    'time-weight': { type: 'string' },
    'text-column': { type: 'string', multiple: true },
    seeds: { type: 'string', default: '3' },
    threads: { type: 'string' },
    shuffle: { type: 'boolean' },
  },
});
const numberIn = (flag?: string) => (flag === undefined ? undefined : Number(flag));

function shuffleDates({ records, dates }: Documents): void {
  const dateOfRecord = new Map(Array.from(records, (record, document) => [record, dates[document]]));
  const shuffled = shuffle([...dateOfRecord.values()], seededIntegers(1));
  [...dateOfRecord.keys()].forEach((record, place) => dateOfRecord.set(record, shuffled[place]));
  records.forEach((record, document) => (dates[document] = dateOfRecord.get(record) ?? -1));
}

/** The paper's decade prediction, how often Infer's range holds the date, and how narrow the curves are. */
async function dateFigures(index: RunIndex) {
  const { axis, model, run } = index;
  const byPeriods = index.dating();
  if (!axis || !byPeriods || !run.heldOut) throw new Error('The corpus needs dates.');
  const held = sideOf(toTokenCorpus(run.corpus), run.heldOut, 1);
  const folded = await foldIn(index.counts().learned(), held, 1);
  const byCurves = datingByCurves(model.curves);
  const decadeOf = (t: number) => Math.floor(timeAt(axis, t) / 10);
  const documents = [...held.times.keys()].filter((document) => !Number.isNaN(held.times[document]));
  const misses = documents.map((at) => Math.abs(decadeOf(byCurves(folded.countsOf(at))) - decadeOf(held.times[at])));
  const inRange = documents.map((at) => {
    const [{ from, to }, time] = [byPeriods(folded.countsOf(at)), timeAt(axis, held.times[at])];
    return Number(from <= time && time <= to);
  });
  const spreads = model.curves.map(
    (curve) => Math.sqrt(momentsOf(curve, 1).variance) * (axis.last.end - axis.first.start),
  );
  return {
    decadeError: mean(misses),
    decadeAccuracy: mean(misses.map((miss) => Number(miss === 0))),
    inRange: mean(inRange),
    medianSpreadYears: median(spreads, 3),
    leastSpreadYears: Math.min(...spreads),
  };
}

async function main(): Promise<void> {
  const project = openProject(positionals[0], flags['text-column'] && { textColumns: flags['text-column'] });
  const corpus = await prepare(project);
  if (flags.shuffle) shuffleDates(corpus.documents);
  const timeWeight = numberIn(flags['time-weight']);
  const table: Record<string, Record<string, number>> = {};
  for (const model of timeWeight === undefined ? (['tot', 'lda'] as const) : (['tot'] as const)) {
    const rows: Record<string, number | null>[] = [];
    for (let seed = 1; seed <= Number(flags.seeds); seed++) {
      const asked: Recipe = {
        model,
        seed,
        timeWeight,
        topics: numberIn(flags.topics),
        threads: numberIn(flags.threads),
      };
      const recipe = { ...project.recipe, ...asked, holdout: USUAL_HOLDOUT };
      const run = await train({ ...project, recipe }, corpus, { reporter: new ProgressReporter({}), began: 0 });
      const index = new RunIndex(run);
      const settings = { topics: run.settings.topics, timeWeight: run.model.timeWeight };
      rows.push({ ...settings, ...qualityOf(index).measures, ...(await dateFigures(index)) });
    }
    for (const key in rows[0]) (table[key] ??= {})[model] = Number(mean(rows.map((row) => row[key]))?.toFixed(3));
  }
  console.table(table);
}

void main();

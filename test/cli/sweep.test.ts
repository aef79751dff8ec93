import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readRun } from '../../src/store/run-file';
import { cli, json, startCli } from '../support/cli';
import { folderWith } from '../support/files';
import { asLineFiles, plantedFolder } from '../support/planted';
import { plantedTopics, spelling } from '../support/token-corpus';

const runsIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.topicmodel')) : [];

// The words that all documents share are one more topic.
test.each([
  [5, 'lda', '2,4,5,6,8,12'],
  [12, 'tot', '4,8,12,16,24'],
])('%d planted topics are recommended for %s, or the next number', (count, model, grid) => {
  const documents = plantedTopics({ topicCount: count - 1, documentCount: 600, seed: count });
  const dated = documents.map(({ main, words }, at) => ({
    year: 1900 + 5 * main + (at % 30),
    text: words.map(spelling).join(' '),
  }));
  const { recommendation, points } = json(
    folderWith(asLineFiles(dated)),
    `sweep . --topics ${grid} --model ${model} --seeds 2 --sweeps 250`,
  );
  const placeOf = (topics) => points.findIndex((point) => point.topics === topics);
  expect(Math.abs(placeOf(recommendation.topics) - placeOf(count))).toBeLessThanOrEqual(1);
  expect(recommendation.reason).toMatch(/perplexity [\d.]+ against/);
  expect(points[placeOf(count)].stability).toBeGreaterThan(points.at(-1).stability);
});

test("a sweep's run is the one that fit makes, and opens, refits and infers like any", () => {
  const folder = plantedFolder();
  const {
    points,
    folder: kept,
    failed,
  } = json(folder, 'sweep . --topics 3,4 --model tot,lda --seeds 2 --seed 7 --sweeps 60');
  expect(points.map(({ model, topics, runs }) => `${model} ${topics} ${runs.map(({ seed }) => seed)}`)).toEqual([
    'tot 3 7,8',
    'tot 4 7,8',
    'lda 3 7,8',
    'lda 4 7,8',
  ]);
  const { run, metrics } = points[1].runs[1];
  const fitted = json(folder, 'fit . --topics 4 --seed 8 --sweeps 60 --holdout 0.1');
  expect(readRun(run).model).toEqual(readRun(fitted.run).model);
  expect([metrics, json(folder, ['show', run]).topics, failed]).toEqual([fitted.metrics, fitted.topics, []]);
  expect(statSync(run).size).toBeLessThan(statSync(fitted.run).size / 3);

  expect(json(folder, ['compare', run, fitted.run]).changes.map(({ fate }) => fate)).toEqual(Array(4).fill('stayed'));
  expect(json(folder, ['infer', run, 'texts.txt']).records).toHaveLength(400);
  expect(json(folder, ['refit', run])).toMatchObject({ seed: 8, holdout: 0.1, notes: [] });
  copyFileSync(run, join(folder, 'alone.topicmodel'));
  expect(cli(folder, 'show alone.topicmodel').stderr).toContain('opens only beside');
  expect(cli(folder, ['sweep', kept]).stdout).toMatch(/Done already: 8 fits[^]*Recommended: \d topics/);
});

test('a sweep that is killed leaves no fit running, and resumes without repeating one', async () => {
  const folder = plantedFolder();
  const out = join(folder, 'sweep');
  const command = 'sweep . --topics 4,5 --seeds 3 --sweeps 2000 --threads 1 --out sweep';
  const child = startCli(folder, command);
  await expect.poll(() => runsIn(out).length, { timeout: 60_000, interval: 20 }).toBeGreaterThanOrEqual(2);
  await setTimeout(200);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const stamps = (names) => names.map((name) => statSync(join(out, name)).mtimeMs);
  const done = runsIn(out);
  const before = stamps(done);
  await setTimeout(2500);
  expect(runsIn(out)).toEqual(done);

  // Its folder is inside the corpus, and none of its files is taken for a document.
  expect(json(folder, command)).toMatchObject({ reused: done.length, failed: [] });
  expect([stamps(done), runsIn(out).length, done.length < 6]).toEqual([before, 6, true]);
  expect(json(folder, 'inspect .').problems).toEqual([]);
});

test('fits that fail are named with their cause, and are the only ones that are tried again', () => {
  const crash = "if (process.argv.includes('tot-k3-s1')) throw new RangeError('No room');";
  const kill = "if (process.argv.includes('tot-k3-s2')) process.kill(process.pid, 'SIGKILL');";
  const folder = plantedFolder({ '.fault.cjs': crash + kill });
  const command = 'sweep . --topics 3,4 --seeds 2 --sweeps 20';
  const { status, stdout, stderr } = cli(folder, command, {
    NODE_OPTIONS: `--require ${JSON.stringify(join(folder, '.fault.cjs'))}`,
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('Recommended: 4 topics')]);
  expect(stderr).toMatch(/^tot-k3-s1 failed: RangeError: No room\ntot-k3-s2 failed: It was ended by SIGKILL/m);
  expect(json(folder, command)).toMatchObject({ reused: 2, failed: [] });
});

test('fits of other text are never mixed in', () => {
  const folder = plantedFolder();
  const command = 'sweep . --topics 4 --seeds 1 --sweeps 5';
  const first = json(folder, command);
  json(folder, `${command} --out kept`);
  writeFileSync(join(folder, 'stopwords.txt'), 'canal');
  expect(json(folder, command)).toMatchObject({ reused: 0, folder: expect.not.stringContaining(first.folder) });
  expect(cli(folder, `${command} --out kept`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('other text'),
  });
});

test.each([
  ['--topics 5-2', 2, 'a range such as'],
  ['--topics 3000', 2, '2000'],
  ['--model tot,xyz', 2, 'lda'],
  ['--seeds 0', 2, 'seeds'],
  ['--holdout 1', 2, '0.9'],
  ['--topics 2-9 --seeds 500', 1, '4000 fits'],
  ['--topics 4 --slurm', 1, 'squeue is not on the PATH'],
])('sweep %s is refused', (flags, status, message) => {
  expect(cli(plantedFolder(), `sweep . ${flags}`, { PATH: '' })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

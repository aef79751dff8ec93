import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fit, refit } from '../../src/pipeline/fit';
import { clean, takeStock } from '../../src/pipeline/tidying';
import { curationPath, editTopic } from '../../src/store/curation';
import { readRun, writeRun } from '../../src/store/run-file';
import { CLI, cli, json } from '../support/cli';
import { folderWith } from '../support/files';
import { USERS_FILES, contentsOf, succeeds } from './faults';

const daysAgo = (path, days) => utimesSync(path, 0, Date.now() / 1000 - 86_400 * days);

/** Runs that were fitted so many days ago, in that order, and that seem to be so large. Files with holes take no room. */
async function withRuns(ages, bytes?, tiesOf = () => ({})) {
  const folder = folderWith(USERS_FILES);
  const { run, path } = await fit(folder);
  rmSync(path);
  const paths = ages.map((_, at) => join(folder, '.topics', `2001-01-01-0000${10 + at}-tot-k4-s1-abcd.topicmodel`));
  const runs = paths.map((path, at) => {
    const each = { ...run, fit: { ...run.fit, lineage: `line-${at}`, ...tiesOf(at, paths) } };
    writeRun(path, each);
    if (bytes) truncateSync(path, bytes);
    daysAgo(path, ages[at]);
    return each;
  });
  const gone = () => [...paths.keys()].filter((at) => !existsSync(paths[at]));
  return { folder, paths, runs, gone };
}

const old = (count) => Array.from({ length: count }, (_, at) => 100 - at);

test.each([
  ['many small runs', old(30), 1e6, [], []],
  ['a folder over 2 GB', old(23), 1e8, [0, 1, 2, 3], [/removed.*: 4 runs \(400.0 MB\)/]],
  ['large runs, of which ten stay', old(12), 1e9, [0, 1], [/2 runs \(2.0 GB\)/, /takes 10.0 GB/]],
  ['large runs of the last two weeks', Array(15).fill(13), 1e9, [], [/takes 15.0 GB/]],
])('after a fit beside %s, only what is old and too much goes, and is told', async (_, ages, bytes, removed, notes) => {
  const { folder, gone } = await withRuns(ages, bytes);
  const { path } = await fit(folder);
  expect(gone()).toEqual(removed);
  expect(readRun(path).fit.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test('no run goes that is named, labelled, unreadable, being refitted, or the earlier run of one that stays', async () => {
  const ties = (at, paths) => ({ 1: { lineage: 'line-0' }, 17: { earlier: paths[2] } })[at];
  const { paths, runs, gone } = await withRuns(old(18), 1e9, ties);
  editTopic(runs[0], 1, { hidden: true });
  writeFileSync(curationPath(runs[3]), '<<<<<<< HEAD');
  writeFileSync(paths[4], 'TOPICMDL\x03\0\0\0\0\0\0\0');
  writeRun(paths[5], runs[5]);
  // A label that was taken off again does not count.
  editTopic(runs[6], 1, { label: '' });
  const named = paths[7].replace('.topicmodel', ' for the paper.topicmodel');
  renameSync(paths[7], named);
  for (const path of [paths[4], paths[5]]) daysAgo(path, 100);
  await refit(paths[5]);
  expect([gone(), existsSync(named)]).toEqual([[6, 7], true]);
});

test('a fit that fails removes nothing', async () => {
  const { folder, gone } = await withRuns(old(12), 1e9);
  await expect(fit(folder, { overrides: { topics: 2000, model: 'sgtm', vectorFile: 'none' } })).rejects.toThrow('none');
  expect(gone()).toEqual([]);
});

test("old sweeps and the old cache count and go, but not a sweep with the user's work in it", async () => {
  const folder = folderWith(USERS_FILES);
  const sweepFor = (sweeps) => json(folder, `sweep . --topics 3 --seeds 1 --sweeps ${sweeps}`);
  const [spare, labelled, annotated, recent] = [1, 2, 3, 4].map(sweepFor);
  editTopic(readRun(labelled.recommendation.run), 1, { label: 'Canals' });
  writeFileSync(join(annotated.folder, 'notes.txt'), 'Mine');
  const cached = join(folder, '.topics', 'cache', '0123456789abcdef');
  writeFileSync(cached, '');
  for (const path of [cached, join(spare.folder, 'corpus.topics.bin'), join(labelled.folder, 'corpus.topics.bin')])
    truncateSync(path, 3e9);
  for (const name of readdirSync(join(folder, '.topics'), { recursive: true })) {
    daysAgo(join(folder, '.topics', name), join(folder, '.topics', name).startsWith(recent.folder) ? 20 : 30);
  }
  expect(sweepFor(5).facts.join()).toMatch(/removed.*: 1 sweep, \d cache files? \(6.0 GB\)/);
  const stays = [spare, labelled, annotated, recent].map((sweep) => existsSync(sweep.folder));
  expect([existsSync(cached), stays]).toEqual([false, [false, true, true, true]]);
});

test('clean shows what is there, and removes the spare part only when told to', async () => {
  const { folder, runs, gone } = await withRuns([0, 0, 0], 5e6);
  editTopic(runs[0], 1, { label: 'Canals' });
  expect(cli(folder, 'clean .').stdout.split('\n')).toEqual([
    expect.stringMatching(/^ 5.0 MB .*000012.* kept: the latest$/),
    expect.stringMatching(/^ 5.0 MB .*000011.* can go$/),
    expect.stringMatching(/^ 5.0 MB .*000010.* kept: it has your labels$/),
    expect.stringMatching(/^ 0.0 MB .*cache .* can go$/),
    '15.0 MB  in all',
    'Add --yes to remove 1 run, 1 cache file (5.0 MB).',
    '',
  ]);
  expect(gone()).toEqual([]);
  expect(json(folder, 'clean . --yes').removed).toHaveLength(2);
  expect([gone(), existsSync(curationPath(runs[0]))]).toEqual([[1], true]);
});

test('on a terminal, clean asks', async ({ skip }) => {
  skip(!succeeds('script', '-qec', 'true', '/dev/null'), "util-linux's script is not here");
  const { folder, gone } = await withRuns([0, 0]);
  const env = { ...process.env, NODE: process.execPath, CLI };
  const answer = (input) =>
    spawnSync('script', ['-qec', '"$NODE" "$CLI" clean .', '/dev/null'], { cwd: folder, env, input, encoding: 'utf8' });
  expect([answer('\n').stdout, gone()]).toEqual([expect.stringContaining('Remove 1 run, 1 cache file'), []]);
  expect([answer('y\n').status, gone()]).toEqual([0, [0]]);
});

test('what is labelled while the question is open stays, and no link is followed', async () => {
  const { folder, runs, gone } = await withRuns([0, 0, 0]);
  const outside = folderWith({
    '0123456789abcdef': 'mine',
    'abcdef012345/plan.topics.json': '{}',
    'abcdef012346/plan.topics.json': '{}',
  });
  const before = contentsOf(outside);
  for (const path of ['cache', 'sweeps'].map((name) => join(folder, '.topics', name))) {
    rmSync(path, { recursive: true, force: true });
    symlinkSync(outside, path);
  }
  const agreed = takeStock(folder);
  editTopic(runs[0], 1, { note: 'Wait' });
  clean(folder, agreed);
  expect([gone(), contentsOf(outside)]).toEqual([[1], before]);
});

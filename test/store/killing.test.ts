// Processes that are killed, lose their parent, or work in one folder at once.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseStopwords } from '../../src/pipeline/reading/word-lists';
import { readCuration } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { runsIn, sweepRunsIn } from '../../src/store/runs-folder';
import { writeWhole } from '../../src/store/whole-file';
import { cli, json, startCli } from '../support/cli';
import { folderWith } from '../support/files';
import { WORKER, startWorker } from '../support/worker';
import { USERS_FILES, contentsOf, draftsIn, isRunning, killedAtStep, labelledRun, preloading } from './faults';

const PATIENTLY = { timeout: 60_000, interval: 20 };
const stopwordsIn = (folder) => parseStopwords(readFileSync(join(folder, 'stopwords.txt'), 'utf8')).stopwords;

test('a refit that is killed at any step of its writing harms nothing, and its leavings do not pile up', async () => {
  const { folder, path } = await labelledRun();
  const before = contentsOf(folder);
  let [step, mostDrafts] = [0, 0];
  for (let signal = 'SIGKILL'; signal;) {
    rmSync(join(folder, '.topics', 'cache'), { recursive: true, force: true });
    // With another seed it starts afresh, and so writes labels as well as a run.
    signal = cli(folder, ['refit', path, '--seed', '2'], killedAtStep(++step)).signal;
    expect(contentsOf(folder)).toMatchObject(before);
    for (const file of runsIn(folder)) readCuration(readRun(file.path));
    mostDrafts = Math.max(mostDrafts, draftsIn(folder).length);
  }
  expect(step).toBeGreaterThan(10);
  expect([1, 2]).toContain(mostDrafts);
  expect(draftsIn(folder)).toEqual([]);
  expect(json(folder, 'show .')).toMatchObject({ seed: 2, corpus: { problems: [], ignored: [] } });
});

test("the extension's child, killed at any step of an edit, leaves the old file or the new, and blocks no one", async () => {
  const { folder, path, run } = await labelledRun();
  const { note } = readCuration(run)[1];
  const seen = new Set();
  for (let step = 1, isDone = false; !isDone; step++) {
    const api = startWorker([folder], { env: killedAtStep(step) });
    const edits = api
      .curate(path, 2, { label: 'Radio' })
      .then(() => api.changeStopword({ run: path }, 'toll', 'add'))
      .then(() => api.setRecipe({ run: path }, { topics: 5 }));
    isDone = await edits.then(
      () => true,
      (error) => void expect(error.message).toBe('killed'),
    );
    const { 1: first, 2: second } = readCuration(run);
    expect(first).toEqual({ label: 'Canals', note });
    const { 'stopwords.txt': stopwords, 'topics.json': recipe } = contentsOf(folder);
    const topics = [4, 5].find((count) => recipe === USERS_FILES['topics.json'].replace('4', String(count)));
    seen.add(`${second?.label} ${topics} ${stopwords.replace(USERS_FILES['stopwords.txt'], '+')}`);
    expect(draftsIn(folder).length).toBeLessThanOrEqual(2);
  }
  expect([[...seen], draftsIn(folder)]).toEqual([
    ['undefined 4 +', 'Radio 4 +', 'Radio 4 +toll\n', 'Radio 5 +toll\n'],
    [],
  ]);
});

test("another machine's draft is left while it may be in use, and cleared after an hour", () => {
  const draft = '.00000000-00000000-99999999-00000000.draft';
  const folder = folderWith({ [draft]: '', '.mine.draft': '' });
  writeWhole(join(folder, 'a'), '');
  expect(readdirSync(folder)).toContain(draft);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 0, Date.now() / 1000 - 3700);
  writeWhole(join(folder, 'a'), '');
  expect(readdirSync(folder).sort()).toEqual(['.mine.draft', 'a']);
});

/** Each process that gets as far as a pause between sweeps writes its id down. */
function watchingFits() {
  const log = join(folderWith({ pids: '' }), 'pids');
  const env = preloading(`
    const timers = require('node:timers/promises');
    const real = timers.setImmediate;
    let isKnown = false;
    timers.setImmediate = () => {
      if (!isKnown) require('node:fs').appendFileSync(${JSON.stringify(log)}, process.pid + ' ');
      isKnown = true;
      return real();
    };`);
  const pids = () => readFileSync(log, 'utf8').split(' ').filter(Boolean).map(Number);
  const running = () => pids().filter(isRunning);
  onTestFinished(() => running().forEach((pid) => process.kill(pid, 'SIGKILL')));
  return { env, running };
}

const ENDLESS = { sweeps: 1e9, threads: 2 };

test.each([
  ['a fit', 1, (target) => ({ m: 'fit', a: [{ target, overrides: ENDLESS }] })],
  ['a skip-gram fit', 1, (target) => ({ m: 'fit', a: [{ target, overrides: { ...ENDLESS, model: 'sgtm' } }] })],
  ['a sweep', 2, (target) => ({ m: 'sweep', a: [{ target, overrides: ENDLESS }, { topics: [3, 4] }] })],
])('when the window goes during %s, no process stays', async (_, fits, callOn) => {
  const { folder } = await labelledRun();
  const before = contentsOf(folder);
  const { env, running } = watchingFits();
  const host = `
    const child = require('node:child_process').fork(${JSON.stringify(WORKER)}, [${JSON.stringify(folder)}], { execArgv: [] });
    child.on('message', () => {}).send(${JSON.stringify({ t: 'q', i: '1', ...callOn(folder) })});
    console.log(child.pid);`;
  const window = spawn(process.execPath, ['-e', host], { env: { ...process.env, ...env } });
  onTestFinished(() => void window.kill('SIGKILL'));
  const child = parseInt(String(await once(window.stdout, 'data')));
  await expect.poll(running, PATIENTLY).toHaveLength(fits);
  window.kill('SIGKILL');
  await expect.poll(() => [child, ...running()].filter(isRunning), PATIENTLY).toEqual([]);
  expect(contentsOf(folder)).toMatchObject(before);
});

test("a sweep's tasks end when the command is killed", async () => {
  const { env, running } = watchingFits();
  const command = startCli(folderWith(USERS_FILES), 'sweep . --topics 3,4 --threads 2 --sweeps 1000000000', env);
  onTestFinished(() => void command.kill('SIGKILL'));
  await expect.poll(running, PATIENTLY).toHaveLength(2);
  command.kill('SIGKILL');
  await expect.poll(running, PATIENTLY).toEqual([]);
});

test('fits and sweeps at once in one folder each give what they would alone', async () => {
  const { folder, run } = await labelledRun();
  rmSync(join(folder, '.topics', 'cache'), { recursive: true });
  const before = contentsOf(folder);
  const commands = ['fit .', 'fit .', 'sweep . --topics 3 --seeds 1', 'sweep . --topics 3,4 --seeds 1'];
  const ends = await Promise.all(commands.map((command) => once(startCli(folder, command), 'exit')));
  expect(ends.map(([status]) => status)).toEqual([0, 0, 0, 0]);
  expect(runsIn(folder).map(({ path }) => readRun(path).model)).toEqual(Array(3).fill(run.model));
  expect(
    sweepRunsIn(folder)
      .map(({ path }) => readRun(path).settings.topics)
      .sort(),
  ).toEqual([3, 4]);
  expect(contentsOf(folder)).toMatchObject(before);
  expect(draftsIn(folder)).toEqual([]);
});

test('three windows that edit labels and stopwords at once lose no edit', async () => {
  const { folder, path, run } = await labelledRun();
  const letters = [...'abcdefghijklmnopqrst'];
  const windows = [0, 1, 2].map(() => startWorker([folder]));
  await Promise.all(windows.map((api) => api.query(path, 'methods', [])));
  await Promise.all(
    windows.flatMap((api, window) =>
      letters.flatMap((letter, at) => [
        api.curate(path, 2 + 3 * at + window, { label: letter }),
        api.changeStopword({ run: path }, `word${letters[window]}${letter}`, 'add'),
      ]),
    ),
  );
  expect([Object.keys(readCuration(run)).length, stopwordsIn(folder).length]).toEqual([61, 61]);
});

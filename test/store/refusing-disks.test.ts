// Disks that are full or read-only, and writes that are aimed at a source.

import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { changeStopword } from '../../src/pipeline/stopword-edits';
import { cli, json } from '../support/cli';
import { folderWith } from '../support/files';
import { startWorker } from '../support/worker';
import { USERS_FILES, cliThrough, contentsOf, labelledRun, succeeds } from './faults';

const failure = (cause) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*topics test.*${cause}`, 'm')),
});

/** Each way of writing fails with its cause, what only reads still works, and the folder is as it was. */
async function expectRefusals({ folder, path }, cause, through = []) {
  const before = contentsOf(folder);
  expect(cliThrough(through, folder, 'fit .')).toMatchObject(failure(cause));
  expect(cliThrough(through, folder, 'sweep . --topics 3 --seeds 1')).toMatchObject(failure(cause));
  expect(cliThrough(through, folder, 'show .')).toMatchObject({ status: 0, stdout: expect.stringContaining('Canals') });
  expect(cliThrough(through, folder, 'inspect texts.txt').status).toBe(0);
  const api = startWorker([folder], { through });
  await expect(api.curate(path, 2, { label: 'Radio' })).rejects.toThrow(new RegExp(`labels.*json.*${cause}`));
  await expect(api.changeStopword({ run: path }, 'toll', 'add')).rejects.toThrow(new RegExp(`stopwords.txt.*${cause}`));
  await expect(api.setRecipe({ run: path }, { seed: 2 })).rejects.toThrow(new RegExp(`topics.json.*${cause}`));
  expect(cliThrough(through, folder, 'export . --format html --out .')).toMatchObject(failure(cause));
  expect(contentsOf(folder)).toEqual(before);
}

async function runOnSmallDisk(skip) {
  const folder = folderWith({});
  skip(!succeeds('mount', '-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', folder), 'mounting is not allowed here');
  onTestFinished(() => void succeeds('umount', '--lazy', folder));
  for (const [name, content] of Object.entries(USERS_FILES)) writeFileSync(join(folder, name), content);
  return labelledRun(folder);
}

/** The filler is in the cache, which `contentsOf` passes over. */
function fillDisk(folder, bytesLeft) {
  const filler = join(folder, '.topics', 'cache', 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
  writeFileSync(filler, Buffer.alloc(statSync(filler).size - bytesLeft));
  return () => rmSync(filler);
}

test('on a disk with room for half a file, nothing is cut short', async ({ skip }) => {
  const saved = await runOnSmallDisk(skip);
  const makeRoom = fillDisk(saved.folder, 4096);
  await expectRefusals(saved, 'the disk is full');
  makeRoom();
  expect(json(saved.folder, 'refit .').topics[0].label).toBe('Canals');
});

test("a sweep's task says that the disk is full, and is done once there is room", async ({ skip }) => {
  const { folder } = await runOnSmallDisk(skip);
  json(folder, 'sweep . --topics 3 --seeds 1');
  const makeRoom = fillDisk(folder, 4096);
  const command = 'sweep . --topics 3,4 --seeds 1';
  expect(cli(folder, command).stderr).toMatch(/^tot-k4-s1 failed: .*the disk is full/m);
  makeRoom();
  expect(json(folder, command)).toMatchObject({ reused: 1, failed: [] });
});

test.skipIf(process.platform === 'win32')('under a limit on the size of files, nothing is cut short', async () => {
  await expectRefusals(await labelledRun(), 'larger than', ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh']);
});

test('a read-only folder is named, and its runs still open', async ({ skip }) => {
  // Root may write anywhere until it gives that up.
  const through = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : ['env'];
  skip(!succeeds(...through, 'true'), 'permissions cannot be made to count here');
  const saved = await labelledRun();
  spawnSync('chmod', ['-R', 'a-w', saved.folder]);
  onTestFinished(() => void spawnSync('chmod', ['-R', 'u+w', saved.folder]));
  await expectRefusals(saved, 'read-only', through);
});

test.skipIf(process.platform !== 'linux')('output that cannot be written is a failure', async () => {
  const { folder } = await labelledRun();
  expect(cliThrough(['sh', '-c', 'exec "$@" >/dev/full', 'sh'], folder, 'show . --json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The output cannot be written: .*no space/),
  });
});

test('an edit keeps a stopword file its permissions, and a link to it', () => {
  const folder = folderWith({ 'shared.txt': 'mule\n' });
  const [shared, link] = [join(folder, 'shared.txt'), join(folder, 'stopwords.txt')];
  chmodSync(shared, 0o660);
  symlinkSync(shared, link);
  changeStopword(link, 'toll', 'add');
  expect([readFileSync(shared, 'utf8'), statSync(shared).mode & 0o777]).toEqual(['mule\ntoll\n', 0o660]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('no command writes to a source, even when it is aimed at one', () => {
  const sources = {
    ...USERS_FILES,
    'notes.topicmodel': 'canal',
    'words.topics.csv': 'text\ncanal barge\nradio valve',
  };
  const folder = folderWith(sources);
  symlinkSync('texts.txt', join(folder, 'link.topicmodel'));
  const times = () => Object.keys(sources).map((name) => statSync(join(folder, name)).ctimeMs);
  const before = times();
  const statuses = {
    'fit . --out texts.txt': 2,
    'fit . --out notes.topicmodel': 1,
    'fit . --out link.topicmodel': 1,
    'sweep . --topics 3 --seeds 1 --out texts.txt': 1,
    'fit words.topics.csv --topics 2 --out mine.topicmodel': 0,
    'export mine.topicmodel --out texts.txt': 1,
    'export mine.topicmodel --out .': 1,
    'refit mine.topicmodel --out mine.topicmodel': 0,
    'clean . --yes': 0,
  };
  expect(Object.fromEntries(Object.keys(statuses).map((args) => [args, cli(folder, args).status]))).toEqual(statuses);
  expect(contentsOf(folder)).toMatchObject(sources);
  expect(times()).toEqual(before);
});

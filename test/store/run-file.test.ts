import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fit } from '../../src/pipeline/fit';
import { readRun } from '../../src/store/run-file';
import { folderWith } from '../support/files';

const smallRun = () =>
  fit(folderWith({ '1901 运河.txt': 'canal barge lock', '1950.txt': 'radio über', 'x.txt': 'loose' }));

test('a run reads back as it was written', async () => {
  const { path, run } = await smallRun();
  expect(readRun(path)).toEqual(run);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -100), /is damaged or cut short/],
  ['changed in one byte', (bytes) => bytes.with(bytes.length - 40, ~bytes.at(-40)), /is damaged or cut short/],
  ['from a later release', (bytes) => bytes.with(8, 3), /has format 3, and this release reads 2/],
  ['from before the first release', (bytes) => bytes.with(8, 1), /before the first release/],
  ['empty', () => '', /is not a saved run/],
])('a file that is %s is refused by name', async (_, damage, message) => {
  const { path } = await smallRun();
  writeFileSync(path, damage(new Uint8Array(readFileSync(path))));
  expect(() => readRun(path)).toThrow(message);
  expect(() => readRun(path)).toThrow(path);
});

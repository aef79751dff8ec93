import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit, refit } from '../../src/pipeline/fit';
import { readRun } from '../../src/store/run-file';
import { folderWith } from '../support/files';
import { asLineFiles } from '../support/planted';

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

test('a folder, and a file too large to read, are refused by name', async () => {
  const { path } = await smallRun();
  truncateSync(path, 2 ** 31);
  expect(() => readRun(path)).toThrow(`${path} is damaged`);
  rmSync(path);
  mkdirSync(path);
  expect(() => readRun(path)).toThrow(`${path} is not a saved run`);
});

test('the checks refuse no run that a fit writes, however little it had to go on', async () => {
  const document = fc.record({
    text: fc
      .array(fc.constantFrom('canal', 'radio', 'modem', 'bread', 'the'), { minLength: 1 })
      .map((words) => words.join(' ')),
    year: fc.constantFrom('1900', '1900', '1950-03', '1999-12-31', 'n.d.'),
  });
  const recipe = fc.record({
    model: fc.constantFrom('tot', 'lda', 'sgtm', 'ttf'),
    topics: fc.integer({ min: 1, max: 6 }),
    holdout: fc.constantFrom(0, 0.5),
    sweeps: fc.constantFrom(1, 25),
    threads: fc.constant(1),
  });
  let fitted = 0;
  const property = fc.asyncProperty(fc.array(document, { minLength: 1 }), recipe, async (documents, overrides) => {
    const saved = await fit(folderWith(asLineFiles(documents)), { overrides }).catch((error) => {
      if (error.name !== 'InputError') throw error;
    });
    if (!saved) return;
    fitted++;
    expect(readRun(saved.path).model.topics).toEqual(saved.run.model.topics);
    expect(readRun((await refit(saved.path, { overrides })).path).fit.history).toHaveLength(2);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 30) });
  expect(fitted).toBeGreaterThan(15);
});

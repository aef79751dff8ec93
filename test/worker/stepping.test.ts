import { expect, test } from 'vitest';
import { explore } from '../support/exploring';
import { asLineFiles } from '../support/planted';
import { startWorker } from '../support/worker';

test("stepping goes round a topic's passages in either direction, within a period", async () => {
  const texts = ['canal', 'canal barge lock', 'canal barge'];
  const files = asLineFiles(texts.map((text, at) => ({ text, year: [1950, 1951, 1953][at] })));
  const { path } = await explore(files, { topics: 1, sweeps: 2 });
  const worker = startWorker();

  // With one topic, the longest passage has the most of it.
  expect(await worker.step(path, 1, null, null, 1)).toEqual({ document: 1, place: 0, total: 3 });
  expect(await worker.step(path, 1, null, 1, 1)).toEqual({ document: 2, place: 1, total: 3 });
  expect(await worker.step(path, 1, null, 0, 1)).toEqual({ document: 1, place: 0, total: 3 });
  expect(await worker.step(path, 1, null, 1, -1)).toEqual({ document: 0, place: 2, total: 3 });
  expect(await worker.step(path, 1, { from: 0, to: 0 }, 1, 1)).toEqual({ document: 0, place: 0, total: 1 });
  expect(await worker.step(path, 1, { from: 2, to: 2 }, 1, 1)).toBeNull();
});

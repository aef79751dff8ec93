import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fit, infer, openRun, read } from '../../src/api';
import { folderWith } from '../support/files';
import { asLineFiles, plantedDocuments } from '../support/planted';

test("options outweigh the recipe's keys and are checked, and a run can be copied and used on a file", async () => {
  const folder = folderWith({ ...asLineFiles(plantedDocuments()), 'topics.json': '{ "topics": 4, "seed": 5 }' });
  await expect(read(folder, { topcs: 2 })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('"topics"'),
  });
  const out = join(folder, 'mine.topicmodel');
  const run = await fit(folder, { topics: undefined, seed: 7, out });
  expect([run.path, run.topics.length, run.seed]).toEqual([out, 4, 7]);
  expect(openRun(out)).toEqual(run);

  const path = join(folderWith({ 'new.txt': 'canal barge towpath' }), 'new.txt');
  const { topics } = await infer(structuredClone(run), { path });
  expect(run.topics[topics[0].id - 1].words).toContain('canal');
});

// The State of the Union addresses, against what history and the paper say is in them.

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fit, refit } from '../../src/pipeline/fit';
import { summariseRun } from '../../src/pipeline/summary';
import { SAMPLE, folderWith } from '../support/files';

test('at K = 50 the wars fall in their eras, topics stay distinct, and a refit keeps them', async () => {
  const folder = folderWith({});
  cpSync(SAMPLE, folder, { recursive: true });
  const previews = [];
  const onProgress = ({ preview }) => preview && previews.push(preview);
  const { path, run } = await fit(folder, { overrides: { topics: 50 }, previews: true, onProgress });
  const { corpus, topics, metrics } = summariseRun(run);

  expect(corpus).toMatchObject({ records: 233, firstDate: '1790', lastDate: '2021', problems: [] });
  expect(previews[0].topics).toHaveLength(50);
  const yearsOf = (pattern) =>
    topics.filter(({ words }) => words.some((word) => pattern.test(word))).map(({ meanYear }) => meanYear);
  const between = (from, to) => expect.toSatisfy((year) => year > from && year < to);
  expect(yearsOf(/^mexican$|^texas$/)).toContainEqual(between(1840, 1860));
  expect(yearsOf(/^soviet$|^communist$/)).toContainEqual(between(1947, 1989));
  expect(yearsOf(/^terror/)).toContainEqual(between(2001, 2012));
  expect(metrics.distinctWords).toBeGreaterThanOrEqual(0.45);

  const stopwords = ['government', 'states', 'united', 'congress', 'people'];
  writeFileSync(join(folder, 'stopwords.txt'), stopwords.join('\n'));
  const after = summariseRun((await refit(path)).run);
  const sharedWords = (a, b) => a.words.filter((word) => b.words.includes(word)).length;
  const kept = topics.filter((topic, index) =>
    after.topics.every((other) => sharedWords(topic, other) <= sharedWords(topic, after.topics[index])),
  );
  expect(kept.length).toBeGreaterThanOrEqual(45);
  expect(after.topics.flatMap(({ words }) => words).filter((word) => stopwords.includes(word))).toEqual([]);
  expect(after.sweeps).toBeLessThan(run.fit.sweeps / 3);
});

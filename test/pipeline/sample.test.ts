// The State of the Union addresses, against what history and the paper say is in them.

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toTokenCorpus } from '../../src/analysis/time-axis';
import { fit, refit } from '../../src/pipeline/fit';
import { summariseRun } from '../../src/pipeline/summary';
import { SAMPLE, folderWith } from '../support/files';

/** For each use of a word in the last quarter of time, whether it is in the topic that has most of the word's uses. */
function lateUsesAtHome({ corpus, model }, spelling) {
  const { words, documentStarts, times } = toTokenCorpus(corpus);
  const word = corpus.tokens.vocabulary.indexOf(spelling);
  const uses = [...words.keys()].filter((token) => words[token] === word);
  const countIn = (topic) => uses.filter((token) => model.topics[token] === topic).length;
  const home = [...model.alpha.keys()].reduce((best, topic) => (countIn(topic) > countIn(best) ? topic : best));
  const isLate = (token) => times[documentStarts.findLastIndex((start) => start <= token)] > 0.75;
  return uses.filter(isLate).map((token) => model.topics[token] === home);
}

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
  // These subjects' curves are all but nothing after 1960. Their passages of those years must be found all the same.
  const late = ['army', 'navy', 'court'].flatMap((word) => lateUsesAtHome(run, word));
  expect(late.filter(Boolean).length / late.length).toBeGreaterThan(0.4);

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

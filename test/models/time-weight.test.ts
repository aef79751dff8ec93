import { expect, test } from 'vitest';
import { seededIntegers } from '../../src/models/random';
import { fitTopicsOverTime } from '../../src/models/tot/fit';
import { datesMatter } from '../../src/models/tot/time-signal';
import { driftingCorpus, plantedTopics, tokenCorpus } from '../support/token-corpus';

const options = { topicCount: 8, timeWeight: 'auto', seed: 1, threads: 1, sweeps: 240 };

function randomTimes(count, seed) {
  const random = seededIntegers(seed);
  return Array.from({ length: count }, () => (random(100) + 0.5) / 100);
}

test('with shuffled dates, the topics are those of LDA', async () => {
  const corpus = { ...driftingCorpus(1000, 1), times: Float64Array.from(randomTimes(1000, 9)) };
  const [auto, lda] = await Promise.all(
    ['auto', 0].map((timeWeight) => fitTopicsOverTime(corpus, { ...options, timeWeight })),
  );
  expect(auto).toEqual(lda);
});

test('long records with dates of no meaning are seldom taken for a trend', () => {
  const mistakes = [...Array(30).keys()].filter((seed) => {
    // Each record is one text, twenty times over.
    const texts = plantedTopics({ topicCount: 8, documentCount: 40, seed });
    const times = randomTimes(40, seed + 100);
    const records = Uint32Array.from({ length: 800 }, (_, document) => document / 20);
    const corpus = tokenCorpus(
      Array.from(records, (record) => texts[record].words),
      Array.from(records, (record) => times[record]),
    );
    return datesMatter({ ...corpus, records });
  });
  expect(mistakes.length).toBeLessThan(3);
});

test('one short event in the middle of a timeless corpus is enough', () => {
  const texts = plantedTopics({ topicCount: 20, documentCount: 1000 });
  const times = randomTimes(1000, 2).map((time, at) => (texts[at].main === 0 ? 0.505 : time));
  expect(
    datesMatter(
      tokenCorpus(
        texts.map(({ words }) => words),
        times,
      ),
    ),
  ).toBe(true);
});

test('topics that each have an era lose none of their number to a background', async () => {
  const texts = plantedTopics({ topicCount: 8, documentCount: 1500 }).map(({ main, words }) => ({
    main,
    words: words.filter((word) => word < 240),
  }));
  const times = randomTimes(1500, 3).map((time, at) => (texts[at].main + time) / 8);
  const { model } = await fitTopicsOverTime(
    tokenCorpus(
      texts.map(({ words }) => words),
      times,
    ),
    options,
  );
  expect(model).toMatchObject({ background: null, timeWeight: 0.3 });
});

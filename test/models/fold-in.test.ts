import { expect, test } from 'vitest';
import { halvesOf, perplexityOf } from '../../src/analysis/perplexity';
import { foldIn } from '../../src/models/fold-in';
import { plantedTopics, tokenCorpus } from '../support/token-corpus';

const learnedFrom = (rows, alpha) => ({ wordProbabilities: Float32Array.from(rows.flat()), alpha });

test('expected counts are close to those of the exact posterior', async () => {
  const rows = [
    [0.6, 0.1, 0.2],
    [0.3, 0.3, 0.1],
    [0.1, 0.6, 0.7],
  ];
  const alpha = [0.5, 0.3, 0.8];
  const words = [0, 0, 1, 2, 0, 1, 0];
  const exact = [0, 0, 0];
  let total = 0;
  for (let code = 0; code < 3 ** words.length; code++) {
    const counts = [0, 0, 0];
    const weight = words.reduce((product, word, place) => {
      const topic = Math.floor(code / 3 ** place) % 3;
      return product * rows[word][topic] * (alpha[topic] + counts[topic]++);
    }, 1);
    total += weight;
    counts.forEach((count, topic) => (exact[topic] += weight * count));
  }
  const folded = await foldIn(learnedFrom(rows, alpha), tokenCorpus([words], []), 1);
  exact.forEach((count, topic) =>
    expect(Math.abs(folded.countsOf(0)[topic] - count / total) / words.length).toBeLessThan(0.05),
  );
});

test('a document gets the same topics alone, among others, and on any number of threads', async () => {
  const planted = plantedTopics({ topicCount: 30, documentCount: 3000 });
  const rows = Array.from({ length: 31 * 30 }, (_, word) =>
    Array.from({ length: 31 }, (_, topic) => (topic === Math.floor(word / 30) ? 0.03 : 1e-6)),
  );
  const learned = learnedFrom(rows, Array(31).fill(0.1));
  const corpus = tokenCorpus(
    planted.map(({ words }) => words),
    [],
  );
  const [one, three] = [await foldIn(learned, corpus, 1), await foldIn(learned, corpus, 3)];
  const alone = await foldIn(learned, tokenCorpus([planted[2999].words], []), 1);
  expect(planted.every((_, at) => one.countsOf(at).join() === three.countsOf(at).join())).toBe(true);
  expect([...alone.countsOf(0)]).toEqual([...one.countsOf(2999)]);
  expect(corpus.words.filter((word, token) => one.topics[token] !== Math.floor(word / 30)).length).toBeLessThan(
    0.005 * corpus.words.length,
  );
});

test('perplexity is the number of words that remain once the topic is known', async () => {
  const rows = Array.from({ length: 20 }, (_, word) => (word < 10 ? [0.1, 1e-9] : [1e-9, 0.1]));
  const learned = learnedFrom(rows, [1e-4, 1e-4]);
  const perplexity = async (documents) => {
    const [seen, unseen] = halvesOf(tokenCorpus(documents, []));
    return perplexityOf(learned, await foldIn(learned, seen, 1), unseen);
  };
  expect(
    await perplexity([
      [0, 1, 2, 3],
      [15, 16, 17],
    ]),
  ).toBeCloseTo(10, 2);
  // The half that is scored has no part in the mixture.
  expect(await perplexity([[0, 11, 2, 13]])).toBeGreaterThan(1e5);
  expect(await perplexity([[0], [1]])).toBeNull();
});

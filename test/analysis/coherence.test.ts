import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cvCoherence, documentCoherence } from '../../src/analysis/coherence';
import { distinctWords, exclusivity } from '../../src/analysis/quality';
import { countTokens } from '../../src/analysis/word-counts';
import { plantedTopics, tokenCorpus } from '../support/token-corpus';

const range = (from, to) => Array.from({ length: to - from }, (_, step) => from + step);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));

test("coherence is gensim's, on documents shorter and longer than C_v's window", () => {
  const documents = [40, 109, 110, 111, 112, 300].flatMap((length, seed) =>
    plantedTopics({ topicCount: 5, documentCount: 12, length, seed }).map(({ words }) => words),
  );
  const corpus = tokenCorpus(documents, []);
  const topics = [
    range(0, 10),
    range(30, 40).reverse(),
    [...range(60, 65), ...range(90, 95)],
    [150, 0, 30, 60, 90, 120, 151, 27, 57, 87],
    [25, 26, 55, 56, 85, 86, 115, 116, 145, 146],
  ];
  const { npmi, umass } = documentCoherence(corpus, topics);

  // From gensim 4.4.0: CoherenceModel(topics=topics, texts=documents, topn=10, …).get_coherence_per_topic()
  expect(cvCoherence(corpus, topics)).toEqual(
    closeTo([0.960139168, 0.946924557, 0.536147997, 0.298086444, 0.497308158]),
  );
  expect(umass).toEqual(closeTo([-0.220176583, -0.086523797, -1.220694166, -6.036422638, -15.981076993]));
  // "c_npmi" with window_size=1000. The other two topics have pairs that never meet, which gensim scores above −1.
  expect(npmi.slice(0, 3)).toEqual(closeTo([0.757677284, 0.804235965, 0.258530707]));
});

test('NPMI is 1 for words that always meet, 0 for independent ones and −1 for strangers', () => {
  const corpus = tokenCorpus(
    [
      [0, 1, 2, 2],
      [0, 1],
      [2, 3],
      [3, 4],
    ],
    [],
  );
  const { npmi } = documentCoherence(corpus, [[0, 1], [0, 2], [0, 3], [3, 4], [0], []]);
  expect(npmi).toEqual([1, 0, -1, 0.5, null, null]);
});

test('no documents and no words make a coherence that is not a number', () => {
  const documents = fc.array(fc.array(fc.nat(5), { minLength: 1, maxLength: 130 }), { minLength: 1, maxLength: 4 });
  const topics = fc.array(fc.uniqueArray(fc.nat(9), { minLength: 2 }), { maxLength: 3 });
  const property = fc.property(documents, topics, (lists, topWords) => {
    const corpus = tokenCorpus(lists, []);
    const { npmi, umass } = documentCoherence(corpus, topWords);
    expect([...npmi, ...umass, ...cvCoherence(corpus, topWords)].every(Number.isFinite)).toBe(true);
    expect(npmi.every((value) => Math.abs(value) <= 1 + 1e-9)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a word that two topics share counts half for each', () => {
  expect(distinctWords([range(0, 10), range(5, 15), [20]])).toEqual([0.75, 0.75, 0.1]);
});

test('exclusivity and similarity, by hand', () => {
  // Topic 0 is half word 0 and half word 1. Topic 1, twice its size, is a quarter word 1 and the rest word 2.
  const tokens = { ...tokenCorpus([[0, 1, 1, 2, 2, 2]], []), vocabulary: [...'abc'] };
  const counts = countTokens(tokens, { topics: Uint16Array.of(0, 0, 1, 1, 1, 1), alpha: [1, 1, 1] });
  expect([exclusivity(counts, 0, [0, 1]), exclusivity(counts, 1, [2, 1])]).toEqual(
    closeTo([(1 + 2 / 3) / 2, (1 + 1 / 3) / 2]),
  );
  expect(exclusivity(counts, 2, [])).toBeNull();
  expect([...counts.pairwiseSimilarities()[0]]).toEqual(closeTo([0, Math.sqrt(0.5 * 0.25), 0]));
});

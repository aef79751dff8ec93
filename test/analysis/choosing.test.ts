import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datingByCurves, datingByPeriods } from '../../src/analysis/dating';
import { holdOut } from '../../src/analysis/holdout';
import { correspondencesBetween } from '../../src/analysis/matching';
import { chooseTopicCount } from '../../src/analysis/topic-count';
import { countTokens } from '../../src/analysis/word-counts';
import { parseTopicCounts } from '../../src/protocol/topic-counts';
import { tokenCorpus } from '../support/token-corpus';

test('records are held out whole, with their copies, in the number asked for', () => {
  const record = fc.record({
    text: fc.nat(30),
    passages: fc.integer({ min: 1, max: 4 }),
    date: fc.integer({ min: -1, max: 9 }),
  });
  const property = fc.property(
    fc.array(record, { minLength: 1, maxLength: 60, size: 'max' }),
    fc.integer({ min: 1, max: 9 }),
    (records, tenths) => {
      const rows = records.flatMap((own, id) =>
        Array.from({ length: own.passages }, (_, passage) => ({ ...own, id, passage })),
      );
      const sides = holdOut(
        {
          records: rows.map(({ id }) => id),
          fingerprints: rows.map(({ text, passage }) => text + 100 * passage),
          dates: rows.map(({ date }) => date),
        },
        tenths / 10,
      );
      const [kept, held] = [0, 1].map(
        (side) => new Set(rows.filter((_, at) => sides[at] === side).map(({ text }) => text)),
      );
      expect([...held].filter((text) => kept.has(text))).toEqual([]);
      expect(kept.size).toBeGreaterThan(0);
      expect(Math.abs(held.size - (tenths / 10) * (held.size + kept.size))).toBeLessThan(1);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('every period gives its part of the held-out records', () => {
  const ids = [...Array(200).keys()];
  const sides = holdOut(
    { records: ids, fingerprints: ids.map((id) => (id * 7919) % 1009), dates: ids.map((id) => id % 10) },
    0.1,
  );
  expect(
    ids
      .filter((id) => sides[id])
      .map((id) => id % 10)
      .sort(),
  ).toEqual(ids.slice(0, 20).map((id) => id >> 1));
});

test("the curves' date is the mode of their weighted product, and a stray token does not move it", () => {
  const date = datingByCurves([
    [8, 4],
    [4, 8],
    [300, 5700],
  ]);
  // Beta(8, 4)^¾ · Beta(4, 8)^¼ has the exponents 6 and 4.
  expect(date([75, 25, 0])).toBeCloseTo(0.6, 2);
  expect(date([75, 25, 1])).toBeCloseTo(0.6, 2);
  expect(date([0, 0, 5])).toBeCloseTo(0.05, 2);
});

test('a date from periods is surer for a longer text, and is the corpus itself for a timeless topic', () => {
  const periods = [...Array(10).keys()].map((step) => ({ start: 1900 + 10 * step, end: 1910 + 10 * step }));
  const late = [1, 1, 1, 1, 1, 2, 4, 8, 4, 2].map((count) => 1000 * count);
  const date = datingByPeriods([late, late.map((count) => 9000 - count), late.map(() => 1000)], periods);
  const [short, long, timeless] = [
    [3, 0, 0],
    [300, 0, 0],
    [0, 0, 300],
  ].map(date);
  expect(long.time).toSatisfy((year) => year > 1970 && year < 1980);
  expect(long.to - long.from).toBeLessThan((short.to - short.from) / 2);
  expect([timeless.from, timeless.time, timeless.to]).toEqual(
    [1910, 1950, 1990].map((year) => expect.closeTo(year, -0.7)),
  );
});

/** Each topic is some themes, of ten words each. */
function runOf(topics) {
  const tokens = topics.flatMap((themes, topic) =>
    [...themes].flatMap((theme) => [...'0123456789'].map((digit) => ({ topic, word: theme + digit }))),
  );
  const vocabulary = [...new Set(tokens.map(({ word }) => word))].sort().reverse();
  const corpus = { ...tokenCorpus([tokens.map(({ word }) => vocabulary.indexOf(word))], []), vocabulary };
  return { vocabulary, counts: countTokens(corpus, { topics: tokens.map(({ topic }) => topic), alpha: topics }) };
}

test('topics that stayed, split or merged are found, and the others are left alone', () => {
  const groups = correspondencesBetween(runOf(['a', 'bcd', 'e', 'f', 'g', '']), runOf(['ef', 'b', 'h', 'c', 'a', 'd']));
  expect(groups.map(({ sides }) => sides.map((topics) => topics.sort().join()).join(' → ')).sort()).toEqual([
    '0 → 4',
    '1 → 1,3,5',
    '2,3 → 0',
  ]);
  expect(groups.map(({ similarity }) => similarity)).toEqual([1, 1, 1].map((one) => expect.closeTo(one)));
});

test.each([
  ['perplexity', 20, [900, 700, 698, 696], [0.1, 0.2, 0.2, 0.2], [0.9, 0.9, 0.9, 0.9]],
  ['coherence', 30, [900, 800, 700, 600], [0.1, 0.2, 0.19, 0.15], [0.9, 0.9, 0.9, 0.9]],
  ['stability', 20, [900, 800, 700, 600], [0.2, 0.2, 0.2, 0.2], [0.9, 0.85, 0.7, 0.6]],
  [null, 40, [900, 800, 700, 600], [0.1, 0.2, 0.2, 0.2], [null, null, null, null]],
])('what stops the number of topics is %s, at %d', (limit, topics, perplexities, coherences, stabilities) => {
  const candidates = perplexities.map((perplexity, at) => ({
    topics: 10 * (at + 1),
    perplexity,
    coherence: coherences[at],
    stability: stabilities[at],
  }));
  expect(chooseTopicCount(candidates)).toEqual({ topics, limit });
});

test.each([
  ['10,20, 40', [10, 20, 40]],
  ['５，１０、15', [5, 10, 15]],
  ['3-6', [3, 4, 5, 6]],
  ['10 to 50', [10, 15, 20, 25, 30, 35, 40, 45, 50]],
  ['10..35:10 100', [10, 20, 30, 35, 100]],
  ['10:30:10', [10, 20, 30]],
  ...['', 'ten', '0', '5-2', '2.5', '-3', '10-20:0'].map((text) => [text, undefined]),
])('the numbers of topics in "%s"', (text, counts) => {
  expect(parseTopicCounts(text)).toEqual(counts);
});

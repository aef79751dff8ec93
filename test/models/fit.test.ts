import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meanTableOf } from '../../src/models/fold-in';
import { frequenciesOf } from '../../src/models/tokens';
import { fitCurve } from '../../src/models/tot/curves';
import { fitTopicsOverTime } from '../../src/models/tot/fit';
import { driftingCorpus, tokenCorpus } from '../support/token-corpus';

const options = { topicCount: 12, timeWeight: 'auto', seed: 1, threads: 1 };
const lastOf = ({ likelihoods }) => likelihoods.at(-1).value;

test.each([0, 1])('seed %d gives the same model at any thread count', async (seed) => {
  // Long enough for the helpers to start and take their share.
  const corpus = driftingCorpus(6000, 1);
  const [one, ...others] = await Promise.all(
    [1, 2, 5].map((threads) => fitTopicsOverTime(corpus, { ...options, seed, threads, sweeps: 150 })),
  );
  for (const other of others) {
    expect(Buffer.from(other.model.topics.buffer).equals(Buffer.from(one.model.topics.buffer))).toBe(true);
    expect({ ...other, model: { ...other.model, topics: [] } }).toEqual({
      ...one,
      model: { ...one.model, topics: [] },
    });
  }
});

test('seed 0 is a seed like any other', async () => {
  const corpus = driftingCorpus(200, 1);
  const [zero, one] = await Promise.all(
    [0, 1].map((seed) => fitTopicsOverTime(corpus, { ...options, seed, sweeps: 100 })),
  );
  expect(zero.model.topics).not.toEqual(one.model.topics);
  expect(Math.abs(lastOf(zero) - lastOf(one))).toBeLessThan(0.15);
});

test.each([1, 7, 33])('it makes exactly %d sweeps when told to', async (sweeps) => {
  let made = 0;
  const result = await fitTopicsOverTime(driftingCorpus(50, 1), { ...options, sweeps, onSweep: () => made++ });
  expect([made, result.sweeps]).toEqual([sweeps, sweeps]);
  expect(lastOf(result)).toBeLessThan(0);
});

test('left alone, it stops when more sweeps would gain next to nothing', async () => {
  const corpus = driftingCorpus(8000, 2);
  const converged = await fitTopicsOverTime(corpus, { ...options, threads: 2 });
  const longer = await fitTopicsOverTime(corpus, { ...options, threads: 2, sweeps: 3 * converged.sweeps });
  expect(converged.sweeps).toBeLessThan(1000);
  expect(lastOf(longer) - lastOf(converged)).toBeLessThan(0.05);
});

test('with λ = 0, dates make no difference to the topics', async () => {
  const corpus = driftingCorpus(200, 1);
  const reversed = { ...corpus, times: corpus.times.toReversed() };
  const topicsOf = async (corpus, timeWeight) =>
    (await fitTopicsOverTime(corpus, { ...options, timeWeight, sweeps: 40 })).model.topics;
  expect(await topicsOf(reversed, 0)).toEqual(await topicsOf(corpus, 0));
  expect(await topicsOf(reversed, 0.25)).not.toEqual(await topicsOf(corpus, 0.25));
});

test('empty topics are flat, and no number is lost', async () => {
  const corpus = tokenCorpus(
    [
      [0, 0, 1],
      [2, 2, 1],
    ],
    [0.25, 0.75],
    0.5,
  );
  const { model, likelihoods } = await fitTopicsOverTime(corpus, { ...options, timeWeight: 1 });
  const empty = model.curves.filter((_, topic) => !model.topics.includes(topic));
  expect(empty.length).toBeGreaterThanOrEqual(6);
  expect(empty).toEqual(empty.map(() => [1, 1]));
  expect(
    [...model.alpha, ...model.curves.flat(), -lastOf({ likelihoods })].every((value) => value > 0 && value < Infinity),
  ).toBe(true);
});

test('a curve fitted to the moments of Beta(a, b) is Beta(a, b)', () => {
  const shape = fc.double({ min: 0.1, max: 500, noNaN: true });
  const property = fc.property(shape, shape, (a, b) => {
    const [fittedA, fittedB] = fitCurve(
      { count: 9, mean: a / (a + b), variance: (a * b) / (a + b) ** 2 / (a + b + 1) },
      1e-6,
    );
    expect(fittedA / a).toBeCloseTo(1, 6);
    expect(fittedB / b).toBeCloseTo(1, 6);
  });
  fc.assert(property, { seed: 1 });
});

test("a topic on one date is as wide as that date's period", () => {
  const [a, b] = fitCurve({ count: 9, mean: 0.305, variance: 0 }, 0.01);
  expect(Math.sqrt((a * b) / (a + b) ** 2 / (a + b + 1))).toBeCloseTo(0.01 / Math.sqrt(12), 9);
});

test('mean counts add up to each word’s tokens, and lie nearer the planted topics than one sweep’s counts do', async () => {
  // Word 0 is planted evenly in two topics, so each sweep splits it by chance.
  const documents = Array.from({ length: 400 }, (_, d) =>
    Array.from({ length: 12 }, (_, at) => (at < 3 ? at : 3 + 9 * (d % 2) + ((d * 7 + at * at) % 9))),
  );
  const corpus = tokenCorpus(
    documents,
    documents.map(() => NaN),
  );
  const { model } = await fitTopicsOverTime(corpus, {
    topicCount: 2,
    seed: 1,
    threads: 1,
    timeWeight: 0,
    sweeps: 300,
    keepsMean: true,
  });
  const table = meanTableOf(model, corpus.vocabularySize);
  frequenciesOf(corpus).forEach((count, word) => expect(table[2 * word] + table[2 * word + 1]).toBeCloseTo(count, 1));
  for (const word of [0, 1, 2]) expect(Math.abs(table[2 * word] - 200)).toBeLessThan(10);
});

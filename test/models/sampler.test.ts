import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_TOPICS } from '../../src/models/kernel/sizes';
import { Sampler } from '../../src/models/sampler/sampler';
import {
  documentHistograms,
  improveAlpha,
  topicLogLikelihood,
  wordLogLikelihood,
} from '../../src/models/sampler/statistics';
import { seededIntegers } from '../../src/models/random';
import { randomTopics } from '../../src/models/tot/fit';
import { driftingCorpus, tokenCorpus } from '../support/token-corpus';
import { documentsOf, exactPosterior, logJoint, naiveGibbs } from './reference';

function samplerFor(
  corpus,
  model,
  { seed = 1, threads = 1, start = randomTopics(corpus.words.length, model.alpha.length, seed), ...more } = {},
) {
  const sampler = new Sampler(corpus, start, {
    topicCount: model.alpha.length,
    beta: model.beta,
    seed,
    threads,
    ...more,
  });
  onTestFinished(() => sampler.close());
  sampler.setAlpha(model.alpha);
  sampler.setCurves(model.curves, model.timeWeight);
  return sampler;
}

/** Topics that differ in α and lie at different times. */
function modelWith(topicCount, timeWeight, beta = 0.01) {
  const topics = Array.from({ length: topicCount }, (_, k) => k);
  const curves = topics.map((k) => [1 + (k % 5), 5 - (k % 5) + (k % 2)]);
  return { alpha: topics.map((k) => 0.1 + 0.2 * (k % 3)), beta, curves, timeWeight };
}

const distance = (p, q) => p.reduce((sum, value, index) => sum + Math.abs(value - q[index]), 0) / 2;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

const ROWS = [
  ['dense', MAX_TOPICS],
  ['sparse', 0],
];

describe.each(ROWS)(
  'with %s rows, a tiny corpus is in each state as often as the exact posterior says',
  (_, mostDenseTopics) => {
    const fiveTokens = tokenCorpus([[0, 0, 1], [1], [2]], [0.1, 0.8, NaN]);
    const twoTokens = tokenCorpus([[0], [1]], [0.3, 0.9]);
    test.each([
      ['LDA', fiveTokens, modelWith(3, 0, 0.2)],
      ['λ = 0.25', fiveTokens, modelWith(3, 0.25, 0.2)],
      ['λ = 1', fiveTokens, modelWith(3, 1, 0.2)],
      ['topics in every lane and over three steps', twoTokens, modelWith(19, 0.5, 0.5)],
    ])('%s', (_, corpus, model) => {
      const sweeps = 300_000;
      const exact = exactPosterior(corpus, model);
      const visits = exact.map(() => 0);
      const sampler = samplerFor(corpus, model, { mostDenseTopics });
      for (let sweep = 0; sweep < sweeps; sweep++) {
        sampler.sweep();
        visits[sampler.topics().reduceRight((state, topic) => state * model.alpha.length + topic, 0)] += 1 / sweeps;
      }
      expect(distance(visits, exact)).toBeLessThan(0.02);
      // The same bound tells this model from a near one.
      expect(
        distance(visits, exactPosterior(corpus, { ...model, timeWeight: model.timeWeight + 0.15 })),
      ).toBeGreaterThan(0.02);
    });
  },
);

test.each(ROWS)(
  'with %s rows, a word that is in many of many topics is drawn by its conditional',
  (_, mostDenseTopics) => {
    const [model, sweeps] = [modelWith(150, 0, 0.3), 40_000];
    const priors = [...model.alpha.keys()]
      .filter((k) => k % 7 === 3)
      .map((topic) => ({ word: 0, topic, units: topic % 5 || 9 }));
    const corpus = { ...tokenCorpus([[0]], [NaN]), vocabularySize: 100 };
    const sampler = samplerFor(corpus, model, {
      mostDenseTopics,
      weighting: { unit: 1, units: Uint16Array.of(1), priors },
    });
    const weights = model.alpha.map((alpha, k) => {
      const count = priors.find(({ topic }) => topic === k)?.units ?? 0;
      return (alpha * (count + model.beta)) / (count + 100 * model.beta);
    });
    const visits = weights.map(() => 0);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      sampler.sweep();
      visits[sampler.topics()[0]]++;
    }
    const expected = weights.map((weight) => (weight / mean(weights) / weights.length) * sweeps);
    // χ² with 149 degrees of freedom passes this once in a thousand.
    expect(visits.reduce((sum, seen, k) => sum + (seen - expected[k]) ** 2 / expected[k], 0)).toBeLessThan(208);
  },
);

test.each(ROWS)('with %s rows, one seed gives one model at any number of threads', (_, mostDenseTopics) => {
  const corpus = driftingCorpus(3000, 5);
  const [alone, together] = [1, 3].map((threads) => {
    const sampler = samplerFor(corpus, modelWith(45, 0.5), { threads, mostDenseTopics });
    for (let sweep = 0; sweep < 40; sweep++) sampler.sweep();
    return Buffer.from(sampler.topics().buffer);
  });
  expect(together.equals(alone)).toBe(true);
});

test.each(ROWS.flatMap(([name, most]) => [0, 0.5].map((timeWeight) => [name, timeWeight, most])))(
  'with %s rows, batches of many documents and λ = %d, it settles where a naive sampler does',
  (_, timeWeight, mostDenseTopics) => {
    const corpus = driftingCorpus(500, 3);
    const model = modelWith(10, timeWeight);
    const perToken = (topics) => {
      const { words, times } = logJoint(corpus, model, topics);
      return (words + times) / corpus.words.length;
    };
    const start = randomTopics(corpus.words.length, 10, 1);
    const seeds = [1, 2, 3, 4];
    const ours = seeds.map((seed) => {
      const sampler = samplerFor(corpus, model, { seed, start, mostDenseTopics });
      for (let sweep = 0; sweep < 120; sweep++) sampler.sweep();
      return perToken(sampler.topics());
    });
    const naive = seeds.map((seed) => {
      const chain = naiveGibbs(corpus, model, start, seed);
      for (let sweep = 1; sweep < 120; sweep++) chain.next();
      return perToken(chain.next().value);
    });
    expect(mean(naive) - perToken(start)).toBeGreaterThan(2);
    expect(Math.abs(mean(ours) - mean(naive))).toBeLessThan(0.04);
  },
);

test.each([1, 8, 21, 320, 333, MAX_TOPICS])(
  'with %d topics, its counts, moments and likelihood follow from its topics',
  (topicCount) => {
    const corpus = driftingCorpus(600, 4);
    corpus.times[5] = NaN;
    const model = modelWith(topicCount, 0.5);
    const sampler = samplerFor(corpus, model, { threads: 3 });
    for (let sweep = 0; sweep < 30; sweep++) sampler.sweep();
    const moments = sampler.sweep();
    const topics = sampler.topics();

    const totals = model.alpha.map(() => 0);
    for (const topic of topics) totals[topic]++;
    expect([...sampler.topicTotals]).toEqual(totals);

    const times = documentsOf(corpus)
      .flatMap((tokens, d) => tokens.filter((token) => topics[token] === topics[0]).map(() => corpus.times[d]))
      .filter(Number.isFinite);
    expect(moments[topics[0]].count).toBe(times.length);
    expect(moments[topics[0]].mean).toBeCloseTo(mean(times), 8);
    expect(moments[topics[0]].variance).toBeCloseTo(mean(times.map((time) => time ** 2)) - mean(times) ** 2, 8);

    const likelihood = wordLogLikelihood(sampler) + topicLogLikelihood(documentHistograms(sampler), model.alpha);
    expect(likelihood).toBeCloseTo(logJoint(corpus, model, topics).words, 4);
  },
);

test('a curve narrower than a day in a century still draws its own date, and no other', () => {
  const corpus = tokenCorpus([new Array(50).fill(0), new Array(50).fill(0)], [0.5, 0.501]);
  const sampler = samplerFor(corpus, {
    alpha: [1, 1],
    beta: 0.01,
    curves: [
      [1e7, 1e7],
      [1, 1],
    ],
    timeWeight: 1,
  });
  for (let sweep = 0; sweep < 5; sweep++) sampler.sweep();
  expect([...sampler.topics()]).toEqual([...new Array(50).fill(0), ...new Array(50).fill(1)]);
});

test('α is recovered from documents that were drawn with it', () => {
  const truth = [0.05, 0.3, 1.5];
  const random = seededIntegers(9);
  // Pólya's urn draws from the Dirichlet-multinomial.
  const documents = Array.from({ length: 4000 }, () => {
    const urn = [...truth];
    return Array.from({ length: 40 }, (_, drawn) => {
      let point = (random(1e9) / 1e9) * (1.85 + drawn);
      const topic = urn.findIndex((weight) => (point -= weight) < 0);
      urn[topic]++;
      return topic;
    });
  });
  const corpus = tokenCorpus(
    documents,
    documents.map(() => NaN),
  );
  const histograms = documentHistograms(samplerFor(corpus, modelWith(3, 0), { start: Uint16Array.from(corpus.words) }));
  let alpha = [1, 1, 1];
  for (let round = 0; round < 100; round++) alpha = improveAlpha(histograms, alpha);
  alpha.forEach((value, topic) => expect(Math.abs(value / truth[topic] - 1)).toBeLessThan(0.1));
});

test('a fit too large for WebAssembly is refused with what to change', () => {
  const corpus = { ...tokenCorpus([[0]], [0.5]), vocabularySize: 1_000_000 };
  expect(() => samplerFor(corpus, modelWith(MAX_TOPICS, 0), { mostDenseTopics: MAX_TOPICS })).toThrow(
    /needs 7\.5 GiB.*fewer topics/,
  );
});

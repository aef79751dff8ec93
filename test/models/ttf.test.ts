import { expect, test } from 'vitest';
import { Sampler } from '../../src/models/sampler/sampler';
import { retention } from '../../src/models/ttf/ages';
import { buildLexicon, scoreFeatures } from '../../src/models/ttf/features';
import { weigh } from '../../src/models/ttf/weighting';
import { chooseWindow } from '../../src/models/ttf/window';
import { plantedTopics, tokenCorpus } from '../support/token-corpus';

test('the forgetting curve is the published one', () => {
  expect([1, 10, 93].map(retention)).toEqual([115.21, 52.6, 30.6].map((weight) => expect.closeTo(weight, 1)));
});

test('a document keeps its words with the highest TF-IDF, and a topic is guided by its own', () => {
  const corpus = tokenCorpus(
    [
      [0, 1, 1, 2],
      [0, 2, 3, 4],
      [0, 4],
    ],
    [],
  );
  const [rare, shared] = [Math.log(3), Math.log(3 / 2)];
  const scores = scoreFeatures(corpus, 0.5);
  expect([...scores]).toEqual(
    [-1, rare / 4, rare / 4, shared / 4, -1, shared / 4, rare / 4, shared / 4, -1, shared / 2].map((score) =>
      expect.closeTo(score),
    ),
  );
  expect(buildLexicon(corpus, scoreFeatures(corpus, 1), Uint16Array.of(0, 0, 0, 0, 0, 0, 1, 1, 1, 1), 2, 2)).toEqual([
    { word: 1, topic: 0, weight: 2 },
    { word: 2, topic: 0, weight: expect.closeTo(1 + shared / rare) },
    { word: 4, topic: 1, weight: 2 },
    { word: 3, topic: 1, weight: expect.closeTo(1 + rare / 3 / shared) },
  ]);
});

test('a token counts as the product of its two weights, at a mean of 1', () => {
  const { unit, units, priors } = weigh(
    tokenCorpus(
      [
        [0, 1],
        [0, 1],
      ],
      [],
    ),
    Float64Array.of(30, 90),
    [{ word: 1, topic: 1, weight: 2 }],
    [],
  );
  expect(Array.from(units, (count) => count / unit)).toEqual(
    [1 / 3, 2 / 3, 1, 2].map((weight) => expect.closeTo(weight, 1)),
  );
  expect(priors).toEqual([{ word: 1, topic: 1, units: 0.02 * 2 * unit }]);
});

test('the sampler draws a weighted token as the conditional says', async () => {
  // The chain of three tokens is small enough to work out exactly.
  const [words, weights, alpha, beta, prior] = [[0, 0, 1], [0.5, 2, 1.5], [0.3, 0.6], 0.2, 0.75];
  const chanceOf = (state, token) => {
    const mass = (topic, isCounted) =>
      weights.reduce(
        (sum, weight, at) => sum + (at !== token && ((state >> at) & 1) === topic && isCounted(at) ? weight : 0),
        0,
      );
    const [zero, one] = [0, 1].map((topic) => {
      const [own, all] = [mass(topic, (at) => words[at] === words[token]), mass(topic, () => true)];
      return (
        ((all + alpha[topic]) * (own + beta + (topic === 1 && words[token] === 1 ? prior : 0))) /
        (all + 2 * beta + topic * prior)
      );
    });
    return one / (zero + one);
  };
  let exact = Array(8).fill(1 / 8);
  for (let step = 0; step < 300; step++) {
    const bit = 1 << (step % 3);
    exact = exact.map(
      (_, state, shares) =>
        (shares[state] + shares[state ^ bit]) *
        (state & bit ? chanceOf(state, step % 3) : 1 - chanceOf(state, step % 3)),
    );
  }

  const weighting = {
    unit: 4,
    units: Uint16Array.from(weights, (weight) => 4 * weight),
    priors: [{ word: 1, topic: 1, units: 4 * prior }],
  };
  const sampler = new Sampler(tokenCorpus([words], [NaN]), new Uint16Array(3), {
    topicCount: 2,
    beta,
    seed: 1,
    threads: 1,
    weighting,
  });
  sampler.setAlpha(alpha);
  const seen = Array(8).fill(0);
  for (let sweep = 0; sweep < 40_000; sweep++) {
    sampler.sweep();
    seen[sampler.topics().reduce((state, topic, at) => state | (topic << at), 0)] += 1 / 40_000;
  }
  await sampler.close();
  expect(Math.max(...seen.map((share, state) => Math.abs(share - exact[state])))).toBeLessThan(0.015);
});

/** Twenty documents a day for 400 days. Those above some age are longer, and have other words. */
function daily(changeAt) {
  const texts = plantedTopics({ topicCount: 5, documentCount: 8000, length: 20 });
  const ageOf = (document) => 1 + (document % 400);
  const documents = texts.map(({ words }, at) =>
    ageOf(at) > changeAt ? [...words, ...words, ...words].map((word) => word + 200) : words,
  );
  return tokenCorpus(
    documents,
    documents.map((_, at) => (400.5 - ageOf(at)) / 400),
    1 / 400,
  );
}

test.each([
  ['stops at the step where the words change', 65, 'auto', { unit: 'day', window: 62 }],
  ['takes the last step if they never do', 400, 'auto', { unit: 'day', window: 30 }],
  ['may be all there is', 400, 'all', { unit: 'day', window: 400 }],
  ['may be given in months', 400, '6 Months', { unit: 'day', window: 183 }],
  ['may be given in weeks', 400, '2w', { unit: 'day', window: 14 }],
])('the window %s', (_, changeAt, setting, expected) => {
  const { ages, ...window } = chooseWindow(daily(changeAt), setting, 5, {
    clock: { isCalendar: true, unitLength: 365.25 / 400 },
  });
  expect(window).toMatchObject(expected);
  expect(ages[399]).toBe(400);
});

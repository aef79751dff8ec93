// The model written out as plainly as possible, in double precision, sharing no code with the sampler.

import { seededIntegers } from '../../src/models/random';

const sum = (values) => values.reduce((a, b) => a + b, 0);

export function documentsOf({ documentStarts }) {
  return Array.from(documentStarts.subarray(1), (end, d) =>
    Array.from({ length: end - documentStarts[d] }, (_, i) => documentStarts[d] + i),
  );
}

/** The Beta density for whole a and b, from factorials. */
function betaDensity(t, [a, b]) {
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  return (t ** (a - 1) * (1 - t) ** (b - 1) * factorial(a + b - 1)) / factorial(a - 1) / factorial(b - 1);
}

class Counts {
  constructor(corpus, model) {
    Object.assign(this, { corpus, model });
    this.wordTopic = Array.from({ length: corpus.vocabularySize }, () => model.alpha.map(() => 0));
    this.documentTopic = Array.from(corpus.times, () => model.alpha.map(() => 0));
    this.topic = model.alpha.map(() => 0);
  }

  add(d, token, k, change) {
    this.wordTopic[this.corpus.words[token]][k] += change;
    this.documentTopic[d][k] += change;
    this.topic[k] += change;
  }

  /** The chance of the token's word and of topic k, given the tokens counted so far. */
  chance(d, token, k) {
    const { alpha, beta } = this.model;
    const topic = (this.documentTopic[d][k] + alpha[k]) / (sum(this.documentTopic[d]) + sum(alpha));
    const word =
      (this.wordTopic[this.corpus.words[token]][k] + beta) / (this.topic[k] + this.corpus.vocabularySize * beta);
    return topic * word;
  }
}

function timeFactor(corpus, { curves, timeWeight }, d, k) {
  return Number.isNaN(corpus.times[d]) ? 1 : betaDensity(corpus.times[d], curves[k]) ** timeWeight;
}

/** log p(w, z) and the weighted log p(t | z), by the chain rule, one token at a time. */
export function logJoint(corpus, model, topics) {
  const counts = new Counts(corpus, model);
  const result = { words: 0, times: 0 };
  documentsOf(corpus).forEach((tokens, d) => {
    for (const token of tokens) {
      result.words += Math.log(counts.chance(d, token, topics[token]));
      result.times += Math.log(timeFactor(corpus, model, d, topics[token]));
      counts.add(d, token, topics[token], 1);
    }
  });
  return result;
}

/** The probability of every assignment, indexed by its topics read as digits. */
export function exactPosterior(corpus, model) {
  const base = model.alpha.length;
  const weights = Array.from({ length: base ** corpus.words.length }, (_, state) => {
    const topics = Array.from(corpus.words, (_, token) => Math.floor(state / base ** token) % base);
    const { words, times } = logJoint(corpus, model, topics);
    return Math.exp(words + times);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Textbook collapsed Gibbs sampling. Yields the topics after each sweep. */
export function* naiveGibbs(corpus, model, start, seed) {
  const random = seededIntegers(seed);
  const topics = [...start];
  const documents = documentsOf(corpus);
  const counts = new Counts(corpus, model);
  const factors = documents.map((_, d) => model.alpha.map((_, k) => timeFactor(corpus, model, d, k)));
  documents.forEach((tokens, d) => tokens.forEach((token) => counts.add(d, token, topics[token], 1)));
  for (;;) {
    documents.forEach((tokens, d) => {
      for (const token of tokens) {
        counts.add(d, token, topics[token], -1);
        const weights = factors[d].map((factor, k) => factor * counts.chance(d, token, k));
        let point = (random(2 ** 30) / 2 ** 30) * sum(weights);
        topics[token] = weights.findIndex((weight) => (point -= weight) < 0);
        counts.add(d, token, topics[token], 1);
      }
    });
    yield topics;
  }
}

import { seededIntegers } from '../../src/models/random';

/** From lists of word ids, and each list's time. */
export function tokenCorpus(documents, times, timeResolution = 0.01) {
  let end = 0;
  return {
    words: Uint32Array.from(documents.flat()),
    vocabularySize: documents.flat().reduce((a, b) => Math.max(a, b)) + 1,
    documentStarts: Uint32Array.from([0, ...documents.map((words) => (end += words.length))]),
    records: Uint32Array.from(documents.keys()),
    times: Float64Array.from(times),
    timeResolution,
  };
}

/** Documents of uneven length that each draw on two of eight overlapping word ranges, which drift with time. */
export function driftingCorpus(documentCount, seed) {
  const random = seededIntegers(seed);
  const times = Array.from({ length: documentCount }, () => (random(100) + 0.5) / 100);
  const documents = times.map((time) => {
    const themes = [Math.floor(8 * time), random(8)];
    return Array.from({ length: 1 + random(60) }, () => 20 * themes[random(2)] + random(1 + random(40)));
  });
  return tokenCorpus(documents, times);
}

/**
 * Each topic has 30 words of its own, the first the likeliest. A document is mostly one topic, with some of another, and
 * a tenth of its words are common to all.
 */
export function plantedTopics({ topicCount, documentCount, length = 60, seed = 1 }) {
  const random = seededIntegers(seed);
  const wordOf = (topic) => 30 * topic + random(1 + random(30));
  return Array.from({ length: documentCount }, () => {
    const [main, other] = [random(topicCount), random(topicCount)];
    const words = Array.from({ length }, () => wordOf(random(10) === 0 ? topicCount : random(4) ? main : other));
    return { main, words };
  });
}

/** A word of letters for an id. */
export const spelling = (id) =>
  `w${[...id.toString(20)].map((digit) => 'bcdfghjklmnpqrstvwxz'[parseInt(digit, 20)]).join('')}a`;

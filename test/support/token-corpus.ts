import { seededIntegers } from '../../src/models/random';

/** From lists of word ids, and each list's time. */
export function tokenCorpus(documents, times, timeResolution = 0.01) {
  let end = 0;
  return {
    words: Uint32Array.from(documents.flat()),
    vocabularySize: documents.flat().reduce((a, b) => Math.max(a, b)) + 1,
    documentStarts: Uint32Array.from([0, ...documents.map((words) => (end += words.length))]),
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

// How the topics of two runs correspond.

import type { WordCounts } from './word-counts';

interface Topics {
  vocabulary: string[];
  counts: WordCounts;
}

/** For each earlier topic, its similarity to each later one. Words that only one run has are left out of the earlier. */
export function similaritiesBetween(earlier: Topics, later: Topics): (topic: number) => number[] {
  const earlierIds = new Map(earlier.vocabulary.map((word, id) => [word, id]));
  const ids = later.vocabulary.map((word) => earlierIds.get(word) ?? -1);
  return (topic) => {
    const counts = earlier.counts.inTopic(topic);
    return later.counts.similarities(new Uint32Array(ids.length).map((_, word) => counts[ids[word]] ?? 0));
  };
}

/** Pairs rows with columns, the likest first and each at most once. A row with no partner as like as `least` gets −1. */
export function matchGreedily(similarities: number[][], least: number): number[] {
  const pairs = similarities.flatMap((row, from) =>
    row.flatMap((score, to) => (score >= least ? { from, to, score } : [])),
  );
  const partners = similarities.map(() => -1);
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
    if (partners[from] < 0 && !partners.includes(to)) partners[from] = to;
  }
  return partners;
}

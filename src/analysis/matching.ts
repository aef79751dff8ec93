// How the topics of two runs correspond.

import { sum } from './sums';
import type { WordCounts } from './word-counts';

/** Less similar topics are about different things. */
const SAME_TOPIC = 0.5;
/** Each part of a topic that was split in six is this like the whole. */
const PART_OF_TOPIC = 0.4;
/** A topic joins a group only if it makes the group's two sides this much more alike. */
const MIN_GAIN = 0.02;

export interface Topics {
  vocabulary: string[];
  counts: WordCounts;
}

/** Topics of two runs that together hold the same words. One side has at most one. */
export interface Correspondence {
  sides: [earlier: number[], later: number[]];
  similarity: number;
}

/** An earlier topic's counts of the later run's words. Words that only the earlier run has are left out. */
function translating(earlier: Topics, later: Topics): (topic: number) => Float64Array {
  const earlierIds = new Map(earlier.vocabulary.map((word, id) => [word, id]));
  const ids = later.vocabulary.map((word) => earlierIds.get(word) ?? -1);
  return (topic) => {
    const counts = earlier.counts.inTopic(topic);
    return new Float64Array(ids.length).map((_, word) => (ids[word] < 0 ? 0 : counts[ids[word]]));
  };
}

/** For each earlier topic, its similarity to each later one. */
export function similaritiesBetween(earlier: Topics, later: Topics): number[][] {
  const countsOf = translating(earlier, later);
  return earlier.counts.ofTopics.map((_, topic) => later.counts.similarities(countsOf(topic)));
}

/** Pairs rows with columns, the likest first and each at most once. A row with no partner as like as `least` gets −1. */
export function matchGreedily(similarities: number[][], least: number): number[] {
  const pairs = similarities.flatMap((row, from) =>
    row.flatMap((score, to) => (score >= least ? { from, to, score } : [])),
  );
  const partners = similarities.map(() => -1);
  const taken = new Set<number>();
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
    if (partners[from] < 0 && !taken.has(to)) taken.add((partners[from] = to));
  }
  return partners;
}

/** The mean similarity of a run's topics with their partners in another. Empty topics have no part in it. */
export function stabilityBetween(earlier: Topics, later: Topics): number {
  const similarities = similaritiesBetween(earlier, later).filter((_, topic) => earlier.counts.ofTopics[topic] > 0);
  return sum(matchGreedily(similarities, 0).map((to, from) => similarities[from][to])) / similarities.length;
}

/**
 * Pairs the topics, then lets each one that is left over join the pair that it adds most to, as another part of a
 * split or a merge. A topic that is in none of the groups has vanished, or is new.
 */
export function correspondencesBetween(earlier: Topics, later: Topics): Correspondence[] {
  const similarities = similaritiesBetween(earlier, later);
  const countsOf = [translating(earlier, later), (topic: number) => later.counts.inTopic(topic)];
  const similarityOf = (sides: number[][]) => {
    const [a, b] = sides.map((topics, side) =>
      topics.map((topic) => countsOf[side](topic)).reduce((total, counts) => total.map((own, at) => own + counts[at])),
    );
    return sum(a.map((count, word) => Math.sqrt(count * b[word]))) / Math.sqrt(sum(a) * sum(b));
  };
  let groups = matchGreedily(similarities, PART_OF_TOPIC).flatMap((to, from): Correspondence[] =>
    to < 0 ? [] : [{ sides: [[from], [to]], similarity: similarities[from][to] }],
  );

  const gather = () => {
    const links = similarities
      .flatMap((row, from) => row.flatMap((score, to) => (score >= PART_OF_TOPIC ? { ends: [from, to], score } : [])))
      .sort((a, b) => b.score - a.score);
    for (const { ends } of links) {
      const owners = ends.map((topic, side) => groups.find(({ sides }) => sides[side].includes(topic)));
      const free = owners.indexOf(undefined);
      const group = owners[1 - free];
      if (free < 0 || !group || group.sides[1 - free].length > 1) continue;
      const sides = group.sides.with(free, [...group.sides[free], ends[free]]) as Correspondence['sides'];
      const similarity = similarityOf(sides);
      if (similarity > group.similarity + MIN_GAIN) Object.assign(group, { sides, similarity });
    }
  };
  gather();
  // The topics of a group that stayed unlike may yet belong to another.
  groups = groups.filter(({ similarity }) => similarity >= SAME_TOPIC);
  gather();
  return groups;
}

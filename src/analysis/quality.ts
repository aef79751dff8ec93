// Whether topics differ from each other, and which are not worth reading.

import type { Flaw } from '../protocol/judgements';
import { mean, sum } from './sums';
import type { WordCounts } from './word-counts';

export const TOP_WORDS = 10;
/** Of an average topic's tokens. */
const MIN_SIZE = 0.05;
/** As NPMI, which is 0 for words that meet by chance. */
const MIN_COHERENCE = 0.04;
/** Topics are the same if they share so many top words, or fewer where all their words are this similar. */
const SAME = { topWords: 7, fewer: 4, similarity: 0.75 };

/** Each topic's part in the different words among all topics' top ten, as a share of its places. */
export function distinctWords(topWords: number[][]): number[] {
  const uses = new Map<number, number>();
  for (const word of topWords.flat()) uses.set(word, (uses.get(word) ?? 0) + 1);
  return topWords.map((words) => sum(words.map((word) => 1 / (uses.get(word) ?? 1))) / TOP_WORDS);
}

/** The mean over a topic's top words of p(word | topic) / Σ p(word | any topic). */
export function exclusivity(counts: WordCounts, topic: number, topWords: number[]): number | null {
  return mean(
    topWords.map((word) => {
      const row = [...counts.inTopics(word)];
      const inAll = row.reduce(
        (total, count, other) => (count > 0 ? total + count / counts.ofTopics[other] : total),
        0,
      );
      return row[topic] && row[topic] / counts.ofTopics[topic] / inAll;
    }),
  );
}

export interface Judged {
  /** Its tokens, over those of an average topic. */
  size: number;
  topWords: number[];
  npmi: number | null;
  /** The topic that is most like it. */
  nearest: { topic: number; similarity: number } | null;
}

/** `roles` has the topics that the model set aside. Of two that are the same, the smaller is the duplicate. */
export function flawOf(topic: number, topics: Judged[], roles: Map<number, Flaw>): Flaw | null {
  const { size, topWords, npmi, nearest } = topics[topic];
  if (roles.has(topic)) return roles.get(topic) ?? null;
  if (size < MIN_SIZE || npmi === null) return { kind: 'tiny' };
  if (nearest) {
    const other = topics[nearest.topic];
    const shared = topWords.filter((word) => other.topWords.includes(word)).length;
    const isSame = shared >= (nearest.similarity >= SAME.similarity ? SAME.fewer : SAME.topWords);
    const isSmaller = (size - other.size || nearest.topic - topic) < 0;
    if (isSame && isSmaller && !roles.has(nearest.topic)) return { kind: 'duplicate', of: nearest.topic + 1 };
  }
  return npmi < MIN_COHERENCE ? { kind: 'junk' } : null;
}

// The user's own guide words.

import type { Surroundings } from '../model';
import { randomTopics } from '../tot/fit';
import type { TokenCorpus } from '../types';
import type { Guide } from './features';

export function guidesOf(lists: string[][], surroundings: Surroundings): Guide[] {
  const unknown = lists.flat().filter((spelling) => surroundings.idOf(spelling) === undefined);
  if (unknown.length > 0) {
    surroundings.note(
      `These guide words are missing, too rare or stopwords: ${unknown.join(', ')}. If one is a phrase or a compound, list it under "phrases" too.`,
    );
  }
  return lists.flatMap((list, topic) =>
    [...new Set(list.flatMap((spelling) => surroundings.idOf(spelling) ?? []))].map((word) => ({
      word,
      topic,
      weight: 2,
    })),
  );
}

/** `sampled` is the part of the corpus that they could guide. */
export function noteIdleGuides(guides: Guide[], sampled: TokenCorpus, surroundings: Surroundings): void {
  const idle = new Set(guides.filter(({ word }) => !sampled.words.includes(word)).map(({ topic }) => topic + 1));
  if (idle.size > 0) {
    surroundings.note(
      `Some guide words occur only outside the window, so they do not guide topic ${[...idle].join(' or ')}.`,
    );
  }
}

/** Random topics, but a document with one of the user's guide words starts in that word's topic. */
export function seededTopics(
  { words, documentStarts }: TokenCorpus,
  guides: Guide[],
  topicCount: number,
  seed: number,
): Uint16Array {
  const topics = randomTopics(words.length, topicCount, seed);
  const topicOf = new Map(guides.map(({ word, topic }) => [word, topic]));
  for (let next = 1; topicOf.size > 0 && next < documentStarts.length; next++) {
    const [start, end] = [documentStarts[next - 1], documentStarts[next]];
    const found = Array.from(words.subarray(start, end)).flatMap((word) => topicOf.get(word) ?? []);
    for (let token = start; found.length > 0 && token < end; token++)
      topics[token] = topicOf.get(words[token]) ?? found[token % found.length];
  }
  return topics;
}

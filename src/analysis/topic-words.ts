import type { ModelState } from '../models/types';
import type { Tokens } from '../text/tokens';
import { Ranking } from './ranking';

export interface TopicWords {
  /** The topic's number of tokens. */
  total: number;
  /** The most frequent words first. An empty topic has none. */
  top: { word: number; count: number }[];
}

export function topicWords({ words, vocabulary }: Tokens, { topics, alpha }: ModelState, limit: number): TopicWords[] {
  const topicCount = alpha.length;
  const counts = new Uint32Array(vocabulary.length * topicCount);
  for (let token = 0; token < words.length; token++) counts[words[token] * topicCount + topics[token]]++;

  const totals = alpha.map(() => 0);
  const rankings = alpha.map(() => new Ranking(limit));
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] === 0) continue;
    totals[cell % topicCount] += counts[cell];
    rankings[cell % topicCount].offer(Math.floor(cell / topicCount), counts[cell]);
  }
  return rankings.map(({ entries }, topic) => ({
    total: totals[topic],
    top: entries.map(({ item, score }) => ({ word: item, count: score })),
  }));
}

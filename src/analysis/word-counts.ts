// How much of each word each topic has, and what follows from that alone.

import type { ModelState } from '../models/types';
import { Ranking } from '../ranking';
import type { Tokens } from '../text/tokens';
import { sum } from './sums';

/** Documents that were held out do not count. */
export function countTokens(
  { words, documentStarts, vocabulary }: Pick<Tokens, 'words' | 'documentStarts' | 'vocabulary'>,
  { topics, alpha: { length: topicCount } }: Pick<ModelState, 'topics' | 'alpha'>,
  heldOut: Uint8Array | null = null,
): WordCounts {
  const cells = new Uint32Array(vocabulary.length * topicCount);
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    if (heldOut?.[document]) continue;
    for (let token = documentStarts[document], end = documentStarts[document + 1]; token < end; token++) {
      cells[words[token] * topicCount + topics[token]]++;
    }
  }
  return new WordCounts(cells, topicCount);
}

export class WordCounts {
  readonly ofWords: Float64Array;
  readonly ofTopics: number[];
  readonly total: number;

  /** The count of a word in a topic is at word × topicCount + topic. */
  constructor(
    readonly cells: Uint32Array | Float32Array,
    readonly topicCount: number,
  ) {
    this.ofWords = new Float64Array(cells.length / topicCount);
    const ofTopics = new Float64Array(topicCount);
    this.forEach((word, topic, count) => {
      this.ofWords[word] += count;
      ofTopics[topic] += count;
    });
    this.ofTopics = [...ofTopics];
    this.total = sum(ofTopics);
  }

  /** A word's count in each topic. */
  inTopics(word: number): Uint32Array | Float32Array {
    return this.cells.subarray(word * this.topicCount, (word + 1) * this.topicCount);
  }

  /** A topic's count of each word. */
  inTopic(topic: number): Float64Array {
    return this.ofWords.map((_, word) => this.cells[word * this.topicCount + topic]);
  }

  /** Each topic's most frequent words. An empty topic has none. */
  topWords(limit: number): { word: number; count: number }[][] {
    const rankings = this.ofTopics.map(() => new Ranking(limit));
    this.forEach((word, topic, count) => rankings[topic].offer(word, count));
    return rankings.map(({ entries }) => entries.map(({ item, score }) => ({ word: item, count: score })));
  }

  /** The Bhattacharyya coefficient, Σ √(p·q), of some counts of words with each topic: 1 if alike, 0 with no word shared. */
  similarities(counts: Float64Array): number[] {
    const sums = new Float64Array(this.topicCount);
    let total = 0;
    counts.forEach((count, word) => {
      if (count === 0) return;
      total += count;
      const row = this.inTopics(word);
      for (let topic = 0; topic < row.length; topic++) if (row[topic] > 0) sums[topic] += Math.sqrt(count * row[topic]);
    });
    return Array.from(sums, (sum, topic) => sum && sum / Math.sqrt(total * this.ofTopics[topic]));
  }

  /** The same for every pair of topics. It is quick because a word is in few of them. */
  pairwiseSimilarities(): Float64Array[] {
    const pairs = this.ofTopics.map(() => new Float64Array(this.topicCount));
    const [topics, roots] = [new Uint16Array(this.topicCount), new Float64Array(this.topicCount)];
    let [current, found] = [-1, 0];
    this.forEach((word, topic, count) => {
      if (word !== current) [current, found] = [word, 0];
      const [row, root] = [pairs[topic], Math.sqrt(count / this.ofTopics[topic])];
      for (let other = 0; other < found; other++) row[topics[other]] += root * roots[other];
      topics[found] = topic;
      roots[found++] = root;
    });
    return pairs.map((row, topic) => row.map((similarity, other) => similarity + pairs[other][topic]));
  }

  /** How far a word's spread over the topics is from that of all words, in nats. Near 0, it tells no topic from another. */
  distinctiveness(word: number): number {
    return [...this.inTopics(word)].reduce((sum, count, topic) => {
      const share = count / this.ofWords[word];
      return count > 0 ? sum + share * Math.log((share * this.total) / this.ofTopics[topic]) : sum;
    }, 0);
  }

  private forEach(visit: (word: number, topic: number, count: number) => void): void {
    const { cells, topicCount } = this;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] > 0) visit(Math.floor(cell / topicCount), cell % topicCount, cells[cell]);
    }
  }
}

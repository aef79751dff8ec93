// How many tokens of each word each topic has, and what follows from that alone.

import type { Tokens } from '../text/tokens';
import { Ranking } from './ranking';

export class WordCounts {
  /** The count of a word in a topic is at word × topicCount + topic. */
  private readonly cells: Uint32Array;
  readonly ofWords: Uint32Array;
  readonly ofTopics: number[];
  readonly total: number;

  constructor(
    { words, vocabulary }: Tokens,
    topics: Uint16Array,
    readonly topicCount: number,
  ) {
    const cells = (this.cells = new Uint32Array(vocabulary.length * topicCount));
    for (let token = 0; token < words.length; token++) cells[words[token] * topicCount + topics[token]]++;
    this.ofWords = new Uint32Array(vocabulary.length);
    const ofTopics = new Uint32Array(topicCount);
    this.forEach((word, topic, count) => {
      this.ofWords[word] += count;
      ofTopics[topic] += count;
    });
    this.ofTopics = [...ofTopics];
    this.total = words.length;
  }

  /** A word's count in each topic. */
  inTopics(word: number): Uint32Array {
    return this.cells.subarray(word * this.topicCount, (word + 1) * this.topicCount);
  }

  /** A topic's count of each word. */
  inTopic(topic: number): Uint32Array {
    return this.ofWords.map((_, word) => this.cells[word * this.topicCount + topic]);
  }

  /** Each topic's most frequent words. An empty topic has none. */
  topWords(limit: number): { word: number; count: number }[][] {
    const rankings = this.ofTopics.map(() => new Ranking(limit));
    this.forEach((word, topic, count) => rankings[topic].offer(word, count));
    return rankings.map(({ entries }) => entries.map(({ item, score }) => ({ word: item, count: score })));
  }

  /** The Bhattacharyya coefficient, Σ √(p·q), of some counts of words with each topic: 1 if alike, 0 with no word shared. */
  similarities(counts: Uint32Array): number[] {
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

  /** How far a word's spread over the topics is from that of all words, in nats. Near 0, it tells no topic from another. */
  distinctiveness(word: number): number {
    return this.inTopics(word).reduce((sum, count, topic) => {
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

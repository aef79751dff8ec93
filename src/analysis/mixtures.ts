// How many tokens of each topic each document has. A document has few of the topics, so only those are kept.

import { Ranking } from '../ranking';
import type { Tokens } from '../text/tokens';

/** Added to each document's length, so that three words on a topic do not outrank a paragraph on it. */
const LENGTH_PRIOR = 20;
/** With a smaller share of a topic, a document is not listed under it, unless hardly any has more. */
const MIN_SHARE = 0.1;
const MIN_LISTED = 20;

export class Mixtures {
  /** Document d has the entries from firsts[d] up to firsts[d + 1]. */
  private readonly firsts: Uint32Array;
  private readonly topics: Uint16Array;
  private readonly counts: Uint16Array;
  private readonly documentStarts: Uint32Array;
  readonly documentCount: number;

  constructor(
    { documentStarts }: Tokens,
    tokenTopics: Uint16Array,
    private readonly topicCount: number,
  ) {
    this.documentStarts = documentStarts;
    this.documentCount = documentStarts.length - 1;
    this.firsts = new Uint32Array(documentStarts.length);
    // Memory that is never written to costs nothing.
    const topics = (this.topics = new Uint16Array(tokenTopics.length + 1));
    this.counts = new Uint16Array(tokenTopics.length);
    const tally = new Uint16Array(topicCount);
    for (let document = 0, entry = 0; document < this.documentCount; document++) {
      for (let token = documentStarts[document], end = documentStarts[document + 1]; token < end; token++) {
        topics[entry] = tokenTopics[token];
        entry += Number(tally[tokenTopics[token]]++ === 0);
      }
      this.firsts[document + 1] = entry;
      for (let own = this.firsts[document]; own < entry; own++) {
        this.counts[own] = tally[topics[own]];
        tally[topics[own]] = 0;
      }
    }
  }

  lengthOf(document: number): number {
    return this.documentStarts[document + 1] - this.documentStarts[document];
  }

  /** The document's share of each topic. */
  sharesOf(document: number): number[] {
    const shares = new Array<number>(this.topicCount).fill(0);
    this.forEach(document, (topic, count) => (shares[topic] = count / this.lengthOf(document)));
    return shares;
  }

  countIn(document: number, topic: number): number {
    for (let entry = this.firsts[document]; entry < this.firsts[document + 1]; entry++) {
      if (this.topics[entry] === topic) return this.counts[entry];
    }
    return 0;
  }

  /** Each topic's tokens in each group of documents. A document in group −1 is left out. */
  perGroup(groupCount: number, groupOf: (document: number) => number): number[][] {
    const sums = Array.from({ length: this.topicCount }, () => new Array<number>(groupCount).fill(0));
    for (let document = 0; document < this.documentCount; document++) {
      const group = groupOf(document);
      if (group < 0) continue;
      for (let entry = this.firsts[document]; entry < this.firsts[document + 1]; entry++) {
        sums[this.topics[entry]][group] += this.counts[entry];
      }
    }
    return sums;
  }

  /** For each topic, the few documents that are most about it. */
  topDocuments(limit: number): number[][] {
    const rankings = Array.from({ length: this.topicCount }, () => new Ranking(limit));
    for (let document = 0; document < this.documentCount; document++) {
      this.forEach(document, (topic, count) => rankings[topic].offer(document, this.score(document, count)));
    }
    return rankings.map(({ items }) => items);
  }

  /** All the wanted documents that are about a topic, in the order of `topDocuments`. */
  documentsOn(topic: number, isWanted: (document: number) => boolean): number[] {
    const found: { document: number; score: number; share: number }[] = [];
    for (let document = 0; document < this.documentCount; document++) {
      const count = isWanted(document) ? this.countIn(document, topic) : 0;
      if (count > 0)
        found.push({ document, score: this.score(document, count), share: count / this.lengthOf(document) });
    }
    const substantial = found.filter(({ share }) => share >= MIN_SHARE);
    return (substantial.length < MIN_LISTED ? found : substantial)
      .sort((a, b) => b.score - a.score)
      .map(({ document }) => document);
  }

  /** By the Bhattacharyya coefficient of their mixtures. */
  similarTo(document: number, limit: number, isWanted: (other: number) => boolean): Ranking['entries'] {
    const shares = this.sharesOf(document);
    const ranking = new Ranking(limit);
    for (let other = 0; other < this.documentCount; other++) {
      let sum = 0;
      for (let entry = this.firsts[other]; entry < this.firsts[other + 1]; entry++) {
        sum += Math.sqrt(shares[this.topics[entry]] * this.counts[entry]);
      }
      if (sum > 0 && isWanted(other)) ranking.offer(other, sum / Math.sqrt(this.lengthOf(other)));
    }
    return ranking.entries;
  }

  private score(document: number, count: number): number {
    return count / (this.lengthOf(document) + LENGTH_PRIOR);
  }

  private forEach(document: number, visit: (topic: number, count: number) => void): void {
    for (let entry = this.firsts[document]; entry < this.firsts[document + 1]; entry++) {
      visit(this.topics[entry], this.counts[entry]);
    }
  }
}

// What the M step is to fit. A token's neighbours are mostly common words whatever its topic, so on the raw counts all
// topics drift towards the same few words. Two corrections stop that:
//
//   target[w,k] = count[w,k] · min(1, cap / n[w]) · lift³ / (lift³ + sharpness³)
//
// The first is skip-gram's own thinning of frequent words. The second discounts a word that is no commoner near the
// topic than anywhere: its lift is its count over the one that chance would give. Sharpness rises as far as is needed
// to keep the topics distinct.

import { Ranking } from '../../ranking';
import { rowOf, type Matrix } from '../matrices';
import { frequenciesOf } from '../tokens';
import type { TokenCorpus } from '../types';

/** The cap is the count of the word of this rank, times the number of topics. */
const CAPPED_PER_TOPIC = 3;
const MAX_CAPPED_SHARE = 1 / 8;
const TOP_WORDS = 10;
/** How far sharpness moves for a lack of distinct words. */
const STEERING = 6;
const SHARPNESS = { least: 0.7, most: 2 };

export class Targets {
  /** For each word, what its counts are multiplied by. */
  readonly wordScales: Float32Array;

  /** `distinctness` is the share of different words among the topics' top ten that is to be kept. */
  constructor(
    corpus: TokenCorpus,
    private readonly topicCount: number,
    private readonly distinctness: number,
    public sharpness = SHARPNESS.least,
  ) {
    const counts = frequenciesOf(corpus);
    const rank = Math.floor(Math.min(CAPPED_PER_TOPIC * topicCount, MAX_CAPPED_SHARE * counts.length));
    const cap = Math.max(1, counts.toSorted()[counts.length - 1 - rank]);
    this.wordScales = Float32Array.from(counts, (count) => Math.min(1, cap / count));
  }

  /** Turns counts into targets that sum to 1 for each topic, and returns what they summed to. */
  shape(counts: Matrix): Float64Array {
    const { cells, columns } = counts;
    const ofTopics = new Float64Array(columns);
    for (let cell = 0; cell < cells.length; cell++) ofTopics[cell % columns] += cells[cell];
    const inAll = ofTopics.reduce((a, b) => a + b);
    const totals = new Float64Array(this.topicCount);
    this.wordScales.forEach((scale, word) => {
      const row = rowOf(counts, word);
      const chance = (this.sharpness * row.reduce((a, b) => a + b)) / inAll;
      for (let topic = 0; topic < totals.length; topic++) {
        const ratio = (chance * ofTopics[topic]) / row[topic];
        if (row[topic] > 0) totals[topic] += row[topic] *= scale / (1 + ratio * ratio * ratio);
      }
    });
    for (let row = 0; row < counts.cells.length; row += counts.columns) {
      for (let topic = 0; topic < totals.length; topic++) counts.cells[row + topic] /= totals[topic] || 1;
    }
    return totals;
  }

  /** Takes the topics' words after an M step. */
  review(probabilities: Matrix): void {
    const lack = this.distinctness - distinctnessOf(probabilities, this.topicCount);
    this.sharpness = Math.min(SHARPNESS.most, Math.max(SHARPNESS.least, this.sharpness + STEERING * lack));
  }
}

/** Of weights with a row for each word. */
export function distinctnessOf({ cells, columns }: Matrix, topicCount: number): number {
  const rankings = Array.from({ length: topicCount }, () => new Ranking(TOP_WORDS));
  for (let row = 0; row < cells.length; row += columns) {
    for (let topic = 0; topic < topicCount; topic++)
      if (cells[row + topic] > 0) rankings[topic].offer(row, cells[row + topic]);
  }
  return new Set(rankings.flatMap(({ items }) => items)).size / (TOP_WORDS * topicCount);
}

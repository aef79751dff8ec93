// The skip-gram topic model's arrays, and the heavy steps on them. W is the number of topics, padded.

import { foldInPlans } from '../fold-in';
import { DOCUMENTS_PER_TASK, TOPIC_WINDOW, WORDS_PER_BLOCK } from '../kernel/sizes';
import { multiply, padded, rowOf, type Matrix } from '../matrices';
import { addressesOf, allocate, threadsWithRoomFor } from '../threads/arena';
import { Team } from '../threads/team';
import { frequenciesOf } from '../tokens';
import type { TokenCorpus } from '../types';
import type { Evaluation } from './topic-search';

export const ALPHA = 0.03;
/** Keeps a probability's products out of the slow denormal range. */
const MIN_FACTOR = 1e-12;

export class Workbench {
  /** p(word | topic), V × W, as of the last evaluation. */
  readonly probabilities: Matrix;
  /** Each token's topic, as of the last E step. */
  readonly topics: Uint16Array;
  private readonly memory: ReturnType<typeof allocateWorkbench>;
  private readonly team: Team<'multiply' | 'exponentiate' | 'rescale' | 'countTargets'>;
  private readonly matrices: Record<'wordVectors' | 'topicVectors' | 'means' | 'targets', Matrix>;
  private readonly countScale: number;

  constructor(
    private readonly corpus: TokenCorpus,
    private readonly vectors: Matrix,
    private readonly topicCount: number,
    threads: number,
  ) {
    const { vocabularySize } = corpus;
    const [width, depth] = [padded(topicCount), padded(vectors.columns)];
    const { memory, shared, own } = (this.memory = allocateWorkbench(corpus, width, depth, threads));
    const wide = (cells: Float32Array) => ({ cells, columns: width });
    this.probabilities = wide(shared.wordProbabilities);
    this.topics = shared.topics;
    this.matrices = {
      wordVectors: { cells: shared.wordVectors, columns: depth },
      topicVectors: wide(shared.topicVectors),
      means: wide(shared.means),
      targets: wide(shared.targets),
    };
    shared.words.set(corpus.words);
    shared.documentStarts.set(corpus.documentStarts);
    shared.alpha.fill(ALPHA, 0, topicCount);
    for (let word = 0; word < vocabularySize; word++) rowOf(this.matrices.wordVectors, word).set(rowOf(vectors, word));

    // As fine a fraction as the commonest word's count leaves room for.
    const most = frequenciesOf(corpus).reduce((a, b) => Math.max(a, b));
    this.countScale = Math.min(2 ** 12, Math.floor(2 ** 31 / (2 * TOPIC_WINDOW + 2) / most));
    const constants = { vocabularySize, countScale: this.countScale, rowBytes: 4 * width };
    this.team = new Team(
      'sgtm',
      memory,
      own.map((arrays) => ({ ...constants, ...addressesOf(shared), ...addressesOf(arrays) })),
    );
  }

  /** The softmax of each topic's vector. */
  evaluate(vectors: Float64Array[]): Evaluation[] {
    const { wordVectors, topicVectors } = this.matrices;
    vectors.forEach((vector, topic) =>
      vector.forEach((value, at) => (topicVectors.cells[at * topicVectors.columns + topic] = value)),
    );
    multiply(this.team, wordVectors, topicVectors, this.probabilities);
    const logNormalisers = this.normalise();
    return this.meanVectors(this.probabilities).map((expected, topic) => ({
      vector: vectors[topic],
      logNormaliser: logNormalisers[topic],
      expected,
    }));
  }

  /** The E step: how often each topic must generate each word, V × W. With no passes, it goes by `topics`. */
  countTargets(passes: number): Matrix {
    const documentCount = this.corpus.times.length;
    this.team.run('countTargets', Math.ceil(documentCount / DOCUMENTS_PER_TASK), documentCount, passes);
    const { targets } = this.matrices;
    const [{ targetCounts: sums }, ...others] = this.memory.own;
    for (const { targetCounts } of others)
      for (let cell = 0; cell < sums.length; cell++) sums[cell] += targetCounts[cell];
    for (let cell = 0; cell < sums.length; cell++) targets.cells[cell] = sums[cell] / this.countScale;
    for (const { targetCounts } of this.memory.own) targetCounts.fill(0);
    return targets;
  }

  /** For each topic, the sum of the word vectors under its column of weights. */
  meanVectors(weights: Matrix): Float64Array[] {
    const { wordVectors, means } = this.matrices;
    multiply(this.team, wordVectors, weights, means, true);
    return Array.from({ length: this.topicCount }, (_, topic) =>
      Float64Array.from({ length: this.vectors.columns }, (_, at) => means.cells[at * means.columns + topic]),
    );
  }

  close(): Promise<void> {
    return this.team.close();
  }

  /** Turns the logits into probabilities, and returns the logarithm of what each topic's were divided by. */
  private normalise(): number[] {
    const statistics = { cells: this.memory.shared.blockStatistics, columns: this.probabilities.columns };
    const blocks = Array.from({ length: Math.ceil(this.corpus.vocabularySize / WORDS_PER_BLOCK) }, (_, block) => ({
      highest: rowOf(statistics, 2 * block),
      sums: rowOf(statistics, 2 * block + 1),
    }));
    this.team.run('exponentiate', blocks.length);
    const logNormalisers = Array.from({ length: this.topicCount }, (_, topic) => {
      const top = blocks.reduce((most, { highest }) => Math.max(most, highest[topic]), -Infinity);
      const total = blocks.reduce((sum, { highest, sums }) => sum + sums[topic] * Math.exp(highest[topic] - top), 0);
      for (const { highest } of blocks) highest[topic] = Math.max(MIN_FACTOR, Math.exp(highest[topic] - top) / total);
      return top + Math.log(total);
    });
    this.team.run('rescale', blocks.length);
    return logNormalisers;
  }
}

function allocateWorkbench(corpus: TokenCorpus, width: number, depth: number, threads: number) {
  const rows = padded(corpus.vocabularySize);
  const foldIn = foldInPlans(corpus, rows, width);
  const shared = {
    ...foldIn.shared,
    wordVectors: [Float32Array, rows * depth],
    /** A column for each topic, as are the next two. */
    topicVectors: [Float32Array, depth * width],
    means: [Float32Array, depth * width],
    targets: [Float32Array, rows * width],
    blockStatistics: [Float32Array, 2 * Math.ceil(rows / WORDS_PER_BLOCK) * width],
  } as const;
  const own = {
    ...foldIn.own,
    targetCounts: [Int32Array, rows * width],
  } as const;
  return allocate(shared, own, threadsWithRoomFor(4 * rows * width, threads));
}

// The host's side of the Gibbs sampler: it fills the kernel's memory and runs sweeps on a team of threads.

import betaln from '@stdlib/math-base-special-betaln';
import { InputError } from '../../errors';
import { STEP_TOPICS, TIME_SCALE, WORD_BITS } from '../kernel/sizes';
import { addressesOf, threadsWithRoomFor } from '../threads/arena';
import { Team } from '../threads/team';
import type { BetaShape, TokenCorpus } from '../types';
import { allocateSampler, type SamplerMemory } from './memory';
import { scheduleDocuments, type Schedule } from './schedule';

/** Counts are f32, which cannot count further. */
export const MAX_WORD_COUNT = 2 ** 24 - 1;

/** Real-valued counts, as whole numbers of a fraction. The conditional stays the same if α and β are in those units too. */
export interface Weighting {
  /** How many units make a weight of 1. */
  unit: number;
  /** What each token counts for, from 1 to MAX_UNITS. */
  units: Uint16Array;
  /** What is added to β for some words in some topics. */
  priors: { word: number; topic: number; units: number }[];
}

export const MAX_UNITS = 2 ** (32 - WORD_BITS) - 1;

export interface SamplerOptions {
  topicCount: number;
  beta: number;
  seed: number;
  threads: number;
  weighting?: Weighting;
}

/** The times of a topic's dated tokens. */
export interface TimeMoments {
  count: number;
  mean: number;
  variance: number;
}

export class Sampler {
  /** The length of a row of `wordTopicWeights`. */
  readonly width: number;
  /** What a weight of 1 is in its counts. */
  readonly unit: number;
  private readonly schedule: Schedule;
  private readonly memory: SamplerMemory;
  private readonly team: Team<'sampleChunk' | 'applyChanges'>;
  private sweepsDone = 0;

  constructor(
    readonly corpus: TokenCorpus,
    topics: Uint16Array,
    readonly options: SamplerOptions,
  ) {
    const { topicCount, seed } = options;
    if (corpus.vocabularySize > 2 ** WORD_BITS) {
      throw new InputError('The vocabulary is over the limit of 4 million words. Raise "minDocuments" in the recipe.');
    }
    this.unit = options.weighting?.unit ?? 1;
    const beta = options.beta * this.unit;
    this.width = Math.ceil(topicCount / STEP_TOPICS) * STEP_TOPICS;
    const threads = threadsWithRoomFor(corpus.vocabularySize * this.width * 4, options.threads);
    this.schedule = scheduleDocuments(corpus.documentStarts);
    this.memory = allocateSampler(corpus, this.schedule, this.width, threads);
    this.loadDocuments(topics);
    this.countTopics();

    const { memory, shared, own } = this.memory;
    const constants = { topicCount, beta, seed, betaSum: beta * corpus.vocabularySize, rowBytes: this.width * 4 };
    const imports = own.map((arrays) => ({ ...constants, ...addressesOf(shared), ...addressesOf(arrays) }));
    this.team = new Team('gibbs', memory, imports);
  }

  /** The live state, for reading between sweeps. Documents are in the sampler's order. */
  get arrays() {
    return { ...this.memory.shared, ...this.memory.own[0] };
  }

  setAlpha(alpha: readonly number[]): void {
    this.arrays.alpha.set(alpha.map((prior) => prior * this.unit));
  }

  /** A topic's favour is added to the logarithm of its time factor. */
  setCurves(shapes: readonly BetaShape[], timeWeight: number, favours: readonly number[] = []): void {
    const { curves } = this.arrays;
    // The padding repeats the last topic, so that it never has the largest time factor.
    for (let column = 0; column < this.width; column++) {
      const topic = Math.min(column, shapes.length - 1);
      const [a, b] = shapes[topic];
      curves[column] = timeWeight * (a - 1);
      curves[this.width + column] = timeWeight * (b - 1);
      curves[2 * this.width + column] = (favours[topic] ?? 0) - timeWeight * betaln(a, b);
    }
  }

  /** Samples every token once, and returns where in time each topic then lies. */
  sweep(): TimeMoments[] {
    const { batchStarts } = this.schedule;
    for (const { cachedTimes } of this.memory.own) cachedTimes.fill(NaN);
    for (let batch = 0; batch + 1 < batchStarts.length; batch++) {
      const first = batchStarts[batch];
      const end = batchStarts[batch + 1];
      this.team.run('sampleChunk', end - first, first, this.sweepsDone);
      this.team.run('applyChanges', this.team.size, first, end);
      this.collectTotals();
    }
    this.sweepsDone++;
    return this.collectMoments();
  }

  /** Each token's topic, in the corpus's order. */
  topics(): Uint16Array {
    const { topics, documentStarts } = this.arrays;
    const inOrder = new Uint16Array(topics.length);
    this.schedule.order.forEach((document, place) => {
      inOrder.set(
        topics.subarray(documentStarts[place], documentStarts[place + 1]),
        this.corpus.documentStarts[document],
      );
    });
    return inOrder;
  }

  close(): Promise<void> {
    return this.team.close();
  }

  private loadDocuments(topics: Uint16Array): void {
    const { corpus, arrays } = this;
    const units = this.options.weighting?.units;
    arrays.chunkStarts.set(this.schedule.chunkStarts);
    this.schedule.order.forEach((document, place) => {
      const start = corpus.documentStarts[document];
      const end = corpus.documentStarts[document + 1];
      const offset = arrays.documentStarts[place];
      for (let token = start; token < end; token++) {
        arrays.words[offset + token - start] = corpus.words[token] | ((units?.[token] ?? 1) << WORD_BITS);
      }
      arrays.topics.set(topics.subarray(start, end), offset);
      arrays.documentStarts[place + 1] = offset + end - start;
      const time = corpus.times[document];
      if (!Number.isNaN(time)) arrays.documentTimes.set([time, Math.log(time), Math.log1p(-time), 1], place * 4);
    });
  }

  private countTopics(): void {
    const { words, topics, wordTopicWeights, topicTotals } = this.arrays;
    const wordCounts = new Uint32Array(this.corpus.vocabularySize);
    const count = (word: number, topic: number, units: number) => {
      wordTopicWeights[word * this.width + topic] += units;
      topicTotals[topic] += units;
      wordCounts[word] += units;
    };
    for (let token = 0; token < words.length; token++) {
      count(words[token] & ((1 << WORD_BITS) - 1), topics[token], words[token] >>> WORD_BITS);
    }
    for (const { word, topic, units } of this.options.weighting?.priors ?? []) count(word, topic, units);
    if (wordCounts.some((count) => count > MAX_WORD_COUNT)) {
      throw new InputError('One word occurs more than 16 million times, which is the limit. Make it a stopword.');
    }
    const beta = Math.fround(this.options.beta * this.unit);
    for (let cell = 0; cell < wordTopicWeights.length; cell++) wordTopicWeights[cell] += beta;
    this.memory.own.forEach((own, thread) => {
      if (thread > 0) own.wordTopicWeights.set(wordTopicWeights);
      this.arrays.tables[thread] = own.wordTopicWeights.byteOffset;
    });
  }

  private collectTotals(): void {
    const { topicTotals } = this.memory.shared;
    for (const { totalChanges } of this.memory.own) {
      for (let topic = 0; topic < this.width; topic++) topicTotals[topic] += totalChanges[topic];
      totalChanges.fill(0);
    }
  }

  private collectMoments(): TimeMoments[] {
    const { own } = this.memory;
    const moments = Array.from({ length: this.options.topicCount }, (_, topic) => {
      const count = own.reduce((sum, { datedTotals }) => sum + datedTotals[topic], 0);
      const meanOf = (cell: number) =>
        Number(own.reduce((sum, { timeSums }) => sum + timeSums[cell], 0n)) / TIME_SCALE / count;
      const mean = meanOf(2 * topic);
      return { count, mean, variance: meanOf(2 * topic + 1) - mean ** 2 };
    });
    for (const { datedTotals, timeSums } of own) {
      datedTotals.fill(0);
      timeSums.fill(0n);
    }
    return moments;
  }
}

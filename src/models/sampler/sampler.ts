// The host's side of the Gibbs sampler: it fills the kernel's memory and runs sweeps on a team of threads.

import betaln from '@stdlib/math-base-special-betaln';
import { STEP_TOPICS, TIME_SCALE, WORDS_PER_BLOCK, WORD_BITS } from '../kernel/sizes';
import { addressesOf, threadsWithRoomFor } from '../threads/arena';
import { Team } from '../threads/team';
import type { BetaShape, TokenCorpus } from '../types';
import { allocateSampler, type SamplerMemory } from './memory';
import { scheduleDocuments, type Schedule } from './schedule';
import { layOutRows } from './word-rows';

/** Real-valued counts, as whole numbers of a fraction. The conditional stays the same if α and β are in those units too. */
export interface Weighting {
  /** How many units make a weight of 1. */
  unit: number;
  /** What each token counts for, from 1 to MAX_UNITS. */
  units: Uint16Array;
  /** What is added to β for some words in some topics. */
  priors: { word: number; topic: number; units: number }[];
}

export const MAX_UNITS = 2 ** (31 - WORD_BITS) - 1;

export interface SamplerOptions {
  topicCount: number;
  beta: number;
  seed: number;
  threads: number;
  weighting?: Weighting;
  /** With more topics than this, each word has a sparse row. The model is the same, and the draws differ. */
  mostDenseTopics?: number;
}

/** histogram[c] is how many times the count c occurs. The entry for 0 is not used. */
export type Histogram = Uint32Array;

/** The times of a topic's dated tokens. */
export interface TimeMoments {
  count: number;
  mean: number;
  variance: number;
}

export interface SamplerPosition {
  sweepsDone: number;
  curves: number[];
}

export class Sampler {
  /** The number of topics, padded to whole steps. */
  private readonly width: number;
  /** What a weight of 1 is in its counts. */
  readonly unit: number;
  private readonly schedule: Schedule;
  private readonly memory: SamplerMemory;
  private readonly team: Team<'countTokens' | 'sampleChunk' | 'applyChanges' | 'tallyDocuments' | 'tallyWords'>;
  private sweepsDone = 0;

  constructor(
    readonly corpus: TokenCorpus,
    topics: Uint16Array,
    readonly options: SamplerOptions,
  ) {
    const { topicCount, seed, weighting } = options;
    const { words, vocabularySize } = corpus;
    const priors = weighting?.priors ?? [];
    this.unit = weighting?.unit ?? 1;
    const width = (this.width = Math.ceil(topicCount / STEP_TOPICS) * STEP_TOPICS);
    const rows = layOutRows(corpus, width, options);
    const threads = threadsWithRoomFor(rows.cells * 4, options.threads);
    this.schedule = scheduleDocuments(corpus.documentStarts);
    this.memory = allocateSampler(this.schedule, rows, { tokens: words.length, priors: priors.length, width, threads });

    const { memory, shared, own } = this.memory;
    this.loadDocuments(topics);
    shared.rowStarts.set(rows.starts);
    shared.priors.set(priors.flatMap(({ word, topic, units }) => [word, topic, units]));
    shared.tables.set(own.map(({ table }) => table.byteOffset));
    const constants = {
      topicCount,
      vocabularySize,
      seed,
      beta: options.beta * this.unit,
      betaSum: options.beta * this.unit * vocabularySize,
      rowBytes: width * 4,
      isSparse: Number(rows.isSparse),
      tallyLength: this.schedule.longestDocument + 1,
    };
    const imports = own.map((arrays) => ({ ...constants, ...addressesOf(shared), ...addressesOf(arrays) }));
    this.team = new Team('gibbs', memory, imports);
    this.team.run('countTokens', 1, words.length, priors.length);
    for (const { table } of own.slice(1)) table.set(own[0].table);
    this.collectTotals();
  }

  /** n[k], in units. */
  get topicTotals(): Int32Array {
    return this.memory.shared.topicTotals.subarray(0, this.options.topicCount);
  }

  setAlpha(alpha: readonly number[]): void {
    this.memory.shared.alpha.set(alpha.map((prior) => prior * this.unit));
  }

  /** A topic's favour is added to the logarithm of its time factor. */
  setCurves(shapes: readonly BetaShape[], timeWeight: number, favours: readonly number[] = []): void {
    const { curves } = this.memory.shared;
    // The padding repeats the last topic, so that it never has the largest time factor.
    for (let column = 0; column < this.width; column++) {
      const topic = Math.min(column, shapes.length - 1);
      const [a, b] = shapes[topic];
      curves[column] = timeWeight * (a - 1);
      curves[this.width + column] = timeWeight * (b - 1);
      curves[2 * this.width + column] = (favours[topic] ?? 0) - timeWeight * betaln(a, b);
    }
  }

  /** All that the next sweep depends on, but for the tokens' topics and α. */
  get position(): SamplerPosition {
    return { sweepsDone: this.sweepsDone, curves: [...this.memory.shared.curves] };
  }

  set position({ sweepsDone, curves }: SamplerPosition) {
    this.sweepsDone = sweepsDone;
    this.memory.shared.curves.set(curves);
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

  /** How often each n[k,w] occurs, in units. */
  tallyWords(): Histogram {
    return this.tally('tallyWords', Math.ceil(this.corpus.vocabularySize / WORDS_PER_BLOCK), 'wordTallies');
  }

  /** For each topic, how often each m[d,k] occurs, in tokens. */
  tallyDocuments(): Histogram[] {
    const rows = this.tally('tallyDocuments', this.schedule.chunkStarts.length - 1, 'documentTallies');
    const length = this.schedule.longestDocument + 1;
    return Array.from(this.topicTotals, (_, topic) => rows.subarray(topic * length, (topic + 1) * length));
  }

  /** Each token's topic, in the corpus's order. */
  topics(): Uint16Array {
    const { topics, documentStarts } = this.memory.shared;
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
    const { corpus } = this;
    const arrays = this.memory.shared;
    const units = this.options.weighting?.units;
    const lastSeenIn = new Int32Array(corpus.vocabularySize).fill(-1);
    const wholeTimes = new Uint32Array(arrays.documentTimes.buffer, arrays.documentTimes.byteOffset);
    arrays.chunkStarts.set(this.schedule.chunkStarts);
    this.schedule.order.forEach((document, place) => {
      const start = corpus.documentStarts[document];
      const end = corpus.documentStarts[document + 1];
      const offset = arrays.documentStarts[place];
      for (let token = end - 1; token >= start; token--) {
        const word = corpus.words[token];
        const above = 2 * (units?.[token] ?? 1) + Number(lastSeenIn[word] === document);
        arrays.words[offset + token - start] = word | (above << WORD_BITS);
        lastSeenIn[word] = document;
      }
      arrays.topics.set(topics.subarray(start, end), offset);
      arrays.documentStarts[place + 1] = offset + end - start;
      const time = corpus.times[document];
      if (Number.isNaN(time)) return;
      arrays.documentTimes.set([time, Math.log(time), Math.log1p(-time), 1], place * 5);
      wholeTimes.set([Math.round(time * TIME_SCALE), Math.round(time ** 2 * TIME_SCALE)], place * 10 + 8);
    });
  }

  private tally(task: 'tallyWords' | 'tallyDocuments', tasks: number, into: 'wordTallies' | 'documentTallies') {
    const parts = this.memory.own.map((arrays) => arrays[into].fill(0));
    this.team.run(task, tasks);
    const sums = parts[0].slice();
    for (const part of parts.slice(1)) for (let cell = 0; cell < sums.length; cell++) sums[cell] += part[cell];
    return sums;
  }

  private collectTotals(): void {
    const { topicTotals } = this.memory.shared;
    for (const { totalChanges } of this.memory.own) {
      for (let topic = 0; topic < this.width; topic++) topicTotals[topic] += totalChanges[topic];
      totalChanges.fill(0);
    }
  }

  private collectMoments(): TimeMoments[] {
    const [sums, ...others] = this.memory.own.map(({ timeSums }) => timeSums);
    for (const part of others) for (let cell = 0; cell < sums.length; cell++) sums[cell] += part[cell];
    const moments = Array.from(this.topicTotals, (_, topic) => {
      const count = Number(sums[3 * topic]);
      const mean = Number(sums[3 * topic + 1]) / TIME_SCALE / count;
      return { count, mean, variance: Number(sums[3 * topic + 2]) / TIME_SCALE / count - mean ** 2 };
    });
    for (const part of [sums, ...others]) part.fill(0n);
    return moments;
  }
}

// Chooses how the kernel keeps each word's counts, and lays their rows out.

import { InputError } from '../../errors';
import { SPARSE_COUNT_BITS, WORD_BITS } from '../kernel/sizes';
import type { TokenCorpus } from '../types';
import type { SamplerOptions } from './sampler';

/** Dense counts are f32, which cannot count further. */
export const MAX_WORD_COUNT = 2 ** 24 - 1;
/** Up to here, weighing every topic is quicker than seeking those that a word is in. */
const MOST_DENSE_TOPICS = 320;
/** What must follow a sparse row's entries. */
const ROW_END = 5;

export interface WordRows {
  isSparse: boolean;
  /** The first cell of each sparse row, then the end. */
  starts: Uint32Array;
  cells: number;
  /** In units. */
  highestCount: number;
}

/** `width` is the number of topics, padded to whole steps. */
export function layOutRows({ words, vocabularySize }: TokenCorpus, width: number, options: SamplerOptions): WordRows {
  const { weighting, mostDenseTopics = MOST_DENSE_TOPICS } = options;
  if (vocabularySize > 2 ** WORD_BITS) {
    throw new InputError('The vocabulary is over the limit of 2 million words. Raise "minDocuments" in the recipe.');
  }
  const counts = new Uint32Array(vocabularySize);
  for (let token = 0; token < words.length; token++) counts[words[token]] += weighting?.units[token] ?? 1;
  for (const { word, units } of weighting?.priors ?? []) counts[word] += units;
  const highestCount = counts.reduce((most, count) => Math.max(most, count), 0);
  if (highestCount > MAX_WORD_COUNT) {
    throw new InputError('One word occurs more than 16 million times, which is the limit. Make it a stopword.');
  }

  const isSparse = width > mostDenseTopics && highestCount < 2 ** SPARSE_COUNT_BITS;
  if (!isSparse) return { isSparse, starts: new Uint32Array(), cells: vocabularySize * width, highestCount };
  const starts = new Uint32Array(vocabularySize + 1);
  counts.forEach((count, word) => (starts[word + 1] = starts[word] + Math.min(count, width) + ROW_END));
  return { isSparse, starts, cells: starts[vocabularySize], highestCount };
}

// The topics of documents that a model has not learned from.

import { DOCUMENTS_PER_TASK } from './kernel/sizes';
import { addressesOf, allocate } from './threads/arena';
import { Team } from './threads/team';
import { BETA, type ModelState, type TokenLists } from './types';

/** With fewer tokens times topics than this, a thread takes longer to start than the work does. */
const WORK_PER_THREAD = 2e6;

/** All of a model that new text meets. */
export interface LearnedTopics {
  /** p(word | topic), at word × topics + topic. None may be 0. */
  wordProbabilities: Float32Array;
  alpha: number[];
}

/** p(word | topic) = (n[k,w] + β) / (n[k] + V·β), from counts at word × topics + topic. */
export function learnedFrom(
  counts: ArrayLike<number>,
  { alpha, wordScales }: Pick<ModelState, 'alpha' | 'wordScales'>,
): LearnedTopics {
  const wordProbabilities = new Float32Array(counts.length);
  const totals = new Float64Array(alpha.length);
  for (let word = 0, cell = 0; cell < counts.length; word++) {
    const scale = wordScales?.[word] ?? 1;
    for (let topic = 0; topic < alpha.length; topic++, cell++)
      totals[topic] += wordProbabilities[cell] = counts[cell] / scale + BETA;
  }
  for (let cell = 0; cell < counts.length;) {
    for (let topic = 0; topic < alpha.length; topic++) wordProbabilities[cell++] /= totals[topic];
  }
  return { wordProbabilities, alpha };
}

/** A model's mean counts as a whole table, if it has any. */
export function meanTableOf({ meanCounts, alpha }: ModelState, vocabularySize: number): Float32Array | undefined {
  if (!meanCounts) return undefined;
  const table = new Float32Array(vocabularySize * alpha.length);
  meanCounts.cells.forEach((cell, at) => (table[cell] += meanCounts.counts[at]));
  return table;
}

export interface FoldedIn {
  /** How many of a document's tokens each topic is expected to have. */
  countsOf(document: number): Float32Array;
  /** A topic for each token, drawn as the sampler would. */
  topics: Uint16Array;
}

export async function foldIn(learned: LearnedTopics, documents: TokenLists, threads: number): Promise<FoldedIn> {
  const { words, documentStarts } = documents;
  const topicCount = learned.alpha.length;
  const width = Math.ceil(topicCount / 4) * 4;
  const vocabularySize = learned.wordProbabilities.length / topicCount;
  const documentCount = documentStarts.length - 1;
  const plans = foldInPlans(documents, vocabularySize, width);
  const useful = Math.max(1, Math.min(threads, Math.floor((words.length * width) / WORK_PER_THREAD)));
  const { memory, shared, own } = allocate(plans.shared, plans.own, useful);
  shared.words.set(words);
  shared.documentStarts.set(documentStarts);
  shared.alpha.set(learned.alpha);
  for (let word = 0; word < vocabularySize; word++) {
    const row = learned.wordProbabilities.subarray(word * topicCount, (word + 1) * topicCount);
    shared.wordProbabilities.set(row, word * width);
  }

  const imports = own.map((arrays) => ({ rowBytes: width * 4, ...addressesOf(shared), ...addressesOf(arrays) }));
  const team = new Team<'foldInDocuments'>('fold-in', memory, imports);
  try {
    team.run('foldInDocuments', Math.ceil(documentCount / DOCUMENTS_PER_TASK), documentCount);
  } finally {
    await team.close();
  }
  return {
    countsOf: (document) => shared.mixtures.subarray(document * width, document * width + topicCount),
    topics: shared.topics,
  };
}

/** The kernel's arrays. `width` is the number of topics, padded to whole vectors. */
export function foldInPlans({ words, documentStarts }: TokenLists, vocabularySize: number, width: number) {
  const longest = documentStarts.reduce((most, end, at) => Math.max(most, end - (documentStarts[at - 1] ?? 0)), 0);
  const shared = {
    words: [Uint32Array, words.length],
    documentStarts: [Uint32Array, documentStarts.length],
    wordProbabilities: [Float32Array, vocabularySize * width],
    alpha: [Float32Array, width],
    mixtures: [Float32Array, (documentStarts.length - 1) * width],
    topics: [Uint16Array, words.length],
  } as const;
  return { shared, own: { responsibilities: [Float32Array, longest * width] } as const };
}

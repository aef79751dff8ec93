// SGNS and GloVe vectors. kernel/embedding has the steps, and says how threads share them.

import { NEGATIVES_PER_STRATUM, STRATA, WINDOW } from '../../kernel/sizes';
import { padded, type Matrix, type SparseMatrix } from '../../matrices';
import { seededIntegers } from '../../random';
import { addressesOf, allocate } from '../../threads/arena';
import { Team } from '../../threads/team';
import { frequenciesOf } from '../../tokens';
import type { TokenCorpus, Work } from '../../types';
import { countCooccurrences, mapEntries } from './cooccurrence';

const EPOCHS = { trainSgns: 4, trainGlove: 15 };
/** A small corpus needs more passes, and they cost little. This many cells get the usual number. */
const USUAL_CELLS = 3e6;
const MAX_EPOCH_FACTOR = 4;
/** Words with a larger share of the tokens are trained on less often, as in word2vec. */
const FREQUENT = 1e-4;
const MIN_FREQUENT_COUNT = 100;
/** A cell's updates come one after another, and more than this would only repeat each other. */
const MAX_REPEATS = 10;

export function trainSgns(corpus: TokenCorpus, dimensions: number, work: Work): Promise<Matrix> {
  // word2vec draws each token's window at random, which on average weighs the neighbours so.
  const matrix = countCooccurrences(corpus, (distance) => (WINDOW + 1 - distance) / WINDOW);
  const kept = frequenciesOf(corpus).map((count) =>
    Math.min(1, Math.sqrt(Math.max(MIN_FREQUENT_COUNT, FREQUENT * corpus.words.length) / count)),
  );
  mapEntries(matrix, (count, word, other) => Math.min(MAX_REPEATS, count * kept[word] * kept[other]));
  return descend('trainSgns', matrix, dimensions, work);
}

export function trainGlove(corpus: TokenCorpus, dimensions: number, work: Work): Promise<Matrix> {
  const matrix = countCooccurrences(corpus, (distance) => 1 / distance);
  mapEntries(matrix, Math.log);
  return descend('trainGlove', matrix, dimensions, work);
}

/** A word's vector is the sum of its two: as a word, and as a context. */
async function descend(
  task: keyof typeof EPOCHS,
  matrix: SparseMatrix,
  dimensions: number,
  { threads, onProgress }: Work,
) {
  const vocabularySize = (matrix.starts.length - 1) / STRATA;
  const width = padded(dimensions);
  const { memory, shared } = allocate(
    {
      starts: [Uint32Array, matrix.starts.length],
      indices: [Uint32Array, matrix.indices.length],
      values: [Float32Array, matrix.values.length],
      wordVectors: [Float32Array, vocabularySize * width],
      contextVectors: [Float32Array, vocabularySize * width],
      /** For each stratum, its words in proportion to how often they are to be drawn. */
      negatives: [Uint32Array, STRATA * NEGATIVES_PER_STRATUM],
      /** Those of the words, then those of the contexts. */
      biases: [Float32Array, 2 * vocabularySize],
    } as const,
    {},
    threads,
  );
  for (const name of ['starts', 'indices', 'values'] as const) shared[name].set(matrix[name]);
  if (task === 'trainSgns') fillNegatives(shared.negatives, matrix);
  const random = seededIntegers(0);
  const cellOf = (place: number) => Math.floor(place / dimensions) * width + (place % dimensions);
  for (let place = 0; place < vocabularySize * dimensions; place++) {
    shared.wordVectors[cellOf(place)] = (random(2 ** 16) / 2 ** 16 - 0.5) / dimensions;
  }

  const imports = { vocabularySize, rowBytes: 4 * width, ...addressesOf(shared) };
  const team = new Team<typeof task>(
    'embedding',
    memory,
    Array.from({ length: threads }, () => imports),
  );
  const factor = Math.min(MAX_EPOCH_FACTOR, Math.max(1, Math.sqrt(USUAL_CELLS / matrix.values.length)));
  const rounds = STRATA * Math.round(EPOCHS[task] * factor);
  try {
    for (let round = 0; round < rounds; round++) {
      await onProgress(round / rounds);
      team.run(task, STRATA, round, rounds);
    }
  } finally {
    await team.close();
  }
  const cells = new Float32Array(vocabularySize * dimensions).map(
    (_, place) => shared.wordVectors[cellOf(place)] + shared.contextVectors[cellOf(place)],
  );
  return { cells, columns: dimensions };
}

/** By their totals to the power ¾. */
function fillNegatives(negatives: Uint32Array, matrix: SparseMatrix): void {
  const totals = new Float64Array((matrix.starts.length - 1) / STRATA);
  mapEntries(matrix, (count, word) => ((totals[word] += count), count));
  for (let stratum = 0; stratum < STRATA; stratum++) {
    const weights = totals.filter((_, word) => word % STRATA === stratum).map((total) => total ** 0.75);
    const scale = NEGATIVES_PER_STRATUM / weights.reduce((a, b) => a + b, 0);
    const own = negatives.subarray(stratum * NEGATIVES_PER_STRATUM, (stratum + 1) * NEGATIVES_PER_STRATUM);
    let soFar = 0;
    weights.forEach((weight, place) =>
      own.fill(place * STRATA + stratum, Math.round(soFar), Math.round((soFar += weight * scale))),
    );
  }
}

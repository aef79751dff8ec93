// Vectors in the text formats of word2vec and GloVe: on each line a word, then its numbers. word2vec's file starts with a
// line of two sizes.

import { InputError } from '../../../errors';
import { WINDOW } from '../../kernel/sizes';
import { rowOf, type Matrix } from '../../matrices';
import type { Surroundings } from '../../model';
import { frequenciesOf } from '../../tokens';
import type { TokenCorpus } from '../../types';

const MAX_DIMENSIONS = 4096;
/** With vectors for fewer of the tokens, the file is for another language. */
const MIN_COVERAGE = 0.5;

export async function readVectors(path: string, corpus: TokenCorpus, surroundings: Surroundings): Promise<Matrix> {
  let vectors: Matrix | undefined;
  const isFound = new Uint8Array(corpus.vocabularySize);
  let number = 0;
  for await (const line of surroundings.linesOf(path)) {
    number++;
    const [, , spelling, rest] = /^\s*("?)([^ \t]+?)\1(?:[ \t]+|$)(.*)/.exec(line) ?? [];
    if (!spelling?.trim() || (!vectors && /^\s*\d+\s+\d+\s*$/.test(line))) continue;
    const word = surroundings.idOf(spelling);
    // Files list the commonest spelling first. Most lines are of other words, and are not worth parsing.
    if (vectors && (word === undefined || isFound[word])) continue;
    const values = rest.trim().split(/\s+/).map(Number);
    // Some of GloVe's words have spaces in them.
    if (vectors && values.length > vectors.columns && Number.isNaN(values[0])) continue;
    if (
      !rest ||
      values.length !== (vectors?.columns ?? values.length) ||
      !values.map(Math.fround).every(Number.isFinite)
    ) {
      throw new InputError(
        `${path}, line ${number}: expected a word and ${vectors?.columns ?? 'its'} numbers with spaces between, as in a text file of word2vec or GloVe.`,
      );
    }
    if (values.length > MAX_DIMENSIONS)
      throw new InputError(`${path} has vectors of ${values.length} dimensions, and the limit is ${MAX_DIMENSIONS}.`);
    vectors ??= { cells: new Float32Array(corpus.vocabularySize * values.length), columns: values.length };
    if (word === undefined) continue;
    rowOf(vectors, word).set(values);
    isFound[word] = 1;
  }

  const coverage =
    frequenciesOf(corpus).reduce((sum, count, word) => sum + count * isFound[word], 0) / corpus.words.length;
  const covered = `${path} has vectors for ${Math.floor(100 * coverage)}% of the tokens`;
  if (!vectors) throw new InputError(`${path} has no vectors in it.`);
  if (coverage < MIN_COVERAGE) throw new InputError(`${covered}, which is too few.`);
  if (coverage < 1) surroundings.note(`${covered}. Each other word got the mean of its neighbours'.`);
  fillFromNeighbours(vectors, isFound, corpus);
  return vectors;
}

function fillFromNeighbours(vectors: Matrix, isFound: Uint8Array, { words, documentStarts }: TokenCorpus): void {
  const counts = new Uint32Array(isFound.length);
  for (let next = 1; next < documentStarts.length; next++) {
    const own = words.subarray(documentStarts[next - 1], documentStarts[next]);
    own.forEach((word, place) => {
      if (isFound[word]) return;
      const mean = rowOf(vectors, word);
      for (const other of own
        .subarray(Math.max(0, place - WINDOW), place + WINDOW + 1)
        .filter((each) => isFound[each])) {
        counts[word]++;
        rowOf(vectors, other).forEach((value, at) => (mean[at] += (value - mean[at]) / counts[word]));
      }
    });
  }
}

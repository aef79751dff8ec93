// How often each word has each other within WINDOW places of it.

import { STRATA, WINDOW } from '../../kernel/sizes';
import type { SparseMatrix } from '../../matrices';
import type { TokenCorpus } from '../../types';

/** A row's entries are in the order of their columns' strata, and `starts` has the start of each. */
export function countCooccurrences(corpus: TokenCorpus, weightAt: (distance: number) => number): SparseMatrix {
  const { vocabularySize } = corpus;
  const { spaced, places, firstPlaces } = indexTokens(corpus);
  const weights = Float32Array.from({ length: WINDOW + 1 }, (_, distance) => weightAt(distance));
  // Memory that is never written to costs nothing.
  const room = Math.min(2 * WINDOW * places.length, vocabularySize ** 2);
  const [indices, values] = [new Uint32Array(room), new Float32Array(room)];
  const starts = new Uint32Array(vocabularySize * STRATA + 1);

  const tally = new Float32Array(vocabularySize + 1);
  const met = new Uint32Array(vocabularySize + 2);
  for (let word = 0; word < vocabularySize; word++) {
    let found = 0;
    // The gap between documents counts as met already.
    tally[vocabularySize] = 1;
    for (let use = firstPlaces[word]; use < firstPlaces[word + 1]; use++) {
      for (let step = -WINDOW; step <= WINDOW; step += step === -1 ? 2 : 1) {
        const other = (met[found] = spaced[places[use] + step]);
        found += Number(tally[other] === 0);
        tally[other] += weights[Math.abs(step)];
      }
    }
    const own = starts.subarray(word * STRATA, (word + 1) * STRATA + 1);
    for (let entry = 0; entry < found; entry++) own[(met[entry] % STRATA) + 1]++;
    for (let stratum = 0; stratum < STRATA; stratum++) own[stratum + 1] += own[stratum];
    const next = own.slice();
    for (let entry = 0; entry < found; entry++) {
      const at = next[met[entry] % STRATA]++;
      values[at] = tally[(indices[at] = met[entry])];
      tally[met[entry]] = 0;
    }
  }
  const count = starts[starts.length - 1];
  return { starts, stride: STRATA, indices: indices.subarray(0, count), values: values.subarray(0, count) };
}

/** Calls `change` with each entry, and keeps what it returns. */
export function mapEntries(
  { starts, stride, indices, values }: SparseMatrix,
  change: (value: number, row: number, column: number) => number,
): void {
  for (let row = 0; (row + 1) * stride < starts.length; row++) {
    for (let entry = starts[row * stride], end = starts[(row + 1) * stride]; entry < end; entry++) {
      values[entry] = change(values[entry], row, indices[entry]);
    }
  }
}

/** The tokens with a window's gap around each document, and where each word is among them. */
function indexTokens(corpus: TokenCorpus) {
  const { words, documentStarts, vocabularySize } = corpus;
  const spaced = new Uint32Array(words.length + WINDOW * documentStarts.length).fill(vocabularySize);
  const firstPlaces = new Uint32Array(vocabularySize + 1);
  for (const word of words) firstPlaces[word + 1]++;
  for (let word = 0; word < vocabularySize; word++) firstPlaces[word + 1] += firstPlaces[word];
  const [places, next] = [new Uint32Array(words.length), firstPlaces.slice()];
  for (let document = 1; document < documentStarts.length; document++) {
    for (let token = documentStarts[document - 1]; token < documentStarts[document]; token++) {
      spaced[(places[next[words[token]]++] = token + WINDOW * document)] = words[token];
    }
  }
  return { spaced, places, firstPlaces };
}

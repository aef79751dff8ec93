// Counts and parts of a corpus's tokens.

import type { TokenCorpus, TokenLists } from './types';

export function frequenciesOf({ words, vocabularySize }: TokenCorpus): Float64Array {
  const counts = new Float64Array(vocabularySize);
  for (let token = 0; token < words.length; token++) counts[words[token]]++;
  return counts;
}

/** The tokens that pass a test, which is given each one's word, its place in its document, and its place in all. */
export function filterTokens(
  documents: TokenLists,
  isKept: (word: number, place: number, token: number) => boolean,
): TokenLists {
  const words = new Uint32Array(documents.words.length);
  let count = 0;
  const documentStarts = documents.documentStarts.map((end, next, starts) => {
    const start = starts[next - 1] ?? 0;
    for (let token = start; token < end; token++) {
      if (isKept(documents.words[token], token - start, token)) words[count++] = documents.words[token];
    }
    return count;
  });
  return { words: words.subarray(0, count), documentStarts };
}

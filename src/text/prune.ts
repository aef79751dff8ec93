import type { Tokens } from './tokenizer';

/**
 * Drops the words that occur in fewer than `minDocuments` documents, then the documents with no token left.
 * It works in place. `kept` lists the remaining documents by their former number.
 */
export function prune(tokens: Tokens, minDocuments: number): { tokens: Tokens; kept: number[] } {
  const { words, offsets, lengths, documentStarts } = tokens;
  const frequencies = documentFrequencies(tokens);
  const vocabulary: string[] = [];
  const newIds = Int32Array.from(tokens.vocabulary, (word, id) =>
    frequencies[id] >= minDocuments ? vocabulary.push(word) - 1 : -1,
  );

  const kept: number[] = [];
  const starts = [0];
  let count = 0;
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      if (newIds[words[token]] < 0) continue;
      words[count] = newIds[words[token]];
      offsets[count] = offsets[token];
      lengths[count++] = lengths[token];
    }
    if (count > starts[kept.length]) {
      kept.push(document);
      starts.push(count);
    }
  }
  return {
    kept,
    tokens: {
      vocabulary,
      words: words.subarray(0, count),
      offsets: offsets.subarray(0, count),
      lengths: lengths.subarray(0, count),
      documentStarts: Uint32Array.from(starts),
    },
  };
}

function documentFrequencies({ vocabulary, words, documentStarts }: Tokens): Uint32Array {
  const frequencies = new Uint32Array(vocabulary.length);
  const lastSeenIn = new Int32Array(vocabulary.length).fill(-1);
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      if (lastSeenIn[words[token]] !== document) frequencies[words[token]]++;
      lastSeenIn[words[token]] = document;
    }
  }
  return frequencies;
}

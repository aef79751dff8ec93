// "co-operation" is "cooperation", where a corpus has both.

import { DROP, mapWords, rewriteDocuments, type WordStream } from './tokens';

export const closedForm = (word: string) => word.replaceAll('-', '');

/** A word that the user has kept with `!` stays as it is, and their stopword stands for its hyphenated spellings. */
export function closeHyphens(stream: WordStream, stopwords: Set<string>, keptWords: string[]): void {
  const { vocabulary, words, documentStarts } = stream;
  const hyphenated = [...vocabulary.keys()].filter(
    (id) => vocabulary[id].includes('-') && !keptWords.includes(vocabulary[id]),
  );
  const wanted = new Set(hyphenated.map((id) => closedForm(vocabulary[id])));
  const closedIds = new Map<string, number>();
  // The vocabulary may have words of files that have since gone.
  const tokens = words.subarray(0, documentStarts[documentStarts.length - 1]);
  const isUsed = new Uint8Array(vocabulary.length);
  for (let token = 0; wanted.size > 0 && token < tokens.length; token++) isUsed[tokens[token]] = 1;
  vocabulary.forEach((word, id) => isUsed[id] && wanted.has(word) && closedIds.set(word, id));

  const ids = new Int32Array(vocabulary.length).map((_, id) => id);
  for (const id of hyphenated) {
    const closed = closedForm(vocabulary[id]);
    ids[id] = stopwords.has(closed) ? DROP : (closedIds.get(closed) ?? id);
  }
  if (hyphenated.some((id) => ids[id] !== id))
    rewriteDocuments(stream, (start, end, to) => mapWords(stream, start, end, to, ids));
}

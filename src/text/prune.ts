import { DROP, mapWords, rewriteDocuments, type Tokens, type WordStream } from './tokens';
import { isMeaningful } from './words';

export interface Bounds {
  minDocuments?: number;
  maxDocumentShare?: number;
  /** These stay however short or common they are. */
  keptWords: string[];
}

const FREQUENT_WORDS = 36;
// In a smaller corpus, even a word that occurs once may be all that a document has.
const DOCUMENTS_FOR_RARE_CUT = 1000;
const MIN_DOCUMENTS = 3;
const DOCUMENTS_FOR_UBIQUITOUS_CUT = 100;
const MAX_DOCUMENT_SHARE = 0.6;
/** Where ubiquitous words are more of the text than this, they are what it is about. */
const MAX_UBIQUITOUS_TEXT = 0.2;

/**
 * Drops what is no word, then the words in too few or too many documents, then the documents with no token left.
 * `kept` lists the remaining documents by their former number. Ids go by first use, so they depend on the text alone.
 */
export function prune(stream: WordStream, bounds: Bounds) {
  const { vocabulary, documentStarts } = stream;
  const documentCount = documentStarts.length - 1;
  const { documents, uses, used } = frequencies(stream);
  const keptWords = new Set(bounds.keptWords);
  const candidates = used.filter((word) => isMeaningful(vocabulary[word]) || keptWords.has(vocabulary[word]));

  const tokensOf = (ids: number[]) => ids.reduce((sum, word) => sum + uses[word], 0);
  const above = (share: number) =>
    candidates.filter((word) => documents[word] > share * documentCount && !keptWords.has(vocabulary[word]));
  const cutsByDefault =
    documentCount >= DOCUMENTS_FOR_UBIQUITOUS_CUT &&
    tokensOf(above(MAX_DOCUMENT_SHARE)) <= MAX_UBIQUITOUS_TEXT * tokensOf(candidates);
  const ubiquitous = above(bounds.maxDocumentShare ?? (cutsByDefault ? MAX_DOCUMENT_SHARE : 1));
  const minDocuments = bounds.minDocuments ?? (documentCount < DOCUMENTS_FOR_RARE_CUT ? 1 : MIN_DOCUMENTS);

  const cut = new Set(ubiquitous);
  const remaining = candidates.filter((word) => documents[word] >= minDocuments && !cut.has(word));
  const newIds = new Int32Array(vocabulary.length).fill(DROP);
  remaining.forEach((word, id) => (newIds[word] = id));
  rewriteDocuments(stream, (start, end, to) => mapWords(stream, start, end, to, newIds));

  const count = documentStarts[documentCount];
  const kept = [...documentStarts.subarray(1).keys()].filter((at) => documentStarts[at + 1] > documentStarts[at]);
  return {
    kept,
    ubiquitous: ubiquitous
      .sort((a, b) => documents[b] - documents[a] || (vocabulary[a] < vocabulary[b] ? -1 : 1))
      .map((word) => vocabulary[word]),
    frequentWords: remaining
      .toSorted((a, b) => uses[b] - uses[a])
      .slice(0, FREQUENT_WORDS)
      .map((word) => ({ word: vocabulary[word], tokens: uses[word], documents: documents[word] })),
    tokens: {
      vocabulary: remaining.map((word) => vocabulary[word]),
      words: stream.words.subarray(0, count),
      offsets: stream.offsets.subarray(0, count),
      lengths: stream.lengths.subarray(0, count),
      documentStarts: Uint32Array.from([0, ...kept.map((document) => documentStarts[document + 1])]),
    },
  };
}

/** For each word, the number of documents that have it, and of its tokens. `used` lists words in the order of first use. */
export function frequencies({ vocabulary, words, documentStarts }: Tokens) {
  const documents = new Uint32Array(vocabulary.length);
  const uses = new Uint32Array(vocabulary.length);
  const used: number[] = [];
  const lastSeenIn = new Int32Array(vocabulary.length).fill(-1);
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    for (let token = documentStarts[document], end = documentStarts[document + 1]; token < end; token++) {
      const word = words[token];
      documents[word] += (lastSeenIn[word] - document) >>> 31;
      lastSeenIn[word] = document;
      if (uses[word]++ === 0) used.push(word);
    }
  }
  return { documents, uses, used };
}

import { InputError } from '../errors';

/** Token i is the word vocabulary[words[i]], spelt in its file from offsets[i] for lengths[i] code units. */
export interface Tokens {
  vocabulary: string[];
  words: Uint32Array;
  offsets: Uint32Array;
  lengths: Uint8Array;
  /** Document d has the tokens from documentStarts[d] up to documentStarts[d + 1]. */
  documentStarts: Uint32Array;
}

/**
 * Tokens on their way to the model, in arrays that may be longer than the documents need.
 * follows[i] is 1 where only a space or a hyphen parts token i from the last.
 */
export interface WordStream extends Tokens {
  follows: Uint8Array;
}

/** Two words that make a phrase, and how strongly. */
export type Pair = [first: string, second: string, npmi: number];

/** How a corpus's words became its tokens, so that new text can go the same way. */
export interface Wording {
  /** The user's own. */
  phrases: string[];
  /** What each round of learning phrases joined. */
  pairs: Pair[][];
  /** Each word that has another as its dictionary form. Null if words were left as they were. */
  lemmas: [word: string, lemma: string][] | null;
}

export const MAX_TOKEN_LENGTH = 255;
export const DROP = -1;
/** A Map holds 16 million, and memory runs short before that. */
const MAX_DIFFERENT_WORDS = 10e6;

/** Gives words ids in the order in which they come. */
export class Vocabulary {
  private readonly ids: Map<string, number>;

  constructor(readonly words: string[] = []) {
    this.ids = new Map(words.map((word, id) => [word, id]));
  }

  idOf(word: string): number {
    let id = this.ids.get(word);
    if (id !== undefined) return id;
    if (this.words.length >= MAX_DIFFERENT_WORDS) {
      throw new InputError(
        'The corpus is over the limit of 10 million different words. Is some of it ids or encoded data?',
      );
    }
    this.ids.set(word, (id = this.words.push(word) - 1));
    return id;
  }
}

/**
 * Moves the tokens from `start` up to `end` down to `to`, with each word changed as `newIds` says, or dropped.
 * Returns where they end.
 */
export function mapWords(stream: WordStream, start: number, end: number, to: number, newIds: Int32Array): number {
  const { words, offsets, lengths, follows } = stream;
  let kept = to;
  // Without a branch, since whether a word is a stopword cannot be predicted.
  for (let token = start, lastKept = 0; token < end; token++) {
    const word = newIds[words[token]];
    words[kept] = word;
    offsets[kept] = offsets[token];
    lengths[kept] = lengths[token];
    follows[kept] = follows[token] & lastKept;
    lastKept = ~word >>> 31;
    kept += lastKept;
  }
  return kept;
}

/** A step that can only shorten a document. Like `mapWords`, it moves the tokens down and says where they end. */
export type DocumentStep = (start: number, end: number, to: number) => number;

export function rewriteDocuments({ documentStarts }: WordStream, step: DocumentStep): void {
  for (let document = 0, start = 0; document + 1 < documentStarts.length; document++) {
    const end = documentStarts[document + 1];
    documentStarts[document + 1] = step(start, end, documentStarts[document]);
    start = end;
  }
}

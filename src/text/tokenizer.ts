// Turns documents into word ids, and keeps each token's place in its file.

import { InputError } from '../errors';
import { SpellingCache } from './spelling-cache';
import { MAX_WORD_LENGTH, forEachWord, isMeaningful, normalise } from './words';

/** Token i is the word vocabulary[words[i]], spelt in its file from offsets[i] for lengths[i] code units. */
export interface Tokens {
  vocabulary: string[];
  words: Uint32Array;
  offsets: Uint32Array;
  lengths: Uint8Array;
  /** Document d has the tokens from documentStarts[d] up to documentStarts[d + 1]. */
  documentStarts: Uint32Array;
}

const DROPPED = -1;
/** Keeps a saved run under the 2 GiB that Node reads in one go. */
const MAX_TOKENS = 2 ** 27;

export class Tokenizer {
  private readonly vocabulary: string[] = [];
  private readonly idOfWord = new Map<string, number>();
  private readonly idOfSpelling = new SpellingCache((spelling) => this.idOf(normalise(spelling)));
  private readonly documentStarts = [0];
  private words = new Uint32Array(1024);
  private offsets = new Uint32Array(1024);
  private lengths = new Uint8Array(1024);
  private count = 0;

  constructor(private readonly stopwords: ReadonlySet<string>) {}

  /** Adds a document whose text starts at `offset` in its file. */
  add(text: string, offset: number): void {
    forEachWord(text, (start, end) => {
      const id = end - start > MAX_WORD_LENGTH ? DROPPED : this.idOfSpelling.get(text, start, end);
      if (id === DROPPED) return;
      if (this.count === this.words.length) this.grow();
      this.words[this.count] = id;
      this.offsets[this.count] = start + offset;
      this.lengths[this.count++] = end - start;
    });
    this.documentStarts.push(this.count);
  }

  finish(): Tokens {
    return {
      vocabulary: this.vocabulary,
      words: this.words.subarray(0, this.count),
      offsets: this.offsets.subarray(0, this.count),
      lengths: this.lengths.subarray(0, this.count),
      documentStarts: Uint32Array.from(this.documentStarts),
    };
  }

  private idOf(word: string): number {
    if (!isMeaningful(word) || this.stopwords.has(word)) return DROPPED;
    const id = this.idOfWord.get(word) ?? this.vocabulary.push(word) - 1;
    this.idOfWord.set(word, id);
    return id;
  }

  private grow(): void {
    if (this.count >= MAX_TOKENS)
      throw new InputError('The corpus is over the limit of 134 million tokens. Fit a part of it.');
    const moved = <T extends Uint32Array | Uint8Array>(from: T, to: T) => (to.set(from), to);
    const capacity = 2 * this.count;
    this.words = moved(this.words, new Uint32Array(capacity));
    this.offsets = moved(this.offsets, new Uint32Array(capacity));
    this.lengths = moved(this.lengths, new Uint8Array(capacity));
  }
}

// Turns documents into word ids, and keeps each token's place in its file.

import { forEachWord, isMeaningful, normalise } from './words';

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

export class Tokenizer {
  private readonly vocabulary: string[] = [];
  private readonly idOfWord = new Map<string, number>();
  /** Spares normalising a spelling more than once. */
  private readonly idOfSpelling = new Map<string, number>();
  private readonly documentStarts = [0];
  private words = new Uint32Array(1024);
  private offsets = new Uint32Array(1024);
  private lengths = new Uint8Array(1024);
  private count = 0;

  constructor(private readonly stopwords: ReadonlySet<string>) {}

  /** Adds a document whose text starts at `start` in its file. */
  add(text: string, start: number): void {
    forEachWord(text, (spelling, offset) => {
      const id = this.idOfSpelling.get(spelling) ?? this.learn(spelling);
      if (id === DROPPED) return;
      if (this.count === this.words.length) this.grow();
      this.words[this.count] = id;
      this.offsets[this.count] = start + offset;
      this.lengths[this.count++] = spelling.length;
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

  private learn(found: string): number {
    // A slice would keep its whole file's text in memory for as long as the maps hold it.
    const spelling = Array.from(found).join('');
    const word = normalise(spelling);
    const kept = isMeaningful(spelling, word) && !this.stopwords.has(word);
    if (kept && !this.idOfWord.has(word)) this.idOfWord.set(word, this.vocabulary.push(word) - 1);
    const id = kept ? (this.idOfWord.get(word) ?? DROPPED) : DROPPED;
    this.idOfSpelling.set(spelling, id);
    return id;
  }

  private grow(): void {
    const moved = <T extends Uint32Array | Uint8Array>(from: T, to: T) => (to.set(from), to);
    const capacity = 2 * this.count;
    this.words = moved(this.words, new Uint32Array(capacity));
    this.offsets = moved(this.offsets, new Uint32Array(capacity));
    this.lengths = moved(this.lengths, new Uint8Array(capacity));
  }
}

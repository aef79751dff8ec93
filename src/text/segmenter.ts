// Finds the words in scripts without spaces. jieba cuts Chinese, and ICU's dictionaries cut the others.

import { simplified } from './simplified';

export interface Jieba {
  cut(text: string, findNewWords: boolean): string[];
  add_word(word: string): unknown;
}

/** ICU takes time that grows with the square of a run's length. */
const MAX_SEGMENTED_LENGTH = 500;
const HAN = /^\p{sc=Han}+$/u;
/** Chinese quotes a Japanese name now and then. Japanese has at least this share of hiragana. */
const JAPANESE_SHARE = 0.03;

export function isJapanese(text: string): boolean {
  return (text.match(/[ぁ-ゖ]/g)?.length ?? 0) > JAPANESE_SHARE * text.length;
}

/** The part of the user's dictionary that changes how text is cut. */
export function chineseWordsIn(dictionary: string[]): string[] {
  return dictionary.filter((word) => HAN.test(word));
}

export class Segmenter {
  private jieba?: Jieba;
  private icu?: Intl.Segmenter;

  /** jieba takes a fifth of a second to start, so it is loaded when Chinese is first met. */
  constructor(
    private readonly loadJieba: () => Jieba,
    private readonly chineseWords: string[],
  ) {}

  /** The lengths of a run's words. */
  cut(run: string, inJapanese: boolean): number[] {
    const lengths: number[] = [];
    for (let at = 0; at < run.length;) {
      const piece = run.slice(at, at + MAX_SEGMENTED_LENGTH);
      const words =
        piece.length === 1 ? [piece] : !inJapanese && HAN.test(piece) ? this.byJieba(piece) : this.byIcu(piece);
      // The last word of a piece may have been cut short, so the next piece starts with it.
      if (at + piece.length < run.length && words.length > 1) words.pop();
      for (const { length } of words) {
        lengths.push(length);
        at += length;
      }
    }
    return lengths;
  }

  private byJieba(piece: string): string[] {
    if (!this.jieba) {
      this.jieba = this.loadJieba();
      for (const word of this.chineseWords) this.jieba.add_word(simplified(word));
    }
    return this.jieba.cut(simplified(piece), true);
  }

  private byIcu(piece: string): string[] {
    this.icu ??= new Intl.Segmenter('ja', { granularity: 'word' });
    return Array.from(this.icu.segment(piece), ({ segment }) => segment);
  }
}

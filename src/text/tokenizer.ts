// Finds a text's words and gives them ids. It drops no stopword, so what it finds can be kept from one fit to the next.

import { UNSEGMENTED } from './kernel/layout';
import { LetterRunFinder, noRuns, type LetterRuns } from './letter-runs';
import { isJapanese, type Segmenter } from './segmenter';
import { Vocabulary } from './tokens';
import { normalise } from './words';

export class Tokenizer {
  /** Id 0 is for no word. */
  readonly vocabulary = new Vocabulary(['']);
  private readonly runFinder = new LetterRunFinder((spelling) => this.vocabulary.idOf(normalise(spelling)));
  private readonly segmented = noRuns();
  private readonly idOfSegment = new Map<string | number, number>();

  constructor(private readonly segmenter: Segmenter) {}

  /** The result is good until the next call. */
  findWords(text: string): LetterRuns {
    const runs = this.runFinder.find(text);
    const { ids } = runs.columns;
    for (let run = 0; run < runs.length; run++) if (ids[run] === UNSEGMENTED) return this.segment(text, runs);
    return runs;
  }

  private segment(text: string, { columns: runs, length: count }: LetterRuns): LetterRuns {
    const inJapanese = isJapanese(text);
    const words = this.segmented;
    words.length = 0;
    for (let run = 0; run < count; run++) {
      const [start, end] = [runs.starts[run], runs.ends[run]];
      const isWord = runs.ids[run] !== UNSEGMENTED;
      const lengths = isWord ? [end - start] : this.segmenter.cut(text.slice(start, end), inJapanese);
      const { ids, starts, ends, follows } = words.reserve(lengths.length);
      let at = start;
      for (const length of lengths) {
        ids[words.length] = isWord ? runs.ids[run] : this.idOf(text, at, length);
        follows[words.length] = at > start ? 1 : runs.follows[run];
        starts[words.length] = at;
        ends[words.length++] = at += length;
      }
    }
    return words;
  }

  private idOf(text: string, start: number, length: number): number {
    // Most Chinese words have one or two characters, which fit in an integer, and that is far quicker to look up.
    const second = length === 2 ? text.charCodeAt(start + 1) : 0;
    const key = length <= 2 ? (second << 16) | text.charCodeAt(start) : text.slice(start, start + length);
    let id = this.idOfSegment.get(key);
    if (id === undefined) {
      // A copy, since a slice would keep its whole file's text in memory.
      const spelling = text
        .slice(start, start + length)
        .split('')
        .join('');
      this.idOfSegment.set(length <= 2 ? key : spelling, (id = this.vocabulary.idOf(normalise(spelling))));
    }
    return id;
  }
}

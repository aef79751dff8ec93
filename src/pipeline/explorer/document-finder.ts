// Looks for a run's documents in a text that may have been edited since.

import { fingerprint } from '../../corpus/fingerprint';
import { positionFinder, splitLines, type Position } from '../../corpus/lines';
import type { Span } from '../../corpus/types';
import type { PreparedCorpus } from '../../store/run';

/** A moved document is looked for where these many of its words now are, the longest first. */
const WORDS_TO_LOOK_FOR = 3;
const PLACES_TO_TRY = 2000;
/** In characters. */
const LINES_REACH = 1e6;

export class DocumentFinder {
  readonly positionOf: (offset: number) => Position;
  private lines?: Span[];
  private lastShift = 0;
  private lastLineShift = 0;

  constructor(
    private readonly corpus: PreparedCorpus,
    private readonly text: string,
  ) {
    const positionOf = positionFinder(text);
    // A run's offsets are not sure to lie in the text.
    this.positionOf = (offset) => positionOf(Math.min(offset, text.length));
  }

  offsetOf({ line, column }: Position): number {
    this.lines ??= splitLines(this.text);
    return Math.min(this.text.length, (this.lines[line - 1]?.start ?? Infinity) + column - 1);
  }

  /** How far a document has moved, if the text has it word for word. It is looked for within `reach`. */
  find(document: number, reach: number): number | undefined {
    const { fingerprints, lines, columns } = this.corpus.documents;
    const isAt = (shift: number) => {
      const parts = this.partsOf(document, shift);
      const isInText = parts.every(({ start, end }) => start >= 0 && start <= end && end <= this.text.length);
      return isInText && fingerprint(this.text, parts) === fingerprints[document];
    };
    // An edit moves all that follows it by the same amount.
    let shift = [this.lastShift, 0].find(isAt);
    if (shift === undefined) {
      // Other line ends move each line by a different amount, but leave it its number.
      const { start } = this.partsOf(document, 0)[0];
      const byLine = this.offsetOf({ line: lines[document] + this.lastLineShift, column: columns[document] }) - start;
      shift = isAt(byLine) ? byLine : this.search(document, reach, isAt);
      if (shift !== undefined) this.lastLineShift = this.positionOf(start + shift).line - lines[document];
    }
    this.lastShift = shift ?? this.lastShift;
    return shift;
  }

  partsOf(document: number, shift: number): Span[] {
    const { firstParts, parts } = this.corpus.documents;
    const spans: Span[] = [];
    for (let part = firstParts[document]; part < firstParts[document + 1]; part++) {
      spans.push({ start: parts.starts[part] + shift, end: parts.ends[part] + shift });
    }
    return spans;
  }

  private search(document: number, reach: number, isAt: (shift: number) => boolean): number | undefined {
    const { words, vocabulary, offsets, lengths, documentStarts } = this.corpus.tokens;
    const tokens = Array.from(
      words.subarray(documentStarts[document], documentStarts[document + 1]),
      (_, at) => documentStarts[document] + at,
    );
    for (const token of tokens.sort((a, b) => lengths[b] - lengths[a]).slice(0, WORDS_TO_LOOK_FOR)) {
      const shift = this.shiftsTo(openingOf(vocabulary[words[token]]), offsets[token], reach).find(isAt);
      if (shift !== undefined) return shift;
    }
    // The file may spell those words otherwise, as "mice" is "mouse". Edits to other lines leave it in its column.
    const lineStart = this.partsOf(document, 0)[0].start - (this.corpus.documents.columns[document] - 1);
    return this.shiftsTo(/^/gm, lineStart, Math.min(reach, LINES_REACH)).find(isAt);
  }

  /** The shifts that would bring an offset to a match, the likeliest first. */
  private shiftsTo(pattern: RegExp, offset: number, reach: number): number[] {
    const expected = offset + this.lastShift;
    const from = Math.max(0, expected - reach);
    const matches = this.text.slice(from, Math.max(0, expected + reach)).matchAll(pattern);
    return Array.from(matches, ({ index }) => from + index - offset)
      .sort((a, b) => Math.abs(a - this.lastShift) - Math.abs(b - this.lastShift))
      .slice(0, PLACES_TO_TRY);
  }
}

/** Matches how a word starts in a file: in any letter case, and as JSON would escape it. */
function openingOf(word: string): RegExp {
  const letters = /^[\p{L}\p{N}]{1,6}/u.exec(word)?.[0] ?? '\0';
  const escaped = letters.replace(/[^ -~]/g, (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return new RegExp(`${letters}|${escaped}`, 'gi');
}

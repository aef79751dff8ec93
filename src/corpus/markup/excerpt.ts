// A piece of a file's text that can be rewritten, and still knows where each character came from.

import { firstWhere } from '../lines';
import type { Span } from '../types';

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  text: string;
}

export class Excerpt {
  /**
   * `origin` is the excerpt that this one rewrites. One with none is the file's own text, from `offset` on.
   * edits[i] took out its span of the origin's text, and its replacement starts at places[i] in this one.
   */
  private constructor(
    readonly text: string,
    private readonly origin: Excerpt | undefined,
    private readonly offset: number,
    private readonly edits: Edit[] = [],
    private readonly places: number[] = [],
  ) {}

  static of(fileText: string, { start, end }: Span): Excerpt {
    return new Excerpt(fileText.slice(start, end), undefined, start);
  }

  get isVerbatim(): boolean {
    return !this.origin;
  }

  /** The edits are in order, and do not overlap. */
  rewrite(edits: Edit[]): Excerpt {
    if (edits.length === 0) return this;
    const places: number[] = [];
    let text = '';
    let from = 0;
    for (const edit of edits) {
      text += this.text.slice(from, edit.start);
      places.push(text.length);
      text += edit.text;
      from = edit.end;
    }
    return new Excerpt(text + this.text.slice(from), this, 0, edits, places);
  }

  /** The pattern must be global, and match nothing empty. */
  replace(pattern: RegExp, replacement: string | ((match: RegExpExecArray) => string)): Excerpt {
    const edits: Edit[] = [];
    for (let match; (match = pattern.exec(this.text));) {
      const text = typeof replacement === 'string' ? replacement : replacement(match);
      if (text !== match[0]) edits.push({ start: match.index, end: pattern.lastIndex, text });
    }
    return this.rewrite(edits);
  }

  /** Where in the file the character at an index starts. */
  startOf(index: number): number {
    return this.origin ? this.origin.startOf(this.originOf(index, 'start')) : this.offset + index;
  }

  /** Where in the file the character before an index ends. */
  endOf(index: number): number {
    return this.origin ? this.origin.endOf(this.originOf(index - 1, 'end')) : this.offset + index;
  }

  /** The span of this text that came from a span of the file. */
  find({ start, end }: Span): Span {
    return {
      start: firstWhere(this.text.length, (index) => this.startOf(index) >= start),
      end: firstWhere(this.text.length, (index) => this.startOf(index) >= end),
    };
  }

  private originOf(index: number, side: keyof Span): number {
    const last = firstWhere(this.places.length, (edit) => this.places[edit] > index) - 1;
    const inclusive = side === 'end' ? 1 : 0;
    if (last < 0) return index + inclusive;
    const edit = this.edits[last];
    const beyond = index - this.places[last] - edit.text.length;
    return beyond < 0 ? edit[side] : edit.end + beyond + inclusive;
  }
}

export type Step = (excerpt: Excerpt) => Excerpt;

/** `sign` is in every match, and far quicker to look for. */
export const replacing =
  (sign: string, ...args: Parameters<Excerpt['replace']>): Step =>
  (excerpt) =>
    excerpt.text.includes(sign) ? excerpt.replace(...args) : excerpt;

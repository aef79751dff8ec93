// A piece of a file's text that can be rewritten, and still knows where each character came from.

import { firstWhere } from '../lines';
import type { Span } from '../types';

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  text: string;
}

/** One round of edits. Edit i took out starts[i] up to ends[i], and put lengths[i] characters at places[i]. */
class Rewriting {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly places: number[] = [];
  private readonly lengths: number[] = [];

  constructor(private readonly earlier?: Rewriting) {}

  add({ start, end, text }: Edit, place: number): void {
    this.starts.push(start);
    this.ends.push(end);
    this.places.push(place);
    this.lengths.push(text.length);
  }

  /** Where the character at an index started, before any round. */
  startOf(index: number): number {
    const origin = this.originOf(index, this.starts, 0);
    return this.earlier?.startOf(origin) ?? origin;
  }

  /** Where the character before an index ended. */
  endOf(index: number): number {
    const origin = this.originOf(index - 1, this.ends, 1);
    return this.earlier?.endOf(origin) ?? origin;
  }

  private originOf(index: number, sides: number[], inclusive: number): number {
    const last = firstWhere(this.places.length, (edit) => this.places[edit] > index) - 1;
    if (last < 0) return index + inclusive;
    const beyond = index - this.places[last] - this.lengths[last];
    return beyond < 0 ? sides[last] : this.ends[last] + beyond + inclusive;
  }
}

export class Excerpt {
  /** It keeps the edits that led to it, and none of the texts on the way, each of which is as long as it is. */
  private constructor(
    readonly text: string,
    private readonly offset: number,
    private readonly rewriting?: Rewriting,
  ) {}

  static of(fileText: string, { start, end }: Span): Excerpt {
    return new Excerpt(fileText.slice(start, end), start);
  }

  get isVerbatim(): boolean {
    return !this.rewriting;
  }

  /** The edits are in order, and do not overlap. */
  rewrite(edits: Edit[]): Excerpt {
    if (edits.length === 0) return this;
    const rewriting = new Rewriting(this.rewriting);
    let text = '';
    let from = 0;
    for (const edit of edits) {
      text += this.text.slice(from, edit.start);
      rewriting.add(edit, text.length);
      text += edit.text;
      from = edit.end;
    }
    return new Excerpt(text + this.text.slice(from), this.offset, rewriting);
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
    return this.offset + (this.rewriting?.startOf(index) ?? index);
  }

  /** Where in the file the character before an index ends. */
  endOf(index: number): number {
    return this.offset + (this.rewriting?.endOf(index) ?? index);
  }

  /** The span of this text that came from a span of the file. */
  find({ start, end }: Span): Span {
    return {
      start: firstWhere(this.text.length, (index) => this.startOf(index) >= start),
      end: firstWhere(this.text.length, (index) => this.startOf(index) >= end),
    };
  }
}

export type Step = (excerpt: Excerpt) => Excerpt;

/** `sign` is in every match, and far quicker to look for. */
export const replacing =
  (sign: string, ...args: Parameters<Excerpt['replace']>): Step =>
  (excerpt) =>
    excerpt.text.includes(sign) ? excerpt.replace(...args) : excerpt;

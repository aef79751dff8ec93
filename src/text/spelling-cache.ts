// Remembers a number for each spelling, and finds it again straight from the text. A Map would need every token cut
// out as a string and hashed afresh, which takes twice as long.

import { fingerprint } from './fingerprint';

export class SpellingCache {
  private readonly spellings: string[] = [];
  private readonly values: number[] = [];
  /** An open-addressed hash table of places in the two lists, counted from 1. It is kept at most a quarter full. */
  private table = new Uint32Array(1024);

  constructor(private readonly compute: (spelling: string) => number) {}

  get(text: string, start: number, end: number): number {
    const cell = this.cellFor(text, start, end);
    if (this.table[cell] > 0) return this.values[this.table[cell] - 1];

    // Copied, since a slice would keep its whole file's text in memory.
    const spelling = Array.from(text.slice(start, end)).join('');
    const value = this.compute(spelling);
    this.values.push(value);
    this.table[cell] = this.spellings.push(spelling);
    if (4 * this.spellings.length > this.table.length) this.grow();
    return value;
  }

  /** The cell that holds the spelling, or the free one where it belongs. */
  private cellFor(text: string, start: number, end: number): number {
    const { table, spellings } = this;
    const hash = fingerprint(text, start, end);
    for (let cell = hash ^ (hash >>> 16); ; cell++) {
      cell &= table.length - 1;
      if (table[cell] === 0 || isAt(spellings[table[cell] - 1], text, start, end)) return cell;
    }
  }

  private grow(): void {
    this.table = new Uint32Array(2 * this.table.length);
    this.spellings.forEach((spelling, index) => (this.table[this.cellFor(spelling, 0, spelling.length)] = index + 1));
  }
}

function isAt(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) !== spelling.charCodeAt(at - start)) return false;
  return true;
}

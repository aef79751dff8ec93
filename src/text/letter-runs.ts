// Runs the kernel that finds runs of letters, and answers its questions about characters. The corpus and the user's
// lists all go through here, so they cannot disagree about what a word is.

import { readBuiltFile } from '../built-files';
import { GrowingColumns } from '../growing-columns';
import * as layout from './kernel/layout';

/** Run i is from starts[i] up to ends[i]. follows[i] is 1 where it could be in one phrase with the last. */
export type LetterRuns = Pick<ReturnType<typeof noRuns>, 'columns' | 'length'>;

export function noRuns() {
  return new GrowingColumns({
    ids: new Int32Array(),
    starts: new Int32Array(),
    ends: new Int32Array(),
    follows: new Uint8Array(),
  });
}

/** Not words by themselves, so "co-operation" is one word where "well-known" is two. */
const PREFIX = /^(anti|bi|co|de|e|ex|inter|multi|neo|non|pre|pro|re|semi|sub|un)$/i;
export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const KIND_PATTERNS: [number, RegExp][] = [
  // The second half of a surrogate pair goes with what is before it, as a mark does.
  [layout.MARK, /[\p{M}\udc00-\udfff]/u],
  [layout.APOSTROPHE, /['’‘´\u00ad]|\u200c|\u200d/],
  [layout.HYPHEN, /[-‐‑]/],
  [layout.OTHER, /[^\p{L}\p{N}]/u],
  [layout.UNSPACED, UNSPACED_SCRIPT],
  [layout.DIGIT, /\p{N}/u],
];
/** A window ends at one of these, if there is one near its end. */
const LAST_BREAK = /[.,;:。，][^.,;:。，]*$|\s\S*$/;

let kernelModule: WebAssembly.Module | undefined;

export class LetterRunFinder {
  private readonly runs = noRuns();
  private readonly findRuns: (length: number, offset: number) => number;
  private readonly memory: Buffer<ArrayBuffer>;
  /** Where the kernel leaves them. */
  private readonly found: LetterRuns['columns'];
  private window = '';

  /** `idOf` is asked once or twice for each spelling. A run in a script without spaces gets the id UNSEGMENTED. */
  constructor(idOf: (spelling: string) => number) {
    kernelModule ??= new WebAssembly.Module(readBuiltFile('letter-runs.wasm'));
    const { exports } = new WebAssembly.Instance(kernelModule, {
      host: {
        classify: (at: number) => this.classify(at),
        isPrefix: (start: number, end: number) => PREFIX.test(this.window.slice(start, end)),
        // From the kernel's copy, since a slice would keep its whole file's text in memory.
        idOf: (start: number, end: number) =>
          idOf(this.memory.toString('utf16le', layout.TEXT + 2 * start, layout.TEXT + 2 * end)),
      },
    });
    this.findRuns = exports.findRuns as typeof this.findRuns;
    const { buffer } = exports.memory as WebAssembly.Memory;
    this.memory = Buffer.from(buffer);
    this.found = {
      ids: new Int32Array(buffer, layout.IDS, layout.WINDOW),
      starts: new Int32Array(buffer, layout.STARTS, layout.WINDOW),
      ends: new Int32Array(buffer, layout.ENDS, layout.WINDOW),
      follows: new Uint8Array(buffer, layout.FOLLOWS, layout.WINDOW),
    };
  }

  /** The result is good until the next call. */
  find(text: string): LetterRuns {
    if (text.length <= layout.WINDOW) return { columns: this.found, length: this.findIn(text, 0) };
    const { runs, found } = this;
    runs.length = 0;
    for (let offset = 0; offset < text.length; offset += this.window.length) {
      const window = text.slice(offset, offset + layout.WINDOW);
      const rest = offset + layout.WINDOW < text.length ? (LAST_BREAK.exec(window.slice(-500))?.[0].length ?? 0) : 0;
      const count = this.findIn(window.slice(0, window.length - rest), offset);
      const { ids, starts, ends, follows } = runs.reserve(count);
      ids.set(found.ids.subarray(0, count), runs.length);
      starts.set(found.starts.subarray(0, count), runs.length);
      ends.set(found.ends.subarray(0, count), runs.length);
      follows.set(found.follows.subarray(0, count), runs.length);
      runs.length += count;
    }
    return runs;
  }

  private findIn(window: string, offset: number): number {
    this.window = window;
    this.memory.write(window, layout.TEXT, 'utf16le');
    return this.findRuns(window.length, offset);
  }

  private classify(at: number): number {
    const codePoint = this.window.codePointAt(at) ?? 0;
    const character = String.fromCodePoint(codePoint);
    const kind = KIND_PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? layout.LETTER;
    if (codePoint < 0xd800 || (codePoint >= 0xdc00 && codePoint <= 0xffff))
      this.memory[layout.KINDS + codePoint] = kind;
    return kind;
  }
}

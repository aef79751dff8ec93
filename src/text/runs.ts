// Runs the kernel that finds runs of letters, and answers its questions about characters. The corpus and the user's
// lists all go through here, so they cannot disagree about what a word is.

import { readBuiltFile } from '../built-files';
import { GrowingColumns } from '../growing-columns';
import * as layout from './kernel/layout';

/** Run i is from starts[i] up to ends[i]. follows[i] is 1 where it could be in one phrase with the last. */
export type Runs = ReturnType<typeof noRuns>;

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

export class RunFinder {
  private readonly runs = noRuns();
  private readonly findRuns: (length: number, offset: number) => number;
  private readonly memory: Buffer<ArrayBuffer>;
  private window = '';

  /** `idOf` is asked once or twice for each spelling. A run in a script without spaces gets the id UNSEGMENTED. */
  constructor(idOf: (spelling: string) => number) {
    kernelModule ??= new WebAssembly.Module(readBuiltFile('runs.wasm'));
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
    this.memory = Buffer.from((exports.memory as WebAssembly.Memory).buffer);
  }

  /** The result is good until the next call. */
  find(text: string): Runs {
    const { runs, memory } = this;
    runs.length = 0;
    for (let offset = 0; offset < text.length; offset += this.window.length) {
      this.window = text.slice(offset, offset + layout.WINDOW);
      if (offset + layout.WINDOW < text.length) {
        this.window = this.window.slice(0, layout.WINDOW - (LAST_BREAK.exec(this.window.slice(-500))?.[0].length ?? 0));
      }
      memory.write(this.window, layout.TEXT, 'utf16le');
      const count = this.findRuns(this.window.length, offset);
      const { ids, starts, ends, follows } = runs.reserve(count);
      ids.set(new Int32Array(memory.buffer, layout.IDS, count), runs.length);
      starts.set(new Int32Array(memory.buffer, layout.STARTS, count), runs.length);
      ends.set(new Int32Array(memory.buffer, layout.ENDS, count), runs.length);
      follows.set(new Uint8Array(memory.buffer, layout.FOLLOWS, count), runs.length);
      runs.length += count;
    }
    return runs;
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

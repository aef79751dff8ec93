// What a word is. The corpus and the stopword list both go through here, so they cannot disagree.
//
// A run starts at a letter or digit, and goes on through letters, digits and marks. An apostrophe, or the hyphen after
// a prefix, is part of it if a letter follows. Web addresses are passed over. This is a scanner, not a regular
// expression, because it runs three times as fast and cannot overflow the stack on a huge run.

/** Anything longer is an id or an encoded blob. */
export const MAX_WORD_LENGTH = 64;
/** Segmenting takes time that grows with the square of a run's length. */
const MAX_SEGMENTED_LENGTH = 500;

/** Not words by themselves, so "co-operation" is one word where "well-known" is two. */
const PREFIX = /^(anti|bi|co|de|e|ex|inter|multi|neo|non|pre|pro|re|semi|sub|un)$/i;
/** These keep their capitals, without which they would be taken for function words. */
const ACRONYMS = ['US', 'WHO', 'IT'];
const ADDRESS = /https?:\/\/[!-~]*/y;
const HYPHEN = 0x2d;
const COLON = 0x3a;

// Kinds of character, as bits. Each code point's are worked out when it is first met.
const KNOWN = 1;
const STARTS_WORD = 2;
const IN_WORD = 4;
const LETTER = 8;
const JOINER = 16;
const UNSPACED = 32;
const KIND_PATTERNS: [number, RegExp][] = [
  [STARTS_WORD, /[\p{L}\p{N}]/u],
  [IN_WORD, /[\p{L}\p{N}\p{M}]/u],
  [LETTER, /\p{L}/u],
  [JOINER, /['’\u00ad]/],
  [UNSPACED, /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u],
];
const kinds = new Uint8Array(0x110000);

function kindOf(codePoint: number): number {
  return kinds[codePoint] || (kinds[codePoint] = classify(String.fromCodePoint(codePoint)));
}

function classify(character: string): number {
  return KIND_PATTERNS.reduce((kind, [bit, pattern]) => (pattern.test(character) ? kind | bit : kind), KNOWN);
}

/** `unspaced` says that the run is in a script without spaces, and may hold several words. */
export function forEachRun(text: string, visit: (start: number, end: number, unspaced: boolean) => void): void {
  let start = -1;
  let kindsSeen = 0;
  for (let at = 0; at <= text.length; at++) {
    const codePoint = at < text.length ? (text.codePointAt(at) as number) : 0;
    const kind = kindOf(codePoint);
    if (start < 0) {
      if (kind & STARTS_WORD) start = at;
      kindsSeen = kind;
    } else if (kind & IN_WORD || ((kind & JOINER || codePoint === HYPHEN) && joins(text, start, at))) {
      kindsSeen |= kind;
    } else {
      ADDRESS.lastIndex = start;
      if (codePoint === COLON && ADDRESS.test(text)) at = ADDRESS.lastIndex - 1;
      else visit(start, at, (kindsSeen & UNSPACED) !== 0);
      start = -1;
    }
    if (codePoint > 0xffff) at++;
  }
}

function joins(text: string, start: number, at: number): boolean {
  if (!(kindOf(text.codePointAt(at + 1) ?? 0) & LETTER)) return false;
  return text.charCodeAt(at) !== HYPHEN || PREFIX.test(text.slice(start, at));
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export function forEachWord(text: string, visit: (start: number, end: number) => void): void {
  forEachRun(text, (start, end, unspaced) => {
    if (!unspaced) return visit(start, end);
    for (let from = start; from < end; from += MAX_SEGMENTED_LENGTH) {
      const part = text.slice(from, Math.min(end, from + MAX_SEGMENTED_LENGTH));
      for (const { segment, index } of segmenter.segment(part)) visit(from + index, from + index + segment.length);
    }
  });
}

/** The one form of a word's spellings: "Nation’s" and "NATION" are both "nation". */
export function normalise(spelling: string): string {
  if (ACRONYMS.includes(spelling)) return spelling;
  return spelling
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('\u00ad', '')
    .replaceAll('’', "'")
    .replace(/'(s|ll|re|ve|d|m)$/, '');
}

/** Single characters, numbers and ordinals say nothing about a topic. */
export function isMeaningful(word: string): boolean {
  return word.length > 1 && !/^\p{N}+(st|nd|rd|th|d)?$/u.test(word);
}

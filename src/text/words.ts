// The one form of a word, and which words are worth modelling.

import { LetterRunFinder, UNSPACED_SCRIPT } from './letter-runs';

/** These keep their capitals, without which they would be taken for function words. */
const ACRONYMS = ['US', 'WHO', 'IT'];
/** French and Italian join these to the next word. */
const ELISION =
  /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|(?:a|da|de|ne|su|que)ll|un|quest)'(?=[aeiouhyàâèéêîôœù].|[aày]$)/;

/** The one form of a word's spellings: "Nation’s" and "NATION" are both "nation". */
export function normalise(spelling: string): string {
  if (ACRONYMS.includes(spelling)) return spelling;
  if (/^\w+$/.test(spelling)) return spelling.toLowerCase();
  return (
    spelling
      .replace(/[’‘´ʼ]/g, "'")
      .normalize('NFKC')
      // That takes Thai's vowel ำ apart, which no one writes so.
      .replaceAll('\u0e4d\u0e32', '\u0e33')
      .replaceAll('İ', 'i')
      .toLowerCase()
      .replaceAll('\u00ad', '')
      .replaceAll('‐', '-')
      .replace(/('(s|ll|re|ve|d|m))+$/, '')
      .replace(ELISION, '')
  );
}

/** A phrase as topics show it: machine_translation, 深度学习. */
export function joinWords(a: string, b: string): string {
  return UNSPACED_SCRIPT.test(a.slice(-1)) || UNSPACED_SCRIPT.test(b[0]) ? a + b : `${a}_${b}`;
}

/** The words and phrases in a user's list. Runs make one entry as long as what lies between them is a `link`. */
export function entriesIn(list: string, link: RegExp): string[] {
  const entries: string[] = [];
  if (!list) return entries;
  const { columns, length } = new LetterRunFinder(() => 0).find(list);
  for (let run = 0; run < length; run++) {
    const word = normalise(list.slice(columns.starts[run], columns.ends[run]));
    const before =
      run > 0 && link.test(list.slice(columns.ends[run - 1], columns.starts[run])) ? entries.pop() : undefined;
    entries.push(before ? joinWords(before, word) : word);
  }
  return entries;
}

export function isNumber(word: string): boolean {
  return /^\p{N}+(st|nd|rd|th|d)?$/u.test(word);
}

/** Single characters and numbers say nothing about a topic. Nor do two hiragana, which are an ending or a particle. */
export function isMeaningful(word: string): boolean {
  return !/^(.?|\p{sc=Hiragana}{2})$/u.test(word) && !isNumber(word);
}

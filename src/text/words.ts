// What a word is. The corpus and the stopword list both go through here, so they cannot disagree.

/** Letters and digits, with apostrophes and soft hyphens inside. A web address is matched only to be passed over. */
const WORD_OR_ADDRESS = /(https?:\/\/[!-~]+)|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’\u00ad]\p{L}[\p{L}\p{M}]*)*/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Anything longer is an id or an encoded blob. */
const MAX_WORD_LENGTH = 64;
/** Segmenting takes time that grows with the square of a run's length. */
const MAX_RUN_LENGTH = 500;

type Visit = (spelling: string, offset: number) => void;

/** Visits each unbroken run of letters and digits. */
export function forEachRun(text: string, visit: Visit): void {
  for (let match; (match = WORD_OR_ADDRESS.exec(text));) {
    if (match[1] === undefined) visit(match[0], match.index);
  }
}

/** Visits each word as it is spelt. In scripts without spaces, a run holds several. */
export function forEachWord(text: string, visit: Visit): void {
  if (!UNSPACED_SCRIPT.test(text)) return forEachRun(text, visit);
  forEachRun(text, (run, offset) => {
    if (!UNSPACED_SCRIPT.test(run)) return visit(run, offset);
    for (let start = 0; start < run.length; start += MAX_RUN_LENGTH) {
      for (const { segment, index } of segmenter.segment(run.slice(start, start + MAX_RUN_LENGTH))) {
        visit(segment, offset + start + index);
      }
    }
  });
}

/** The one form of a word's spellings: "Nation’s" and "NATION" are both "nation". */
export function normalise(spelling: string): string {
  return spelling
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('\u00ad', '')
    .replaceAll('’', "'")
    .replace(/'(s|ll|re|ve|d|m)$/, '');
}

/** Single characters, numbers and ordinals say nothing about a topic. */
export function isMeaningful(spelling: string, word: string): boolean {
  return spelling.length <= MAX_WORD_LENGTH && word.length > 1 && !/^\p{N}+(st|nd|rd|th|d)?$/u.test(word);
}

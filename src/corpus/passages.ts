// Splits a long record into passages of about equal length, at the most natural break near each ideal cut.

import type { Span } from './types';

export const PASSAGE_WORDS = 200;

/** How many words further from the ideal cut a paragraph's end may lie and still be preferred to this break. */
const DETOUR = { paragraph: 0, sentence: 40, line: 150, word: 200 };

const SENTENCE_END = /[.!?…。！？؟।]["'”’»)\]*_」』）]*$/;
const ABBREVIATION = /(?:^|[\s.("])(?:\p{L}|Mrs?|Ms|Messrs|Dr|Prof|St|Gen|Gov|Hon|No|Art|Fig|vs|cf|al)\.$/u;
/** Chinese and Japanese have no spaces, and about two characters to a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]{1,2}[^\s\u3040-\u30ff\u3400-\u9fff]*|[^\s\u3040-\u30ff\u3400-\u9fff]+/g;

export function splitPassages(text: string, record: Span): Span[] {
  const content = text.slice(record.start, record.end);
  const wordStarts: number[] = [];
  const wordEnds: number[] = [];
  for (let word; (word = WORD.exec(content));) {
    wordStarts.push(word.index);
    wordEnds.push(WORD.lastIndex);
  }

  const detourBefore = (word: number): number => {
    const gap = content.slice(wordEnds[word - 1], wordStarts[word]);
    const previous = content.slice(wordStarts[word - 1], wordEnds[word - 1]);
    const lineEnds = gap === ' ' ? 0 : gap.split(/\r\n|\r|\n/).length - 1;
    const endsSentence =
      SENTENCE_END.test(previous.slice(-8)) &&
      !ABBREVIATION.test(previous) &&
      !/\p{Ll}/u.test(content[wordStarts[word]]);
    if (lineEnds > 1 || (lineEnds === 1 && endsSentence)) return DETOUR.paragraph;
    if (endsSentence) return DETOUR.sentence;
    return lineEnds === 1 ? DETOUR.line : DETOUR.word;
  };

  const passages: Span[] = [];
  for (let first = 0; first < wordStarts.length;) {
    const left = wordStarts.length - first;
    const count = Math.round(left / PASSAGE_WORDS);
    const next = count > 1 ? bestCut(first + Math.round(left / count), detourBefore) : wordStarts.length;
    passages.push({ start: record.start + wordStarts[first], end: record.start + wordEnds[next - 1] });
    first = next;
  }
  return passages;
}

/** Looks outwards from the ideal cut, until nothing further away could be better. */
function bestCut(ideal: number, detourBefore: (word: number) => number): number {
  let best = ideal;
  let lowestCost = detourBefore(ideal);
  for (let distance = 1; distance < Math.min(lowestCost, 0.6 * PASSAGE_WORDS); distance++) {
    for (const cut of [ideal - distance, ideal + distance]) {
      const cost = distance + detourBefore(cut);
      if (cost < lowestCost) [best, lowestCost] = [cut, cost];
    }
  }
  return best;
}

// Splits a long record into passages of about equal length, at the most natural break near each ideal cut.

import type { Span } from './types';

const PASSAGE_WORDS = 200;

/** How many words further from the ideal cut a paragraph's end may lie and still be preferred to this break. */
const DETOUR = { paragraph: 0, sentence: 40, line: 150, space: 200, none: 300 };

const SENTENCE_END = /^\S*[.!?…؟।]["'”’»)\]*_]*\s|[。！？]/;
const ABBREVIATION = /^(?:\p{L}|Mrs?|Ms|Messrs|Dr|Prof|St|Gen|Gov|Hon|No|Art|Fig|vs|cf|al)\.$/u;
/** Of what stands between two words, the part that goes with the second, such as an opening quotation mark. */
const OPENING = /(?<=\s)\S*$|[“‘「『（《]*$/;

/** Word i is in the text from starts[i] up to ends[i]. */
interface Words {
  starts: ArrayLike<number>;
  ends: ArrayLike<number>;
}

export function splitPassages(text: string, wordCount: number, { starts, ends }: Words): Span[] {
  const gapBefore = (word: number) => text.slice(ends[word - 1], starts[word]);
  const detourBefore = (word: number): number => {
    if (starts[word] === ends[word - 1]) return DETOUR.none;
    // A lone space, with or without a comma.
    const first = text.charCodeAt(ends[word - 1]);
    if (starts[word] - ends[word - 1] === (first === 0x20 ? 1 : first === 0x2c ? 2 : 0)) return DETOUR.space;

    const gap = gapBefore(word);
    const endsSentence =
      SENTENCE_END.test(gap.slice(0, 20)) &&
      !ABBREVIATION.test(text.slice(starts[word - 1], ends[word - 1] + 1)) &&
      !/\p{Ll}/u.test(text[starts[word]]);
    if (!/[\r\n]/.test(gap)) return endsSentence ? DETOUR.sentence : /\s/.test(gap) ? DETOUR.space : DETOUR.none;
    return endsSentence || /(?:\r(?!\n)|\n)[^\r\n]*[\r\n]/.test(gap) ? DETOUR.paragraph : DETOUR.line;
  };

  const passages: Span[] = [];
  for (let first = 0, start = text.search(/\S/); first < wordCount;) {
    const left = wordCount - first;
    const count = Math.round(left / PASSAGE_WORDS);
    first = count > 1 ? bestCut(first + Math.round(left / count), detourBefore) : wordCount;
    const cut =
      first < wordCount ? starts[first] - (OPENING.exec(gapBefore(first).slice(-20))?.[0].length ?? 0) : text.length;
    passages.push({ start, end: start + text.slice(start, cut).trimEnd().length });
    start = cut;
  }
  return passages;
}

/** Looks outwards from the ideal cut, until nothing further away could be better. */
function bestCut(ideal: number, detourBefore: (word: number) => number): number {
  let best = ideal;
  let lowestCost = detourBefore(ideal);
  for (let distance = 1; distance < Math.min(lowestCost, 0.6 * PASSAGE_WORDS); distance++) {
    for (let cut = ideal - distance; cut <= ideal + distance; cut += 2 * distance) {
      const cost = distance + detourBefore(cut);
      if (cost >= lowestCost) continue;
      best = cut;
      lowestCost = cost;
    }
  }
  return best;
}

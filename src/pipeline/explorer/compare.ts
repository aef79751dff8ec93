import { contrast } from '../../analysis/contrast';
import { sum } from '../../analysis/sums';
import type { Comparison, Slice } from '../../protocol/views';
import { topItems } from '../../ranking';
import type { RunIndex } from './run-index';

const WORDS_SHOWN = 20;

export function compare(index: RunIndex, slices: [Slice, Slice]): Comparison {
  const both = <T>(value: (side: number) => T): [T, T] => [value(0), value(1)];
  const words = both((side) => index.countWords(slices[side]));
  const tokens = both((side) => sum(words[side].overall));
  const inTopics = both((side) => {
    const isMember = index.membersOf(slices[side]);
    return index.mixtures().perGroup(1, (document) => (isMember(document) ? 0 : -1));
  });
  const sharesOf = (count: (side: number) => number) => both((side) => count(side) / (tokens[side] || 1));
  const leading = (scores: number[]) =>
    topItems(scores, WORDS_SHOWN).map((word) => ({
      word: index.corpus.tokens.vocabulary[word],
      shares: sharesOf((side) => words[side].overall[word]),
    }));

  const scores = contrast(words[0].overall, words[1].overall);
  return {
    tokens,
    documents: both((side) => words[side].documents),
    topics: index.topics.map((topic) => ({ id: topic + 1, shares: sharesOf((side) => inTopics[side][topic][0]) })),
    words: { rose: leading(scores), fell: leading(scores.map((score) => -score)) },
  };
}

// Finds the run's words in what the user typed, and the topics that use them.

import type { Found } from '../../protocol/views';
import { topItems } from '../../ranking';
import { UNSPACED_SCRIPT } from '../../text/letter-runs';
import { entriesIn, joinWords } from '../../text/words';
import type { RunIndex } from './run-index';
import { topicsOf } from './word';

const MATCHES_SHOWN = 8;
/** In words, or in characters of a script without spaces. */
const LONGEST_TERM = 16;
const NO_LINK = /(?!)/;

export function search(index: RunIndex, text: string): Found {
  const { vocabulary } = index.corpus.tokens;
  const runs = entriesIn(text.replaceAll('_', ' '), NO_LINK);
  const { terms, missing } = cut(index, runs);
  const words = [...new Set([...terms, ...(runs.length > 0 ? containing(index, runs.reduce(joinWords)) : [])])];
  const [first = [], ...others] = (terms.length > 0 ? terms : words.slice(0, 1)).map((word) =>
    topicsOf(index, word).map(({ id }) => id),
  );
  return {
    terms: terms.map((word) => vocabulary[word]),
    missing,
    words: words.map((word) => vocabulary[word]),
    topics: first.filter((id) => others.every((ids) => ids.includes(id))),
  };
}

/** Takes the longest word or phrase of the vocabulary that starts at each place, in any of its forms. */
function cut(index: RunIndex, runs: string[]): { terms: number[]; missing: string[] } {
  const ids = index.wordIds();
  const lemmas = new Map(index.corpus.wording.lemmas);
  const idOf = (word: string) => ids.get(word) ?? ids.get(lemmas.get(word) ?? word.toUpperCase());
  const units = runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? [...run] : run));
  const terms = new Set<number>();
  const missing: string[] = [];
  for (let at = 0, lastMissing = NaN; at < units.length;) {
    const ahead = units.slice(at, at + LONGEST_TERM);
    const found = ahead.map((_, last) => idOf(ahead.slice(0, last + 1).reduce(joinWords)));
    const longest = found.findLastIndex((id) => id !== undefined);
    if (longest >= 0) terms.add(found[longest] as number);
    else {
      const continues =
        lastMissing === at - 1 && [units[at - 1], units[at]].every((unit) => UNSPACED_SCRIPT.test(unit));
      missing.push((continues ? (missing.pop() as string) : '') + units[at]);
      lastMissing = at;
    }
    at += Math.max(0, longest) + 1;
  }
  return { terms: [...terms], missing };
}

/** The commonest first, and those that start so before the others. */
function containing(index: RunIndex, part: string): number[] {
  const { ofWords, total } = index.tokenCounts();
  const scores = index.corpus.tokens.vocabulary.map((word, id) => {
    const at = word.toLowerCase().indexOf(part.toLowerCase());
    return at < 0 ? 0 : ofWords[id] + (at === 0 ? total : 0);
  });
  return topItems(scores, MATCHES_SHOWN);
}

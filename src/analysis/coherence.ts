// Whether a topic's top words occur together (Röder, Both and Hinneburg 2015). p is the share of contexts that hold a
// word, or both of a pair.
//
//   NPMI   mean over pairs of log( p(x,y) / (p(x)·p(y)) ) / −log p(x,y)      contexts are documents
//   UMass  mean over pairs of log( p(x,y) / p(x) ), x ranking above y        contexts are documents
//   C_v    mean over words of the cosine between the word's NPMI with each top word, and the sum of all such vectors;
//          contexts are windows of 110 tokens
//
// UMass and C_v are as gensim's CoherenceModel has them, so that published figures compare. A topic with fewer than
// two words has no coherence, which is null.

import type { TokenLists } from '../models/types';
import { mean, sum } from './sums';

const WINDOW = 110;
/** Added to p(x,y), which may be 0. */
const EPSILON = 1e-12;

/** p[x][y], for the places x and y among a topic's words. p[x][x] is that of x alone. */
type Shares = number[][];

export function documentCoherence(documents: TokenLists, topWords: number[][]) {
  const topics = sharesOfContexts(documents, topWords, Infinity);
  const overPairs = (score: (both: number, x: number, y: number) => number) =>
    topics.map((p) => mean(p.flatMap((row, y) => row.slice(0, y).map((both, x) => score(both, p[x][x], p[y][y])))));
  return {
    npmi: overPairs((both, x, y) => (both === 0 ? -1 : both === 1 ? 1 : npmi(both, x, y))),
    // gensim gives a word that never occurs the best score there is.
    umass: overPairs((both, x) => Math.log((both + EPSILON) / (x || 1))),
  };
}

export function cvCoherence(documents: TokenLists, topWords: number[][]): (number | null)[] {
  return sharesOfContexts(documents, topWords, WINDOW).map((p) => {
    // gensim has no figure for a word that never occurs. Here it adds nothing, and scores 0.
    const vectors = p.map((row, x) =>
      row.map((both, y) => (p[x][x] * p[y][y] > 0 ? npmi(both + EPSILON, p[x][x], p[y][y]) : 0)),
    );
    const whole = vectors.map((vector) => sum(vector));
    const cosine = (vector: number[]) =>
      sum(vector.map((value, y) => value * whole[y])) / (Math.hypot(...vector) * Math.hypot(...whole)) || 0;
    return p.length > 1 ? mean(vectors.map(cosine)) : null;
  });
}

function npmi(both: number, x: number, y: number): number {
  return Math.log(both / (x * y)) / -Math.log(both);
}

/** For each topic, a context is a number with a bit for each of the topic's words, so that counting those gives all pairs. */
function sharesOfContexts(documents: TokenLists, topWords: number[][], window: number): Shares[] {
  const { switches, contextCount } = switchesOf(documents, topWords.flat(), window);
  const flips = new Uint16Array(contextCount + 1);
  return topWords.map((words) => {
    words.forEach((word, place) => {
      const own = switches(word);
      for (let at = 0; at < own.length; at++) flips[own[at]] ^= 1 << place;
    });
    const counts = new Uint32Array(1 << words.length);
    for (let context = 0, present = 0; context < contextCount; context++) counts[(present ^= flips[context])]++;
    flips.fill(0);

    const shares = words.map(() => words.map(() => 0));
    counts.forEach((count, present) => {
      for (let xs = count && present; xs !== 0; xs &= xs - 1) {
        for (let ys = present; ys !== 0; ys &= ys - 1) shares[lowestBit(xs)][lowestBit(ys)] += count;
      }
    });
    return shares.map((row) => row.map((count) => count / Math.max(1, contextCount)));
  });
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/**
 * For each wanted word, the contexts at which it comes and goes, by turns. As in gensim, a word goes when any of its
 * tokens leaves the window, even if another is still in it.
 */
function switchesOf({ words, documentStarts }: TokenLists, wanted: number[], window: number) {
  // The last entry of each stands for all higher words.
  const last = Math.max(0, ...wanted) + 1;
  const [isWanted, firsts] = [new Uint8Array(last + 1), new Uint32Array(last + 2)];
  for (const word of wanted) isWanted[word] = 1;
  for (let token = 0; token < words.length; token++) firsts[Math.min(words[token], last) + 1] += 2;
  for (let word = 0; word <= last; word++) firsts[word + 1] = firsts[word] + firsts[word + 1] * isWanted[word];
  const [contexts, ends] = [new Uint32Array(firsts[last + 1]), firsts.slice()];
  const turn = (token: number, to: 0 | 1, context: number) => {
    if ((ends[words[token]] & 1) !== to) contexts[ends[words[token]]++] = context;
  };

  const found: number[] = [];
  let contextCount = 0;
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const [start, end] = [documentStarts[document], documentStarts[document + 1]];
    let count = 0;
    // Without a branch, since whether a word is wanted cannot be predicted.
    for (let token = start; token < end; token++) {
      found[count] = token;
      count += isWanted[Math.min(words[token], last)];
    }
    const windows = end - start > window ? end - start - window + 1 : 1;
    const entryOf = (token: number) => (windows > 1 ? Math.max(0, token - start - window + 1) : 0);
    for (let coming = 0, going = 0; going < count;) {
      const exit = Math.min(windows, found[going] - start + 1);
      if (coming < count && entryOf(found[coming]) < exit)
        turn(found[coming], 1, contextCount + entryOf(found[coming++]));
      else turn(found[going++], 0, contextCount + exit);
    }
    contextCount += windows;
  }
  return { switches: (word: number) => contexts.subarray(firsts[word], ends[word]), contextCount };
}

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
      for (const context of switches[word] ?? []) flips[context] ^= 1 << place;
    });
    const counts = new Uint32Array(1 << words.length);
    for (let context = 0, present = 0; context < contextCount; context++) counts[(present ^= flips[context])]++;
    flips.fill(0);

    const shares = words.map(() => words.map(() => 0));
    counts.forEach((count, present) => {
      const places = count > 0 ? [...words.keys()].filter((place) => present & (1 << place)) : [];
      for (const x of places) for (const y of places) shares[x][y] += count;
    });
    return shares.map((row) => row.map((count) => count / Math.max(1, contextCount)));
  });
}

/**
 * For each wanted word, the contexts at which it comes and goes, by turns. As in gensim, a word goes when any of its
 * tokens leaves the window, even if another is still in it.
 */
function switchesOf({ words, documentStarts }: TokenLists, wanted: number[], window: number) {
  const switches = new Array<number[] | undefined>(Math.max(0, ...wanted) + 1).fill(undefined);
  for (const word of wanted) switches[word] = [];
  let context = 0;
  const turn = (token: number, to: 0 | 1) => {
    const own = words[token] < switches.length && switches[words[token]];
    if (own && (own.length & 1) !== to) own.push(context);
  };
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const end = documentStarts[document + 1];
    let first = documentStarts[document];
    for (let token = first; token < end; token++) {
      if (token - first === window) {
        context++;
        turn(first++, 0);
      }
      turn(token, 1);
    }
    context++;
    while (first < end) turn(first++, 0);
  }
  return { switches, contextCount: context };
}

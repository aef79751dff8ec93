// Joins words into phrases: those that the user lists, and those that the corpus shows.

import {
  MAX_TOKEN_LENGTH,
  Vocabulary,
  rewriteDocuments,
  type DocumentStep,
  type Pair,
  type WordStream,
} from './tokens';
import { isMeaningful, joinWords } from './words';

/** Normalised pointwise mutual information, after Bouma (2009): 0 for chance, 1 for words that never part. */
const MIN_NPMI = 0.5;
const MIN_COUNT = 5;
/** In a large corpus, rarer pairs are names that would only swell the vocabulary. */
const MIN_SHARE = 1e-5;

/** The phrase that starts at a token, with its number of tokens. */
type PhraseFinder = (token: number, end: number) => { word: number; count: number } | undefined;

function joining({ words, offsets, lengths, follows }: WordStream, phraseAt: PhraseFinder): DocumentStep {
  return (start, end, to) => {
    let kept = to;
    for (let token = start; token < end; token++, kept++) {
      const phrase = phraseAt(token, end);
      words[kept] = phrase ? phrase.word : words[token];
      offsets[kept] = offsets[token];
      follows[kept] = follows[token];
      if (phrase) token += phrase.count - 1;
      lengths[kept] = offsets[token] + lengths[token] - offsets[kept];
    }
    return kept;
  };
}

function canJoin({ follows, offsets, lengths }: WordStream, first: number, last: number): boolean {
  return follows[last] === 1 && offsets[last] + lengths[last] - offsets[first] <= MAX_TOKEN_LENGTH;
}

/**
 * Adds the phrases to the vocabulary, and gives the step that joins them, if any can occur. The longest wins.
 * They are matched by their spelling, so it does not matter how Chinese was cut.
 */
export function listedPhrases(stream: WordStream, vocabulary: Vocabulary, phrases: string[]): DocumentStep | undefined {
  const openings = new Set(phrases.flatMap(openingsOf));
  const mayOpen = vocabulary.words.map((word) => openings.has(word));
  if (!mayOpen.includes(true)) return undefined;

  const listed = new Map(phrases.map((phrase) => [phrase, vocabulary.idOf(phrase)]));
  return joining(stream, (token, end) => {
    if (!mayOpen[stream.words[token]]) return undefined;
    let longest: ReturnType<PhraseFinder>;
    let phrase = vocabulary.words[stream.words[token]];
    for (let next = token + 1; next < end && openings.has(phrase) && canJoin(stream, token, next); next++) {
      phrase = joinWords(phrase, vocabulary.words[stream.words[next]]);
      const word = listed.get(phrase);
      if (word !== undefined) longest = { word, count: next - token + 1 };
    }
    return longest;
  });
}

/** A phrase up to each place where one of its words could end. */
function openingsOf(phrase: string): string[] {
  return Array.from({ length: phrase.length - 1 }, (_, at) => phrase.slice(0, at + 1)).filter((opening) => {
    const rest = phrase.slice(opening.length);
    return rest.startsWith('_') || joinWords(opening, rest) === phrase;
  });
}

/** The pairs of neighbours that occur together far more than chance would have it. Once they are joined, it finds longer ones. */
export function learnPairs(stream: WordStream): Pair[] {
  const { vocabulary } = stream;
  const total = stream.documentStarts[stream.documentStarts.length - 1];
  const words = stream.words.subarray(0, total);
  const size = vocabulary.length;
  // One Chinese character is no word to model, but it can end one, as in 区块链.
  const mayJoin = vocabulary.map((word) => isMeaningful(word) || /\p{sc=Han}/u.test(word));
  const pairAt = (token: number) => {
    const [first, second] = [words[token], words[token + 1]];
    const isPair = mayJoin[first] && mayJoin[second] && first !== second && canJoin(stream, token, token + 1);
    return isPair ? first * size + second : -1;
  };

  const counts = new Uint32Array(size);
  for (const word of words) counts[word]++;
  // Sorting counts millions of pairs in less time and memory than a Map does.
  const pairs = new Float64Array(total)
    .map((_, token) => pairAt(token))
    .filter((pair) => pair >= 0)
    .sort();
  const found: Pair[] = [];
  for (let start = 0, end = 0; start < pairs.length; start = end) {
    while (end < pairs.length && pairs[end] === pairs[start]) end++;
    const count = end - start;
    const [first, second] = [Math.floor(pairs[start] / size), pairs[start] % size];
    const expected = (counts[first] * counts[second]) / total;
    const npmi =
      count < Math.max(MIN_COUNT, MIN_SHARE * total) ? 0 : Math.log(count / expected) / Math.log(total / count);
    if (npmi >= MIN_NPMI) found.push([vocabulary[first], vocabulary[second], npmi]);
  }
  return found;
}

export function joinPairs(stream: WordStream, pairs: Pair[]): void {
  const { words } = stream;
  const vocabulary = new Vocabulary(stream.vocabulary);
  const keyOf = (first: number, second: number) => first * 2 ** 26 + second;
  const scores = new Map(pairs.map(([a, b, npmi]) => [keyOf(vocabulary.idOf(a), vocabulary.idOf(b)), npmi]));
  const scoreAt = (token: number, end: number) =>
    token + 1 < end && canJoin(stream, token, token + 1) ? scores.get(keyOf(words[token], words[token + 1])) : 0;

  const step = joining(stream, (token, end) => {
    const score = scoreAt(token, end);
    // In "neural machine translation", the stronger pair goes first.
    if (!score || score < (scoreAt(token + 1, end) ?? 0)) return undefined;
    const phrase = joinWords(vocabulary.words[words[token]], vocabulary.words[words[token + 1]]);
    return { word: vocabulary.idOf(phrase), count: 2 };
  });
  rewriteDocuments(stream, step);
}

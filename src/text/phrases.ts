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
  const counts = new Uint32Array(size);
  for (let token = 0; token < total; token++) counts[words[token]]++;
  const minCount = Math.max(MIN_COUNT, MIN_SHARE * total);
  // One Chinese character is no word to model, but it can end one, as in 区块链.
  const mayJoin = Uint8Array.from(vocabulary, (word, id) =>
    Number(counts[id] >= minCount && (isMeaningful(word) || /\p{sc=Han}/u.test(word))),
  );
  const forEachPair = (visit: (first: number, second: number) => void) => {
    for (let token = 0; token + 1 < total; token++) {
      const first = words[token];
      const second = words[token + 1];
      if (mayJoin[first] & mayJoin[second] && first !== second && canJoin(stream, token, token + 1))
        visit(first, second);
    }
  };

  // Listing each word's followers together counts millions of pairs in less time and memory than a Map or a sort does.
  const starts = new Uint32Array(size + 1);
  forEachPair((first) => starts[first]++);
  for (let word = 0; word < size; word++) starts[word + 1] += starts[word];
  const followers = new Uint32Array(starts[size]);
  forEachPair((first, second) => (followers[--starts[first]] = second));

  const found: Pair[] = [];
  const together = new Uint32Array(size);
  for (let first = 0; first < size; first++) {
    const own = followers.subarray(starts[first], starts[first + 1]);
    const frequent: number[] = [];
    for (const second of own) if (++together[second] === Math.ceil(minCount)) frequent.push(second);
    for (const second of frequent.sort((a, b) => a - b)) {
      const expected = (counts[first] * counts[second]) / total;
      const npmi = Math.log(together[second] / expected) / Math.log(total / together[second]);
      if (npmi >= MIN_NPMI) found.push([vocabulary[first], vocabulary[second], npmi]);
    }
    for (const second of own) together[second] = 0;
  }
  return found;
}

export function joinPairs(stream: WordStream, pairs: Pair[]): void {
  const { words } = stream;
  const vocabulary = new Vocabulary(stream.vocabulary);
  const ids = pairs.map(([a, b]) => [vocabulary.idOf(a), vocabulary.idOf(b)]);
  const scores = vocabulary.words.map((): Map<number, number> | undefined => undefined);
  ids.forEach(([first, second], pair) => (scores[first] ??= new Map()).set(second, pairs[pair][2]));
  const scoreAt = (token: number, end: number) =>
    token + 1 < end && canJoin(stream, token, token + 1) ? scores[words[token]]?.get(words[token + 1]) : 0;

  const step = joining(stream, (token, end) => {
    const score = scoreAt(token, end);
    // In "neural machine translation", the stronger pair goes first.
    if (!score || score < (scoreAt(token + 1, end) ?? 0)) return undefined;
    const phrase = joinWords(vocabulary.words[words[token]], vocabulary.words[words[token + 1]]);
    return { word: vocabulary.idOf(phrase), count: 2 };
  });
  rewriteDocuments(stream, step);
}

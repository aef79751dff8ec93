// Moves a run's state onto a corpus that has since lost or gained words or files.

import { seededIntegers } from '../models/random';
import type { ModelState } from '../models/types';
import type { PreparedCorpus, Run } from '../store/run';

/** With fewer of its tokens known to the earlier run, a corpus is a different one. */
const MIN_KNOWN_SHARE = 0.5;
const UNKNOWN = 0xffff;
/** How many tokens that have gone, such as the words of a new phrase, may lie between two that are still there. */
const MAX_GAP = 8;

/**
 * A token of a document that is unchanged keeps its topic, wherever the document now is. Any other takes the topic of
 * a random earlier use of its word, or a random topic if the word is new. `newShare` is the share of those others.
 * Undefined if too little carries over.
 */
export function carryOver(earlier: Run, corpus: PreparedCorpus): { model: ModelState; newShare: number } | undefined {
  const { words, vocabulary } = corpus.tokens;
  const idOfWord = new Map(vocabulary.map((word, id) => [word, id]));
  const newIds = Int32Array.from(earlier.corpus.tokens.vocabulary, (word) => idOfWord.get(word) ?? -1);
  const topics = topicsInPlace(earlier, corpus, newIds);

  const random = seededIntegers(earlier.settings.seed);
  const uses = topics.includes(UNKNOWN) ? topicsOfWords(earlier, newIds, vocabulary.length) : [];
  let unknown = 0;
  let placed = 0;
  for (let token = 0; token < topics.length; token++) {
    if (topics[token] !== UNKNOWN) continue;
    placed++;
    const earlierTopics = uses[words[token]];
    if (earlierTopics.length === 0) unknown++;
    topics[token] = earlierTopics[random(earlierTopics.length)] ?? random(earlier.settings.topics);
  }
  return 1 - unknown / topics.length < MIN_KNOWN_SHARE
    ? undefined
    : { model: { ...earlier.model, topics }, newShare: placed / topics.length };
}

/** Finds each document by its fingerprint, and walks its old and new tokens side by side. */
function topicsInPlace(earlier: Run, corpus: PreparedCorpus, newIds: Int32Array): Uint16Array {
  const before = earlier.corpus.tokens;
  const now = corpus.tokens;
  const topics = new Uint16Array(now.words.length).fill(UNKNOWN);
  const earlierDocuments = new Map(Array.from(earlier.corpus.documents.fingerprints, (print, at) => [print, at]));
  corpus.documents.fingerprints.forEach((print, document) => {
    // Copies of one text may have had different dates, and so different topics.
    const twin = earlier.corpus.documents.fingerprints[document] === print ? document : earlierDocuments.get(print);
    if (twin === undefined) return;
    let next = before.documentStarts[twin];
    for (let token = now.documentStarts[document]; token < now.documentStarts[document + 1]; token++) {
      for (let old = next, gap = 0; old < before.documentStarts[twin + 1] && gap <= MAX_GAP; old++) {
        const word = newIds[before.words[old]];
        if (word >= 0) gap++;
        if (word !== now.words[token]) continue;
        topics[token] = earlier.model.topics[old];
        next = old + 1;
        break;
      }
    }
  });
  return topics;
}

/** For each of the new vocabulary's words, the topics of its earlier tokens. */
function topicsOfWords({ corpus, model }: Run, newIds: Int32Array, vocabularySize: number): number[][] {
  const uses = Array.from({ length: vocabularySize }, (): number[] => []);
  corpus.tokens.words.forEach((word, token) => uses[newIds[word]]?.push(model.topics[token]));
  return uses;
}

// Moves a run's state onto a corpus that has since lost or gained words or files.

import { seededIntegers } from '../models/random';
import type { ModelState } from '../models/types';
import type { PreparedCorpus, Run } from '../store/run';

/** With fewer of its tokens known to the earlier run, a corpus is a different one. */
const MIN_KNOWN_SHARE = 0.5;
const UNKNOWN = 0xffff;

/**
 * A token that is still in its place keeps its topic. Any other takes the topic of a random earlier use of its word,
 * or a random topic if the word is new. Undefined if too little carries over.
 */
export function carryOver(earlier: Run, corpus: PreparedCorpus): ModelState | undefined {
  const { words, vocabulary } = corpus.tokens;
  const idOfWord = new Map(vocabulary.map((word, id) => [word, id]));
  const newIds = Int32Array.from(earlier.corpus.tokens.vocabulary, (word) => idOfWord.get(word) ?? -1);
  const topics = topicsInPlace(earlier, corpus, newIds);

  const random = seededIntegers(earlier.settings.seed);
  const uses = topics.includes(UNKNOWN) ? topicsOfWords(earlier, newIds, vocabulary.length) : [];
  let unknown = 0;
  for (let token = 0; token < topics.length; token++) {
    if (topics[token] !== UNKNOWN) continue;
    const earlierTopics = uses[words[token]];
    if (earlierTopics.length === 0) unknown++;
    topics[token] = earlierTopics[random(earlierTopics.length)] ?? random(earlier.settings.topics);
  }
  return 1 - unknown / topics.length < MIN_KNOWN_SHARE ? undefined : { ...earlier.model, topics };
}

/** Walks each file's old and new tokens side by side, in the order of their offsets. */
function topicsInPlace(earlier: Run, corpus: PreparedCorpus, newIds: Int32Array): Uint16Array {
  const before = earlier.corpus.tokens;
  const now = corpus.tokens;
  const topics = new Uint16Array(now.words.length).fill(UNKNOWN);
  const rangesBefore = tokenRanges(earlier.corpus);
  for (const [file, { start, end }] of tokenRanges(corpus)) {
    const range = rangesBefore.get(file);
    if (!range) continue;
    for (let token = start, old = range.start; token < end; token++) {
      while (old + 1 < range.end && before.offsets[old] < now.offsets[token]) old++;
      if (before.offsets[old] === now.offsets[token] && newIds[before.words[old]] === now.words[token]) {
        topics[token] = earlier.model.topics[old];
      }
    }
  }
  return topics;
}

function tokenRanges({ files, documents, tokens }: PreparedCorpus): Map<string, { start: number; end: number }> {
  const ranges = new Map<string, { start: number; end: number }>();
  documents.files.forEach((file, document) => {
    const start = ranges.get(files[file])?.start ?? tokens.documentStarts[document];
    ranges.set(files[file], { start, end: tokens.documentStarts[document + 1] });
  });
  return ranges;
}

/** For each of the new vocabulary's words, the topics of its earlier tokens. */
function topicsOfWords({ corpus, model }: Run, newIds: Int32Array, vocabularySize: number): number[][] {
  const uses = Array.from({ length: vocabularySize }, (): number[] => []);
  corpus.tokens.words.forEach((word, token) => uses[newIds[word]]?.push(model.topics[token]));
  return uses;
}

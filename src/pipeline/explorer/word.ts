// Words: where one is used, and which ones to leave out.

import { nearestWords } from '../../analysis/cosines';
import { firstWhere } from '../../corpus/lines';
import type { StopwordAdvice, WordDetail } from '../../protocol/views';
import { topItems } from '../../ranking';
import type { RunIndex } from './run-index';

/** A topic with less of a word's tokens is not said to use it. */
const MIN_TOPIC_SHARE = 0.02;
const NEAREST_SHOWN = 18;
const STOPWORD_CANDIDATES = 300;
const STOPWORDS_SUGGESTED = 30;

export function topicsOf(index: RunIndex, word: number): WordDetail['topics'] {
  const counts = index.tokenCounts().inTopics(word);
  return topItems(counts, counts.length)
    .map((topic) => ({ id: topic + 1, share: counts[topic] / index.tokenCounts().ofWords[word] }))
    .filter(({ share }, place) => share >= MIN_TOPIC_SHARE || place < 3);
}

/** A word's tokens in the corpus's order, each with its document. */
export function usesOf(index: RunIndex, word: number): { token: number; document: number }[] {
  const { words, documentStarts } = index.corpus.tokens;
  const uses = [];
  for (let token = words.indexOf(word); token >= 0; token = words.indexOf(word, token + 1)) {
    uses.push({ token, document: firstWhere(documentStarts.length, (at) => documentStarts[at] > token) - 1 });
  }
  return uses;
}

export function wordDetail(index: RunIndex, word: number): WordDetail {
  const uses = usesOf(index, word);
  const perBin = index.frame()?.bins.map(() => 0) ?? [];
  const bins = index.bins();
  for (const { document } of uses) if (bins[document] >= 0) perBin[bins[document]]++;
  const { embedding } = index.model;
  const nearest = (embedding ? nearestWords(embedding, word, NEAREST_SHOWN, index.tokenCounts().ofWords) : []).map(
    ({ item, score }) => ({
      word: index.corpus.tokens.vocabulary[item],
      cosine: score,
    }),
  );
  const documents = uses.filter(({ document }, at) => document !== uses[at - 1]?.document).length;
  return { tokens: uses.length, documents, topics: topicsOf(index, word), perBin, nearest };
}

export function stopwordAdvice(index: RunIndex): StopwordAdvice {
  const counts = index.tokenCounts();
  const { tokens, reading } = index.corpus;
  const topicsWith = (word: number) => index.topWords().filter((top) => top.some((each) => each.word === word)).length;
  // A word that belongs to one topic of average size is as distinctive as the logarithm of their number.
  const limit = Math.log(index.topics.length) / 2;
  const suggested = topItems(counts.ofWords, STOPWORD_CANDIDATES)
    .map((word) => ({ word, distinctiveness: counts.distinctiveness(word) }))
    .filter(({ distinctiveness }) => distinctiveness < limit)
    .sort((a, b) => a.distinctiveness - b.distinctiveness)
    .slice(0, STOPWORDS_SUGGESTED)
    .map(({ word }) => ({ word: tokens.vocabulary[word], tokens: counts.ofWords[word], topics: topicsWith(word) }));
  return { suggested, builtIn: reading.builtIn, ubiquitous: reading.ubiquitous };
}

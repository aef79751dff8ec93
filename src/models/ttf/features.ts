// The words that mark a document, and the words that mark a topic.
//
//   TF-IDF = the word's share of the document · log( documents / documents with the word )

import type { TokenCorpus } from '../types';

export interface Guide {
  word: number;
  topic: number;
  /** From just over 1, up to 2 for a topic's leading word. */
  weight: number;
}

/** For each token, its part in its word's TF-IDF, or −1 if its word is not among the best `share` of its document's. */
export function scoreFeatures({ words, documentStarts, vocabularySize }: TokenCorpus, share: number): Float32Array {
  const documentCount = documentStarts.length - 1;
  const tokensOf = (document: number) => words.subarray(documentStarts[document], documentStarts[document + 1]);
  const documentsWith = new Float64Array(vocabularySize);
  const lastSeenIn = new Int32Array(vocabularySize).fill(-1);
  for (let document = 0; document < documentCount; document++) {
    for (const word of tokensOf(document)) {
      if (lastSeenIn[word] !== document) documentsWith[word]++;
      lastSeenIn[word] = document;
    }
  }
  const rarities = documentsWith.map((count) => Math.log(documentCount / count));

  const scores = new Float32Array(words.length);
  const counts = new Uint32Array(vocabularySize);
  for (let document = 0; document < documentCount; document++) {
    const own = tokensOf(document);
    const different = own.filter((word) => counts[word]++ === 0);
    const ranked = new Float64Array(different).map((word) => counts[word] * rarities[word]).sort();
    const least = ranked[different.length - Math.ceil(share * different.length)];
    own.forEach((word, place) => {
      scores[documentStarts[document] + place] =
        counts[word] * rarities[word] >= least ? rarities[word] / own.length : -1;
    });
    for (const word of different) counts[word] = 0;
  }
  return scores;
}

/** Each topic's words with the highest TF-IDF in all. A word guides only the topic that has most of it. */
export function buildLexicon(
  { words, vocabularySize }: TokenCorpus,
  scores: Float32Array,
  topics: Uint16Array,
  topicCount: number,
  size: number,
): Guide[] {
  const sums = new Float32Array(vocabularySize * topicCount);
  words.forEach((word, token) => (sums[word * topicCount + topics[token]] += scores[token]));
  const candidates = Array.from({ length: topicCount }, (): { word: number; sum: number }[] => []);
  for (let word = 0; word < vocabularySize; word++) {
    const row = sums.subarray(word * topicCount, (word + 1) * topicCount);
    const sum = Math.max(...row);
    if (sum > 0) candidates[row.indexOf(sum)].push({ word, sum });
  }
  return candidates.flatMap((own, topic) =>
    own
      .sort((a, b) => b.sum - a.sum)
      .slice(0, size)
      .map(({ word, sum }) => ({ word, topic, weight: 1 + sum / own[0].sum })),
  );
}

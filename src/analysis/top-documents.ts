import type { ModelState } from '../models/types';
import type { Tokens } from '../text/tokens';
import { Ranking } from './ranking';

/** Added to each document's length, so that three words on a topic do not outrank a paragraph on it. */
const LENGTH_PRIOR = 20;

/** For each topic, the documents that are most about it. */
export function topDocuments({ documentStarts }: Tokens, { topics, alpha }: ModelState, limit: number): number[][] {
  const rankings = alpha.map(() => new Ranking(limit));
  const counts = new Uint32Array(alpha.length);
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const start = documentStarts[document];
    const end = documentStarts[document + 1];
    for (let token = start; token < end; token++) counts[topics[token]]++;
    for (let token = start; token < end; token++) {
      const topic = topics[token];
      if (counts[topic] > 0) rankings[topic].offer(document, counts[topic] / (end - start + LENGTH_PRIOR));
      counts[topic] = 0;
    }
  }
  return rankings.map(({ entries }) => entries.map(({ item }) => item));
}

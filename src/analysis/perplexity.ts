// Perplexity by document completion: a document's mixture is inferred from every second token, and the rest are scored.
//
//   perplexity = exp( −mean of log Σ_k θ[k] · p(w | k) )        θ[k] = (m[k] + α[k]) / Σ (m + α)

import type { FoldedIn, LearnedTopics } from '../models/fold-in';
import { filterTokens } from '../models/tokens';
import type { TokenLists } from '../models/types';

export function halvesOf(documents: TokenLists): TokenLists[] {
  return [0, 1].map((half) => filterTokens(documents, (_, place) => place % 2 === half));
}

/** `seen` is the first half, folded in. Null if the second has no token. */
export function perplexityOf({ wordProbabilities, alpha }: LearnedTopics, seen: FoldedIn, unseen: TokenLists) {
  const { words, documentStarts } = unseen;
  let logLikelihood = 0;
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const weights = seen.countsOf(document).map((count, topic) => Math.max(0, count) + alpha[topic]);
    const total = weights.reduce((a, b) => a + b);
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      let sum = 0;
      for (let topic = 0, cell = words[token] * alpha.length; topic < alpha.length; topic++) {
        sum += weights[topic] * wordProbabilities[cell++];
      }
      logLikelihood += Math.log(sum / total);
    }
  }
  return words.length > 0 ? Math.exp(-logLikelihood / words.length) : null;
}

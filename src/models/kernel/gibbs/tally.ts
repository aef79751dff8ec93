// How often each count occurs, which is all that the likelihood and α depend on. Each thread keeps tallies of its own.

import { WORDS_PER_BLOCK } from '../sizes';
import { tallyDensely } from './dense/rows';
import {
  documentTallies,
  firstDocument,
  firstToken,
  increase,
  isSparse,
  slots,
  tallyLength,
  topicAt,
  vocabularySize,
} from './shared';
import { COUNT } from './slot';
import { tallySparsely } from './sparse/rows';

/** Of m[d,k] for each topic, over the documents of a chunk. */
export function tallyDocuments(chunk: u32): void {
  const counts = slots + COUNT;
  for (let document = firstDocument(chunk); document < firstDocument(chunk + 1); document++) {
    const start = firstToken(document);
    const end = firstToken(document + 1);
    for (let token = start; token < end; token++) increase(counts + topicAt(token) * 4, 1);
    for (let token = start; token < end; token++) {
      const topic = topicAt(token);
      increase(documentTallies + (topic * tallyLength + load<u32>(counts + topic * 4)) * 4, 1);
      store<u32>(counts + topic * 4, 0);
    }
  }
}

/** Of n[k,w], over a block of words. */
export function tallyWords(block: u32): void {
  const first = block * WORDS_PER_BLOCK;
  const end = min(first + WORDS_PER_BLOCK, vocabularySize);
  if (isSparse) tallySparsely(first, end);
  else tallyDensely(first, end);
}

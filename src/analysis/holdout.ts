// Which documents a model is tested on and does not learn from.

import type { TokenCorpus } from '../models/types';
import type { Documents } from '../store/run';

/**
 * 1 for each document that is held out. Whole records go, and with a record its copies, since one passage would give
 * away the next. They are taken evenly through time and with no regard to the seed, so that runs can be compared.
 */
export function holdOut({ records, fingerprints, dates }: Documents, fraction: number): Uint8Array {
  // A record goes by the text of its first passage.
  const keys = new Uint32Array(records.length);
  const dateOfKey = new Map<number, number>();
  records.forEach((record, document) => {
    keys[document] = record === records[document - 1] ? keys[document - 1] : fingerprints[document];
    if (!dateOfKey.has(keys[document])) dateOfKey.set(keys[document], dates[document]);
  });
  const inTime = [...dateOfKey].sort(([a, aDate], [b, bDate]) => aDate - bDate || a - b);
  const count = Math.min(inTime.length - 1, Math.max(1, Math.round(fraction * inTime.length)));
  const chosen = new Set(
    Array.from({ length: count }, (_, step) => inTime[Math.floor(((step + 0.5) * inTime.length) / count)][0]),
  );
  return Uint8Array.from(keys, (key) => Number(chosen.has(key)));
}

/** The documents for which `sides` has `side`, as a corpus of their own. */
export function sideOf(corpus: TokenCorpus, sides: Uint8Array, side: 0 | 1): TokenCorpus {
  const { documentStarts } = corpus;
  let end = 0;
  const ends = [...sides.keys()]
    .filter((document) => sides[document] === side)
    .map((document) => (end += documentStarts[document + 1] - documentStarts[document]));
  return {
    ...corpus,
    words: tokensOfSide(corpus.words, documentStarts, sides, side),
    documentStarts: Uint32Array.from([0, ...ends]),
    records: corpus.records.filter((_, document) => sides[document] === side),
    times: corpus.times.filter((_, document) => sides[document] === side),
  };
}

/** One side's part of an array with an entry for each token. */
export function tokensOfSide<Values extends Uint16Array | Uint32Array>(
  values: Values,
  documentStarts: Uint32Array,
  sides: Uint8Array,
  side: 0 | 1,
): Values {
  const kept = values.slice();
  let end = 0;
  sides.forEach((own, document) => {
    if (own !== side) return;
    kept.copyWithin(end, documentStarts[document], documentStarts[document + 1]);
    end += documentStarts[document + 1] - documentStarts[document];
  });
  return kept.subarray(0, end) as Values;
}

/** The two sides' topics, back in the corpus's order. */
export function joinSides(topics: [Uint16Array, Uint16Array], documentStarts: Uint32Array, sides: Uint8Array) {
  const joined = new Uint16Array(topics[0].length + topics[1].length);
  const used = [0, 0];
  sides.forEach((side, document) => {
    const length = documentStarts[document + 1] - documentStarts[document];
    joined.set(topics[side].subarray(used[side], (used[side] += length)), documentStarts[document]);
  });
  return joined;
}

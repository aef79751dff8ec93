// Which documents a model is tested on and does not learn from.

import type { TokenCorpus } from '../models/types';
import type { Documents, Run } from '../store/run';

/**
 * 1 for each document that is held out. Whole records go, and with a record its copies, since one passage would give
 * away the next. They are taken evenly through time and with no regard to the seed, so that runs can be compared.
 * A record that an `earlier` run had stays on its side, since a model that carries on from it has learned from one.
 */
export function holdOut(documents: Documents, fraction: number, earlier?: Pick<Run, 'corpus' | 'heldOut'>): Uint8Array {
  const keys = keysOf(documents);
  const sides = new Map<number, number>();
  if (earlier)
    keysOf(earlier.corpus.documents).forEach((key, document) => sides.set(key, earlier.heldOut?.[document] ?? 0));

  const dateOfKey = new Map(Array.from(keys, (key, document) => [key, documents.dates[document]] as const).reverse());
  const fresh = [...dateOfKey]
    .filter(([key]) => !sides.has(key))
    .sort(([a, aDate], [b, bDate]) => aDate - bDate || a - b);
  const held = [...dateOfKey.keys()].filter((key) => sides.get(key)).length;
  const wanted = Math.min(dateOfKey.size - 1, Math.max(1, Math.round(fraction * dateOfKey.size)));
  const count = Math.min(fresh.length, wanted - held);
  for (let step = 0; step < count; step++) sides.set(fresh[Math.floor(((step + 0.5) * fresh.length) / count)][0], 1);
  return Uint8Array.from(keys, (key) => sides.get(key) ?? 0);
}

/** A document goes by the text of its record's first passage. */
function keysOf({ records, fingerprints }: Documents): Uint32Array {
  const keys = fingerprints.slice();
  for (let at = 1; at < keys.length; at++) if (records[at] === records[at - 1]) keys[at] = keys[at - 1];
  return keys;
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

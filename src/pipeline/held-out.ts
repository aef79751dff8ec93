// Tests a model on the documents that it did not learn from.

import { datingByCurves } from '../analysis/dating';
import { joinSides, sideOf } from '../analysis/holdout';
import { halvesOf, perplexityOf } from '../analysis/perplexity';
import { mean } from '../analysis/sums';
import { timeAt, toTokenCorpus } from '../analysis/time-axis';
import { foldIn, type FoldedIn } from '../models/fold-in';
import { filterTokens } from '../models/tokens';
import type { ModelState, TokenCorpus } from '../models/types';
import type { HeldOutMeasures } from '../protocol/metrics';
import { RunIndex, type Fitted } from './explorer/run-index';

export const NOT_MEASURED: HeldOutMeasures = {
  perplexity: null,
  dateErrorYears: null,
  inferredDateErrorYears: null,
  medianDateErrorYears: null,
};

type Tested = Fitted & { heldOut: Uint8Array };

/** A model of the training documents, as one of the whole corpus. Until they are folded in, the others take turns. */
export function withHeldOut({ corpus, model, heldOut }: Tested, topics?: Uint16Array): ModelState {
  const { words, documentStarts } = corpus.tokens;
  topics ??= new Uint16Array(words.length - model.topics.length).map((_, token) => token % model.alpha.length);
  return { ...model, topics: joinSides([model.topics, topics], documentStarts, heldOut) };
}

/** `trained.model` is of the training documents. The one that comes back has topics for the held-out ones too. */
export async function testOnHeldOut(trained: Tested, threads: number) {
  const index = new RunIndex({ ...trained, model: withHeldOut(trained) });
  const whole = toTokenCorpus(trained.corpus);
  const [training, held] = [sideOf(whole, trained.heldOut, 0), sideOf(whole, trained.heldOut, 1)];
  const learned = index.learned();
  const folded = await foldIn(learned, held, threads);
  const [seen, unseen] = halvesOf(filterTokens(held, (word) => index.tokenCounts().ofWords[word] > 0));
  const measures: HeldOutMeasures = {
    ...NOT_MEASURED,
    perplexity: perplexityOf(learned, await foldIn(learned, seen, threads), unseen),
    ...dateErrors(index, training, held, folded),
  };
  return { model: withHeldOut(trained, folded.topics), measures };
}

function dateErrors(index: RunIndex<Fitted>, training: TokenCorpus, held: TokenCorpus, folded: FoldedIn) {
  const { axis, model } = index;
  const byPeriods = index.dating();
  const known = training.times.filter((time) => !Number.isNaN(time)).sort();
  if (!axis || !byPeriods) return {};
  const byCurves = datingByCurves(model.curves);
  const dated = [...held.times.keys()].filter((document) => !Number.isNaN(held.times[document]));
  const errorOf = (predict: (counts: Float32Array) => number) =>
    mean(dated.map((document) => Math.abs(predict(folded.countsOf(document)) - timeAt(axis, held.times[document]))));
  return {
    dateErrorYears: errorOf((counts) => timeAt(axis, byCurves(counts))),
    inferredDateErrorYears: errorOf((counts) => byPeriods(counts).time),
    medianDateErrorYears: errorOf(() => timeAt(axis, known[known.length >> 1])),
  };
}

// Figures of a run with held-out documents that the papers report, and the product does not.

import { datingByCurves } from '../src/analysis/dating';
import { sideOf } from '../src/analysis/holdout';
import { halvesOf, perplexityOf } from '../src/analysis/perplexity';
import { mean, sum } from '../src/analysis/sums';
import { timeAt, toTokenCorpus } from '../src/analysis/time-axis';
import { foldIn, type LearnedTopics } from '../src/models/fold-in';
import { filterTokens, frequenciesOf } from '../src/models/tokens';
import { momentsOf } from '../src/models/tot/curves';
import { scoreFeatures } from '../src/models/ttf/features';
import type { TokenCorpus } from '../src/models/types';
import type { RunIndex } from '../src/pipeline/explorer/run-index';
import { median } from './trial';

/** As the product measures it, for topics from any program. */
export async function heldOutPerplexity(learned: LearnedTopics, whole: TokenCorpus, heldOut: Uint8Array) {
  const counts = frequenciesOf(sideOf(whole, heldOut, 0));
  const [seen, unseen] = halvesOf(filterTokens(sideOf(whole, heldOut, 1), (word) => counts[word] > 0));
  return perplexityOf(learned, await foldIn(learned, seen, 1), unseen) ?? NaN;
}

/** The paper's decade prediction, how often Infer's range holds the date, and how narrow the curves are. */
export async function dateFigures(index: RunIndex) {
  const { axis, model, run } = index;
  const byPeriods = index.dating();
  if (!axis || !byPeriods || !run.heldOut) return {};
  const held = sideOf(toTokenCorpus(run.corpus), run.heldOut, 1);
  const folded = await foldIn(index.learned(), held, 1);
  const byCurves = datingByCurves(model.curves);
  const decadeOf = (t: number) => Math.floor(timeAt(axis, t) / 10);
  const documents = [...held.times.keys()].filter((document) => !Number.isNaN(held.times[document]));
  const misses = documents.map((at) => Math.abs(decadeOf(byCurves(folded.countsOf(at))) - decadeOf(held.times[at])));
  const inRange = documents.map((at) => {
    const [{ from, to }, time] = [byPeriods(folded.countsOf(at)), timeAt(axis, held.times[at])];
    return Number(from <= time && time <= to);
  });
  const spreads = model.curves.map(
    (curve) => Math.sqrt(momentsOf(curve, 1).variance) * (axis.last.end - axis.first.start),
  );
  return {
    decadeError: mean(misses),
    decadeAccuracy: mean(misses.map((miss) => Number(miss === 0))),
    inRange: mean(inRange),
    medianSpreadYears: median(spreads, (spread) => spread, 3),
    leastSpreadYears: Math.min(...spreads),
  };
}

/** Perplexity on the held-out documents from some year on: of all their words, and of their feature words alone. */
export async function recentFigures(index: RunIndex, since: number, featureShare: number) {
  const { axis, run } = index;
  if (!axis || !run.heldOut) return {};
  const whole = toTokenCorpus(run.corpus);
  const isRecent = run.heldOut.map((side, document) => side & Number(timeAt(axis, whole.times[document]) >= since));
  const scores = scoreFeatures(whole, featureShare);
  const features = { ...whole, ...filterTokens(whole, (_word, _place, token) => scores[token] >= 0) };
  const perplexityIn = async (corpus: typeof whole) => {
    const [seen, unseen] = halvesOf(
      filterTokens(sideOf(corpus, isRecent, 1), (word) => index.tokenCounts().ofWords[word] > 0),
    );
    return perplexityOf(index.learned(), await foldIn(index.learned(), seen, 1), unseen);
  };
  const { similarities } = index.judged();
  return {
    recentDocuments: sum(isRecent),
    recentPerplexity: await perplexityIn(whole),
    featurePerplexity: await perplexityIn(features),
    meanSimilarity: sum(similarities.map((row) => sum(row))) / similarities.length / (similarities.length - 1),
  };
}

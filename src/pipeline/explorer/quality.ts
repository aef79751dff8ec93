// Are these topics any good?

import { cvCoherence, documentCoherence } from '../../analysis/coherence';
import { sideOf } from '../../analysis/holdout';
import { distinctWords, exclusivity, flawOf } from '../../analysis/quality';
import { mean, placeOfHighest, sum } from '../../analysis/sums';
import { toTokenCorpus } from '../../analysis/time-axis';
import { counted } from '../../protocol/format';
import type { Flaw, Quality } from '../../protocol/judgements';
import { TOPIC_METRICS, namesOf, type Measures, type TopicMeasures } from '../../protocol/metrics';
import type { Fitted, RunIndex } from './run-index';

const ENOUGH_FOR_COHERENCE = 800;
const FEW_HELD_OUT =
  'In so few passages many top words never meet, which drags coherence down. Go by "NPMI, all passages".';

/** What the list of topics needs, which is the quicker part. Each list has an entry for every fitted topic. */
export function judge(index: RunIndex<Fitted>) {
  const { heldOut } = index.run;
  const topWords = index.leadingWordIds();
  const documents = heldOut ? sideOf(toTokenCorpus(index.corpus), heldOut, 1) : index.corpus.tokens;
  const coherence = documentCoherence(documents, topWords);
  // A small topic can be missing from the held-out documents, and is no junk for that.
  const corpusNpmi = heldOut ? documentCoherence(index.corpus.tokens, topWords).npmi : coherence.npmi;

  const similarities = index.profiles().pairwiseSimilarities();
  const judged = similarities.map((row, topic) => {
    const other = placeOfHighest(row);
    return {
      size: index.shareOf(topic) * index.topics.length,
      topWords: topWords[topic],
      npmi: corpusNpmi[topic],
      nearest: row[other] > 0 ? { topic: other, similarity: row[other] } : null,
    };
  });
  const { background, recency } = index.model;
  const roles = new Map<number, Flaw>();
  if (background) roles.set(index.survivors[background.topic], { kind: 'background' });
  if (typeof recency?.faded === 'number') roles.set(index.survivors[recency.faded], { kind: 'faded' });
  const flaws = judged.map((_, topic) => flawOf(topic, judged, roles));
  return { documents, ...coherence, corpusNpmi, similarities, nearest: judged.map(({ nearest }) => nearest), flaws };
}

export function measureTopics(index: RunIndex<Fitted>): Quality['topics'] {
  const { documents, npmi, umass, nearest } = index.judged();
  const topWords = index.leadingWordIds();
  const cv = cvCoherence(documents, topWords);
  const distinct = distinctWords(topWords);
  return index.topics.map((topic) => {
    const measures: TopicMeasures = {
      npmi: npmi[topic],
      cv: cv[topic],
      umass: umass[topic],
      exclusivity: exclusivity(index.profiles(), topic, topWords[topic]),
      distinctWords: distinct[topic],
      similarity: topWords[topic].length > 0 ? (nearest[topic]?.similarity ?? 0) : null,
    };
    return { id: topic + 1, measures, nearest: nearest[topic] && nearest[topic].topic + 1 };
  });
}

export function qualityOf(index: RunIndex): Quality {
  const { heldOut, fit, corpus } = index.run;
  const topics = index.measured();
  const means = namesOf(TOPIC_METRICS).map((name) => [name, mean(topics.map(({ measures }) => measures[name]))]);
  const heldRecords = heldOut && new Set(corpus.documents.records.filter((_, document) => heldOut[document])).size;
  return {
    measures: {
      ...Object.fromEntries(means),
      corpusNpmi: heldOut && mean(index.judged().corpusNpmi),
      ...fit.heldOutMeasures,
      logLikelihood: fit.likelihoods[fit.likelihoods.length - 1].value,
    } as Measures,
    heldOut: heldOut && `${counted(sum(heldOut), 'held-out document')} from ${counted(heldRecords ?? 0, 'record')}`,
    caveat: heldOut && sum(heldOut) < ENOUGH_FOR_COHERENCE ? FEW_HELD_OUT : null,
    isCalendar: index.axis?.first.precision !== 'number',
    likelihoods: fit.likelihoods,
    topics,
  };
}

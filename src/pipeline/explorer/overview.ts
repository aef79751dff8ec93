// A run, or a fit under way, as people are first shown it.

import { counted, givenPercent } from '../../protocol/format';
import type { Overview, TopicView } from '../../protocol/views';
import { topItems } from '../../ranking';
import type { FitRecord, PreparedCorpus } from '../../store/run';
import { columnFacts, corpusFacts, describeProblem, modelFact, titleOf } from '../facts';
import { sizeOf } from '../summary';
import { describeStep } from './methods';
import type { Fitted, RunIndex } from './run-index';
import { timelineOf } from './timeline';

const PROBLEMS_SHOWN = 50;
const FACET_VALUES_SHOWN = 50;

/** A fit under way has only its notes. */
export function overviewOf(index: RunIndex<Fitted>, fit: Pick<FitRecord, 'notes'> & Partial<FitRecord>): Overview {
  const { corpus, axis, run } = index;
  const { recency } = index.model;
  const time = timelineOf(index);
  const { ofTopics } = index.counts();
  const topWords = index.topWords();
  const topics = index.topics.map((topic): TopicView => {
    const { label = '', note = '', hidden = false } = index.curation[topic + 1] ?? {};
    const merged = index.survivors.flatMap((survivor, other) =>
      survivor === topic && other !== topic ? other + 1 : [],
    );
    const flaw = fit.finished ? index.judged().flaws[topic] : null;
    return {
      id: topic + 1,
      label,
      note,
      hidden,
      merged,
      share: index.shareOf(topic),
      heat: recency?.heat[topic] ?? null,
      words: topWords[topic].map(({ word, count }) => ({
        word: corpus.tokens.vocabulary[word],
        share: count / ofTopics[topic],
      })),
      coherence: fit.finished ? index.judged().npmi[topic] : null,
      // Whoever could name a topic has answered the question of whether it is junk.
      flaw: label && flaw?.kind === 'junk' ? null : flaw,
      trend: time?.trendOf(topic) ?? null,
      change: fit.changes?.[topic] ?? null,
    };
  });

  const { columns } = corpus.reading;
  return {
    title: titleOf(run.root, corpus),
    facts: [
      counted(topics.length, 'topic'),
      ...corpusFacts(sizeOf(corpus, axis)),
      ...(columns[0]?.records === corpus.records ? columnFacts(columns[0]) : []),
      modelFact(run),
      ...(run.heldOut ? [`${givenPercent(run.settings.holdout)} of the records held out`] : []),
    ],
    notes: fit.notes,
    problems: corpus.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem),
    problemCount: corpus.problems.length,
    timeline: time?.timeline ?? null,
    recency: recency
      ? { unit: recency.unit, window: recency.window, outside: recency.outside, curve: recency.curve }
      : null,
    topics,
    facets: corpus.facets.map((facet) => ({ name: facet.name, values: commonestValues(facet, FACET_VALUES_SHOWN) })),
    refit: fit.earlier && fit.history ? describeStep(fit.history[fit.history.length - 1]) : null,
  };
}

/** Numbers, such as ratings, are in their own order. */
export function commonestValues({ values, codes }: PreparedCorpus['facets'][number], limit: number) {
  const counts = new Uint32Array(values.length);
  for (const code of codes) if (code >= 0) counts[code]++;
  const commonest = topItems(counts, limit).map((code) => ({ code, value: values[code] }));
  const areNumbers = commonest.every(({ value }) => !Number.isNaN(Number(value)));
  return areNumbers ? commonest.sort((a, b) => Number(a.value) - Number(b.value)) : commonest;
}

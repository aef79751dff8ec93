// A run, or a fit under way, as people are first shown it.

import { formatTime } from '../../analysis/calendar';
import { sum } from '../../analysis/sums';
import type { TimeAxis } from '../../analysis/time-axis';
import { curvePoints, isMisfit, meanTime, peakOf, riseOf } from '../../analysis/trends';
import { counted, givenPercent } from '../../protocol/format';
import type { Overview, TimeFrame, Timeline, TopicView, Trend } from '../../protocol/views';
import { topItems } from '../../ranking';
import type { FitRecord, PreparedCorpus } from '../../store/run';
import { columnFacts, corpusFacts, describeProblem, modelFact, titleOf } from '../facts';
import { sizeOf } from '../summary';
import { describeStep } from './methods';
import type { Fitted, RunIndex } from './run-index';

const PROBLEMS_SHOWN = 50;
const FACET_VALUES_SHOWN = 50;

/** Curves are most of an overview, which is sent again with every letter of a label. */
const brief = (value: number) => Number(value.toPrecision(4));

/** A fit under way has only its notes. */
export function overviewOf(index: RunIndex<Fitted>, fit: Pick<FitRecord, 'notes'> & Partial<FitRecord>): Overview {
  const { corpus, axis, run } = index;
  const { recency } = index.model;
  const frame = index.frame();
  const time = frame && axis && timelineOf(index, frame, axis);
  const { ofTopics } = index.counts();
  const topWords = index.topWords();
  const topics = index.topics.map((topic): TopicView => {
    const { label = '', note = '', hidden = false } = index.curation[topic + 1] ?? {};
    const merged = index.survivors.flatMap((survivor, other) =>
      survivor === topic && other !== topic ? other + 1 : [],
    );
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
      flaw: fit.finished ? index.judged().flaws[topic] : null,
      trend: time?.trends[topic] ?? null,
      change: fit.changes?.[topic] ?? null,
    };
  });

  const { columns } = corpus.reading;
  return {
    title: titleOf(run.root, corpus),
    facts: [
      counted(topics.length, 'topic'),
      ...corpusFacts(sizeOf(corpus, axis)),
      ...(columns.length === 1 ? columnFacts(columns[0]) : []),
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

function timelineOf(
  index: RunIndex<Fitted>,
  frame: TimeFrame,
  axis: TimeAxis,
): { timeline: Timeline; trends: Trend[] } {
  const { start, end, bins } = frame;
  const binLength = (bins[bins.length - 1].end - bins[0].start) / bins.length;
  // The first and last bins may reach beyond the corpus. Their heights go by the part inside it.
  const covered = bins.map((bin) => Math.min(bin.end, end) - Math.max(bin.start, start));
  const binOf = index.bins();
  const perBin = index.mixtures().perGroup(bins.length, (document) => binOf[document]);
  const totals = bins.map((_, bin) => sum(perBin.map((counts) => counts[bin])));

  const trends = perBin.map((counts, topic): Trend => {
    const beta = index.model.curves[topic];
    const total = sum(counts) || 1;
    return {
      beta,
      mean: formatTime(axis, meanTime(axis, beta)),
      curve: curvePoints(axis, beta).map(({ x, y }) => ({ x, y: brief(y * binLength) })),
      observed: counts.map((tokens, bin) => ({ tokens, height: (tokens / total) * (binLength / covered[bin]) })),
      peak: peakOf(counts, totals),
      rise: riseOf(counts, totals),
      misfit: isMisfit(
        counts,
        bins.map((bin) => Math.min(1, (bin.end - start) / (end - start))),
        beta,
      ),
    };
  });
  return { timeline: { ...frame, bins: bins.map((bin, at) => ({ ...bin, tokens: totals[at] })) }, trends };
}

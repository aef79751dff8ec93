// What `inspect`, `fit` and `show` report. Scripts rely on these keys: add to them, but rename none.

import { divide } from '../analysis/calendar';
import { sum } from '../analysis/sums';
import { timeAxisOf, type TimeAxis } from '../analysis/time-axis';
import { documentsPerInterval, meanTime } from '../analysis/trends';
import { formatPeriod } from '../corpus/dates/period';
import { readCuration } from '../store/curation';
import type { PreparedCorpus, Run } from '../store/run';
import { qualityOf } from './explorer/quality';
import { RunIndex } from './explorer/run-index';

const TOP_SOURCES = 5;
const MAX_PERIODS = 30;

export type CorpusSummary = ReturnType<typeof summariseCorpus>;
export type RunSummary = ReturnType<typeof summariseRun>;

export type CorpusSize = ReturnType<typeof sizeOf>;

export function sizeOf(corpus: PreparedCorpus, axis = timeAxisOf(corpus)) {
  return {
    records: corpus.records,
    documents: corpus.documents.files.length,
    emptyDocuments: corpus.emptyDocuments,
    droppedDuplicates: corpus.reading.duplicates.leftOut,
    tokens: corpus.tokens.words.length,
    vocabulary: corpus.tokens.vocabulary.length,
    firstDate: axis ? formatPeriod(axis.first, 'first') : null,
    lastDate: axis ? formatPeriod(axis.last, 'last') : null,
  };
}

export function summariseCorpus(corpus: PreparedCorpus) {
  const axis = timeAxisOf(corpus);
  return {
    ...sizeOf(corpus, axis),
    undatedDocuments: corpus.documents.dates.filter((date) => date < 0).length,
    periods: axis ? periodsOf(corpus, axis) : [],
    facets: corpus.facets.map(({ name, values }) => ({ name, values: values.length })),
    ...corpus.reading,
    problems: corpus.problems,
  };
}

function periodsOf(corpus: PreparedCorpus, axis: TimeAxis) {
  const { intervals } = divide(axis, MAX_PERIODS);
  return documentsPerInterval(corpus, intervals).map((documents, at) => ({ period: intervals[at].label, documents }));
}

/** Topics are as the user has labelled and merged them. */
export function summariseRun(run: Run, index = new RunIndex(run, readCuration(run))) {
  const { corpus, settings, fit } = run;
  const { tokens, documents } = corpus;
  const { axis, model, topics } = index;
  const wordIds = index.leadingWordIds();
  const sources = index.mixtures().topDocuments(TOP_SOURCES);
  const quality = qualityOf(index);
  return {
    corpus: summariseCorpus(corpus),
    model: settings.model,
    timeWeight: model.timeWeight,
    window: model.recency
      ? { length: model.recency.window, unit: model.recency.unit, documentsOutside: model.recency.outside }
      : null,
    seed: settings.seed,
    sweeps: fit.sweeps,
    seconds: fit.seconds,
    notes: fit.notes,
    holdout: settings.holdout,
    heldOutDocuments: sum(run.heldOut ?? []),
    metrics: quality.measures,
    likelihoods: fit.likelihoods,
    topics: topics.map((topic, place) => ({
      id: topic + 1,
      label: index.curation[topic + 1]?.label ?? null,
      hidden: index.curation[topic + 1]?.hidden ?? false,
      words: wordIds[topic].map((word) => tokens.vocabulary[word]),
      share: index.shareOf(topic),
      heat: model.recency?.heat[topic] ?? null,
      alpha: sum(model.alpha.filter((_, other) => index.survivors[other] === topic)),
      metrics: quality.topics[place].measures,
      nearest: quality.topics[place].nearest,
      flaw: index.judged().flaws[topic],
      meanYear: axis ? meanTime(axis, model.curves[topic]) : null,
      beta: model.curves[topic],
      sources: sources[topic].map((document) => ({
        file: corpus.files[documents.files[document]].path,
        line: documents.lines[document],
        column: documents.columns[document],
      })),
    })),
  };
}

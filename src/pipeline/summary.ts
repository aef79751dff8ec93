// What `inspect`, `fit` and `show` report. Scripts rely on these keys: add to them, but rename none.

import { divide } from '../analysis/calendar';
import { TOP_WORDS, distinctWords, meanNpmi } from '../analysis/quality';
import { timeAxisOf, type TimeAxis } from '../analysis/time-axis';
import { topDocuments } from '../analysis/top-documents';
import { topicWords } from '../analysis/topic-words';
import { documentsPerInterval, meanTime } from '../analysis/trends';
import { formatPeriod } from '../corpus/dates/period';
import type { PreparedCorpus, Run } from '../store/run';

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

export function summariseRun({ corpus, model, settings, fit }: Run) {
  const { tokens, documents } = corpus;
  const axis = timeAxisOf(corpus);
  const words = topicWords(tokens, model, TOP_WORDS);
  const wordIds = words.map(({ top }) => top.map(({ word }) => word));
  const sources = topDocuments(tokens, model, TOP_SOURCES);
  return {
    corpus: summariseCorpus(corpus),
    model: settings.model,
    timeWeight: model.timeWeight,
    seed: settings.seed,
    sweeps: fit.sweeps,
    seconds: fit.seconds,
    notes: fit.notes,
    metrics: {
      npmi: meanNpmi(tokens, wordIds),
      distinctWords: distinctWords(wordIds),
      logLikelihood: fit.logLikelihood,
    },
    topics: model.curves.map((curve, topic) => ({
      id: topic + 1,
      words: wordIds[topic].map((word) => tokens.vocabulary[word]),
      share: words[topic].total / tokens.words.length,
      meanYear: axis ? meanTime(axis, curve) : null,
      beta: curve,
      sources: sources[topic].map((document) => ({
        file: corpus.files[documents.files[document]].path,
        line: documents.lines[document],
        column: documents.columns[document],
      })),
    })),
  };
}

// The corpus's stretch of time, and the (0, 1) scale on which the models see it.

import { middleOf, type Period } from '../corpus/dates/period';
import type { TokenCorpus } from '../models/types';
import type { PreparedCorpus } from '../store/run';

export interface TimeAxis {
  first: Period;
  last: Period;
  /** The length of a document's period, but for the vaguest fifth. Finer bins would pile years up at midsummer. */
  resolution: number;
}

export function timeAxisOf({ dates, documents }: PreparedCorpus): TimeAxis | undefined {
  if (dates.length === 0) return undefined;
  const lengths = Float64Array.from(
    documents.dates.filter((date) => date >= 0),
    (date) => dates[date].end - dates[date].start,
  ).sort();
  return {
    first: dates[0],
    last: dates.reduce((latest, date) => (date.end >= latest.end ? date : latest)),
    resolution: lengths[Math.floor(0.8 * (lengths.length - 1))] ?? dates[0].end - dates[0].start,
  };
}

/** The time at t on the models' scale. */
export function timeAt({ first, last }: TimeAxis, t: number): number {
  return first.start + t * (last.end - first.start);
}

/** A date stands at the middle of its period, so no time is ever 0 or 1, where a Beta density is 0 or infinite. */
export function toTokenCorpus(corpus: PreparedCorpus): TokenCorpus {
  const { vocabulary, words, documentStarts } = corpus.tokens;
  const axis = timeAxisOf(corpus);
  const start = axis?.first.start ?? 0;
  const length = axis ? axis.last.end - start : 1;
  const scale = (date: Period) => Math.min(Math.max((middleOf(date) - start) / length, 1e-12), 1 - 1e-12);
  return {
    vocabularySize: vocabulary.length,
    words,
    documentStarts,
    records: corpus.documents.records,
    times: Float64Array.from(corpus.documents.dates, (date) => (date < 0 ? NaN : scale(corpus.dates[date]))),
    timeResolution: (axis?.resolution ?? 1) / length,
  };
}

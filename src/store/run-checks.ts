// What a run must be like for the rest of the program to rely on it. A checksum shows only that a file is as it was
// written, and a run may have been written by anything.

import type * as z from 'zod';
import type { Tokens } from '../text/tokens';
import type { Documents, PreparedCorpus, Run } from './run';
import { corpusSchema, runSchema } from './run-schema';

/** The years that a Date can hold. */
const MAX_YEAR = 270_000;

/** Whether each field agrees with the others. */
type Rules = Record<string, boolean>;

/** The name of a field that is wrong, if any is. */
export function flawInCorpus(corpus: PreparedCorpus): string | undefined {
  return flawInTypes(corpusSchema, corpus) ?? brokenRule(corpusRules(corpus));
}

/** The corpus is checked apart, since the runs of a sweep share one. */
export function flawInRun(run: Omit<Run, 'corpus'>, corpus: PreparedCorpus): string | undefined {
  return flawInTypes(runSchema, run) ?? brokenRule(modelRules(run, corpus));
}

const flawInTypes = (schema: z.ZodType, value: unknown) => schema.safeParse(value).error?.issues[0].path.join('.');
const brokenRule = (rules: Rules) => Object.keys(rules).find((field) => !rules[field]);

function corpusRules({ files, dates, documents, facets, tokens, records }: PreparedCorpus): Rules {
  const { words, vocabulary, offsets, lengths, documentStarts } = tokens;
  const { lines, columns, fingerprints, firstParts, parts } = documents;
  const size = documents.files.length;
  const arePartsWhole = divides(firstParts, parts.starts.length, size) && parts.ends.length === parts.starts.length;
  const areDocumentsWhole = divides(documentStarts, words.length, size);
  const isCalendar = dates[0]?.precision !== 'number';
  return {
    tokens: words.length > 0 && offsets.length === words.length && lengths.length === words.length,
    'tokens.words': areWithin(words, 0, vocabulary.length),
    'tokens.documentStarts': areDocumentsWhole,
    documents: [documents.records, documents.dates, lines, columns, fingerprints].every(
      ({ length }) => length === size,
    ),
    'documents.files': areWithin(documents.files, 0, files.length) && ascends(documents.files, 0),
    'documents.records': areWithin(documents.records, 0, records),
    'documents.dates': areWithin(documents.dates, -1, dates.length),
    'documents.parts': arePartsWhole,
    'tokens.offsets': arePartsWhole && areDocumentsWhole && lieInTheirParts(tokens, documents),
    facets: facets.every(({ values, codes }) => codes.length === records && areWithin(codes, -1, values.length)),
    dates: dates.every(
      ({ start, end, precision }, at) =>
        start <= end &&
        start >= (dates[at - 1]?.start ?? start) &&
        (precision !== 'number') === isCalendar &&
        (!isCalendar || (start > -MAX_YEAR && end < MAX_YEAR)),
    ),
  };
}

function modelRules({ settings, model, heldOut, fit }: Omit<Run, 'corpus'>, corpus: PreparedCorpus): Rules {
  const { alpha, curves, background, wordWeights, meanCounts, wordScales, embedding, recency } = model;
  const [topics, words] = [settings.topics, corpus.tokens.vocabulary.length];
  return {
    'model.topics': model.topics.length === corpus.tokens.words.length && areWithin(model.topics, 0, topics),
    'model.alpha': alpha.length === topics,
    'model.curves': curves.length === topics,
    'model.background': !background || background.topic < topics,
    'model.wordWeights': !wordWeights || (wordWeights.length === words * topics && areWithin(wordWeights, 0, Infinity)),
    'model.meanCounts':
      !meanCounts ||
      (meanCounts.cells.length === meanCounts.counts.length &&
        areWithin(meanCounts.cells, 0, words * topics) &&
        areWithin(meanCounts.counts, 0, 2 ** 32)),
    'model.wordScales': !wordScales || (wordScales.length === words && areWithin(wordScales, 0, Infinity)),
    'model.embedding':
      !embedding ||
      (embedding.words.length === words * embedding.dimensions &&
        embedding.topics.length === topics * embedding.dimensions),
    'model.recency': !recency || (recency.heat.length === topics && (recency.faded ?? 0) < topics),
    heldOut: !heldOut || (heldOut.length === corpus.documents.files.length && areWithin(heldOut, 0, 2)),
    'fit.changes': !fit.changes || fit.changes.length === topics,
  };
}

/** A document's tokens come part by part. */
function lieInTheirParts({ offsets, documentStarts }: Tokens, { firstParts, parts }: Documents): boolean {
  for (let document = 0, token = 0; document + 1 < documentStarts.length; document++) {
    const endToken = documentStarts[document + 1];
    for (let part = firstParts[document]; part < firstParts[document + 1]; part++) {
      const start = parts.starts[part];
      const end = parts.ends[part];
      while (token < endToken && offsets[token] >= start && offsets[token] < end) token++;
    }
    if (token < endToken) return false;
  }
  return true;
}

function areWithin(values: ArrayLike<number>, least: number, limit: number): boolean {
  for (let at = 0; at < values.length; at++) if (!(values[at] >= least && values[at] < limit)) return false;
  return true;
}

function ascends(values: Uint32Array, leastStep: number): boolean {
  for (let at = 1; at < values.length; at++) if (values[at] - values[at - 1] < leastStep) return false;
  return true;
}

/** Whether `starts` cuts `total` items into so many pieces, none of them empty. */
function divides(starts: Uint32Array, total: number, pieces: number): boolean {
  return starts.length === pieces + 1 && starts[0] === 0 && starts[pieces] === total && ascends(starts, 1);
}

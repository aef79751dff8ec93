// What a run must be like for the rest of the program to rely on it. A checksum shows only that a file is as it was
// written, and a run may have been written by anything. Fields that are not named here are let through.

import * as z from 'zod';
import type { Precision } from '../corpus/dates/period';
import type { Syntax } from '../corpus/types';
import { MODEL_NAMES } from '../models/catalogue';
import type { ModelState } from '../models/types';
import type { Tokens } from '../text/tokens';
import type { Documents, PreparedCorpus, Run } from './run';

/** The years that a Date can hold. */
const MAX_YEAR = 270_000;

const names = <Name extends string>(all: Record<Name, true>) => z.enum(Object.keys(all) as Name[]);
const text = z.string();
const texts = z.custom<string[]>((list) => Array.isArray(list) && list.every((item) => typeof item === 'string'));
const count = z.int().min(0);
const number = z.number();
const positive = z.number().positive();
const u32s = z.instanceof(Uint32Array);
const i32s = z.instanceof(Int32Array);
const keys = z.record(text, z.json());

const place = z.object({ file: text, line: count });
const problems = z.array(place.extend({ message: text }));
const syntax = names<Syntax>({
  plain: true,
  markdown: true,
  html: true,
  pdf: true,
  csv: true,
  json: true,
  xml: true,
  tagged: true,
  bibtex: true,
});
const fileState = z.object({ size: count, modified: number, checksum: count });

const corpusSchema = z.object({
  files: z.array(fileState.extend({ path: text, encoding: text, syntax })),
  otherFiles: texts,
  datingFiles: z.record(text, fileState),
  wording: z.object({
    phrases: texts,
    pairs: z.array(z.array(z.tuple([text, text, number]))),
    lemmas: z.array(z.tuple([text, text])).nullable(),
  }),
  dates: z.array(
    z.object({
      start: number,
      end: number,
      precision: names<Precision>({ year: true, month: true, day: true, second: true, number: true }),
    }),
  ),
  documents: z.object({
    files: u32s,
    records: u32s,
    firstParts: u32s,
    parts: z.object({ starts: u32s, ends: u32s }),
    lines: u32s,
    columns: u32s,
    fingerprints: u32s,
    dates: i32s,
  }),
  facets: z.array(z.object({ name: text, values: texts, codes: i32s })),
  tokens: z.object({
    vocabulary: texts,
    words: u32s,
    offsets: u32s,
    lengths: z.instanceof(Uint8Array),
    documentStarts: u32s,
  }),
  records: z.uint32(),
  emptyDocuments: count,
  problems,
  reading: z.object({
    columns: z.array(z.object({ file: text, files: count, records: count, text: texts, date: texts, unused: texts })),
    languages: texts,
    builtIn: texts,
    stopwords: texts,
    keptWords: texts,
    inputHash: text,
    ubiquitous: texts,
    frequentWords: z.array(z.object({ word: text, tokens: count, documents: count })),
    ignored: problems,
    duplicates: z.object({ count, dropped: z.boolean(), examples: z.array(place.extend({ of: place })) }),
  }),
});

/** A new field of `ModelState` gets its type here, and its size in `modelRules`. */
const modelSchema = z.object({
  topics: z.instanceof(Uint16Array),
  alpha: z.array(positive),
  curves: z.array(z.tuple([positive, positive])),
  timeWeight: number,
  background: z.object({ topic: count, favour: number }).nullable(),
  wordWeights: z.instanceof(Float32Array).optional(),
  meanCounts: z.object({ cells: u32s, counts: z.instanceof(Float32Array) }).optional(),
  wordScales: z.instanceof(Float32Array).optional(),
  embedding: z
    .object({
      dimensions: count,
      words: z.instanceof(Int8Array),
      topics: z.instanceof(Int8Array),
      distinctness: number,
      sharpness: number,
    })
    .optional(),
  recency: z
    .object({
      unit: text,
      window: number,
      outside: count,
      curve: z.array(z.object({ age: number, weight: number })),
      heat: z.array(number),
      faded: count.nullable(),
    })
    .optional(),
}) satisfies z.ZodType<ModelState>;

const runSchema = z.object({
  root: text,
  request: z.object({ recipeFile: text.min(1), recipe: keys, overrides: keys }),
  settings: z.object({
    model: z.enum(MODEL_NAMES),
    topics: z.int().min(1),
    seed: count,
    holdout: z.number().min(0).max(1),
    own: keys,
  }),
  heldOut: z.instanceof(Uint8Array).nullable(),
  model: modelSchema,
  fit: z.object({
    productVersion: text,
    finished: text,
    sweeps: count,
    seconds: z.object({ read: number, sample: number, total: number }),
    likelihoods: z.array(z.object({ sweep: count, value: number })).min(1),
    heldOutMeasures: z.record(
      z.enum(['perplexity', 'dateErrorYears', 'inferredDateErrorYears', 'medianDateErrorYears']),
      number.nullable(),
    ),
    earlier: text.nullable(),
    lineage: text,
    history: z
      .array(
        z.object({
          finished: text,
          afresh: z.boolean(),
          sweeps: count,
          dropped: texts,
          restored: texts,
          records: number,
        }),
      )
      .min(1),
    changes: z.array(z.object({ similarity: number, gained: texts, lost: texts })).nullable(),
    notes: texts,
  }),
}) satisfies z.ZodType<Omit<Run, 'corpus'>>;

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

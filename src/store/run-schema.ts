// The type of each field of a saved run. Fields that are not named here are let through.

import * as z from 'zod';
import type { Precision } from '../corpus/dates/period';
import type { Syntax } from '../corpus/types';
import { MODEL_NAMES } from '../models/catalogue';
import type { ModelState } from '../models/types';
import type { Run } from './run';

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

export const corpusSchema = z.object({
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
    duplicates: z.object({
      count,
      leftOut: count,
      examples: z.array(place.extend({ of: place })),
    }),
  }),
});

/** A new field of `ModelState` gets its type here, and its size in run-checks.ts. */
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

export const runSchema = z.object({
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

// topics.json. This one definition gives the type, the checks and the editor's schema.

import { z } from 'zod';
import { MAX_TOPICS } from '../models/kernel/sizes';

export const recipeSchema = z
  .strictObject({
    $schema: z.string(),
    sources: z
      .array(z.string())
      .min(1)
      .describe('The files and folders to read, relative to this file. By default, its whole folder.'),
    stopwords: z
      .string()
      .min(1)
      .describe('Your stopword file, relative to this file. By default allstopwords if it exists, else stopwords.txt.'),
    minDocuments: z
      .int()
      .min(1)
      .describe('Words in fewer documents are dropped. By default 3, or 1 in a corpus of under 1,000 documents.'),
    dateOrder: z
      .enum(['day-first', 'month-first'])
      .describe('How to read 03/04/2021. Needed only when no date in the corpus settles it.'),
    model: z
      .enum(['tot', 'lda'])
      .describe('"tot", the default, lets dates shape the topics. "lda" draws its time curves afterwards.'),
    topics: z.int().min(1).max(MAX_TOPICS).describe('The number of topics. By default it grows with the corpus.'),
    timeWeight: z
      .union([z.literal('auto'), z.number().min(0).max(10)], 'Expected "auto" or a number from 0 to 10')
      .describe('How much dates count: 0 is LDA, 1 the published model. "auto" takes as much as the topics bear.'),
    sweeps: z.int().min(1).describe('Sample exactly this many sweeps. By default the fit stops when it has converged.'),
    seed: z
      .int()
      .min(0)
      .max(2 ** 32 - 1)
      .describe('The same seed gives the same model. By default 1.'),
    threads: z.int().min(1).max(64).describe('By default one per core, up to 8. It never changes the model.'),
  })
  .partial();

export type Recipe = z.infer<typeof recipeSchema>;

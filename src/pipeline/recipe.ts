// topics.json. This one definition gives the type, the checks and the editor's schema.

import { encodingExists } from 'iconv-lite';
import leven from 'leven';
import * as z from 'zod';
import { MODELS, MODEL_KEYS, MODEL_NAMES } from '../models/catalogue';
import { MAX_TOPICS } from '../models/kernel/sizes';
import { LANGUAGES } from '../text/stopwords/lists';

const columns = (least: number) => {
  const list = z.array(z.string()).min(least);
  return z.union([list, z.array(list).min(1)], 'Expected a list of column names, such as ["title", "abstract"]');
};
const HOLDOUT_HINT = 'Expected a share from 0 to 0.9, such as 0.1 for a tenth';
const SEVERAL_TABLES =
  'For tables of several kinds, give a list of lists: each table takes the first that it has in full.';

export const recipeSchema = z
  .strictObject({
    $schema: z.string(),
    sources: z
      .array(z.string())
      .min(1)
      .describe('The files and folders to read, relative to this file. By default, its whole folder.'),
    exclude: z.array(z.string().min(1)).describe('Files and folders to leave out, relative to this file.'),
    encoding: z
      .string()
      .refine((name) => encodingExists(name), 'Expected an encoding such as "utf-8", "windows-1252" or "gb18030"')
      .describe('The encoding of the text files. By default it is detected for each.')
      .meta({ examples: ['utf-8', 'utf-16le', 'windows-1252', 'gb18030', 'big5', 'shift_jis'] }),
    textColumns: columns(1).describe(`The columns or fields that hold the text, such as "user.bio". ${SEVERAL_TABLES}`),
    dateColumns: columns(0).describe(
      `The column that holds the date, then any that refine it, such as a month. [] means none. ${SEVERAL_TABLES}`,
    ),
    facetColumns: columns(0).describe(
      `The columns to keep as facets. By default, short ones whose values repeat. ${SEVERAL_TABLES}`,
    ),
    dateOrder: z
      .enum(['day-first', 'month-first'])
      .describe('How to read 03/04/2021. Needed only when no date in the corpus settles it.'),
    twoDigitYearsFrom: z
      .int()
      .min(1000)
      .max(2000)
      .describe('The earliest year that a date like 3/4/21 can mean. With 1950, 21 is 2021 and 98 is 1998.'),
    duplicates: z
      .enum(['keep', 'drop'])
      .describe(
        'Keep or drop all records that repeat a text. By default, those go that repeat the text and date of one in another file of their folder.',
      ),
    languages: z
      .array(z.enum(LANGUAGES))
      .describe('Whose built-in stopwords to drop. [] means none. By default, each document shows its language.'),
    stopwords: z
      .string()
      .min(1)
      .describe('Your stopword file, relative to this file. By default allstopwords if it exists, else stopwords.txt.'),
    dictionary: z
      .string()
      .min(1)
      .describe('A file of Chinese words and of phrases to keep whole, one on each line. By default userdict.txt.'),
    phrases: z.array(z.string()).describe('Phrases to keep whole, such as "machine translation" or "深度学习".'),
    learnPhrases: z.boolean().describe('Also join the words that this corpus often has together. By default false.'),
    lemmatise: z
      .boolean()
      .describe('Count English words by their dictionary form, so that "laws" is "law". By default false.'),
    minDocuments: z
      .int()
      .min(1)
      .describe('Words in fewer documents are dropped. By default 3, or 1 in a corpus of under 1,000 documents.'),
    maxDocumentShare: z
      .number()
      .gt(0)
      .max(1)
      .describe('Words in a larger share of the documents are dropped. By default 0.6, or 1 under 100 documents.'),
    model: z
      .enum(MODEL_NAMES)
      .describe(['By default "tot".', ...MODEL_NAMES.map((name) => `"${name}": ${MODELS[name].purpose}`)].join('\n')),
    topics: z.int().min(1).max(MAX_TOPICS).describe('The number of topics. By default it grows with the corpus.'),
    ...MODEL_KEYS,
    holdout: z
      .number(HOLDOUT_HINT)
      .min(0, HOLDOUT_HINT)
      .max(0.9, HOLDOUT_HINT)
      .describe('The share of the records to test the model on, and not learn from, such as 0.1. By default 0.'),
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

/** By the share of the letters that differ, since short keys are few edits from anything. */
export function nearestKey(typed: string): string {
  const plain = (key: string) => key.slice(0, 100).toLowerCase().replace(/[-_ ]/g, '');
  const distance = (key: string) => {
    const [a, b] = [plain(key), plain(typed)];
    return leven(a, b) / Math.max(a.length, b.length);
  };
  return Object.keys(recipeSchema.shape).sort((a, b) => distance(a) - distance(b))[0];
}

export const isPathKey = (key: string) => ['stopwords', 'dictionary'].includes(key) || key.endsWith('File');

/** The user's lists and the models' files, which are no documents. */
export function pathsIn(recipe: Recipe): string[] {
  return Object.entries(recipe).flatMap(([key, value]) => (isPathKey(key) ? (value as string) : []));
}

// What a methods section needs to say about a run.

import { sum } from '../../analysis/sums';
import { MODELS } from '../../models/catalogue';
import { counted, formatMoment, givenPercent } from '../../protocol/format';
import type { Finding } from '../../protocol/views';
import type { FitStep, PreparedCorpus, Run } from '../../store/run';
import { corpusFacts } from '../facts';
import { findingsOf } from '../inspect';
import { summariseCorpus } from '../summary';

const WORDS_NAMED = 8;
const DICTIONARY_ENTRIES_NAMED = 200;

export function methodsOf({ corpus, settings, model, fit, request }: Run): Finding[] {
  const summary = summariseCorpus(corpus);
  const { stopwords, keptWords, inputHash, duplicates } = corpus.reading;
  const { phrases } = corpus.wording;
  const recipe = { ...request.recipe, ...request.overrides };
  const findings: Record<string, string[]> = {
    Model: [...MODELS[settings.model].describe(model, settings.own).method, counted(settings.topics, 'topic')],
    'Held out': settings.holdout > 0 ? [`${givenPercent(settings.holdout)} of the records, evenly through time`] : [],
    Seed: [String(settings.seed)],
    Software: [`Topics over Time ${fit.productVersion}`],
    Corpus: [corpusFacts(summary).join('; ')],
    'Input hash': [inputHash],
    ...Object.fromEntries(findingsOf(summary).map(({ heading, lines }) => [heading, lines])),
    Dates: sourcesOfDates(corpus),
    Duplicates:
      duplicates.count > 0
        ? [`${counted(duplicates.count, 'record')} with the text of another, of which ${duplicates.leftOut} left out`]
        : [],
    'Word cutting': hasChinese(corpus)
      ? ['Chinese by jieba, in simplified characters, with its HMM for unknown words']
      : [],
    'Your dictionary': [list(phrases, DICTIONARY_ENTRIES_NAMED)],
    'Your stopwords': [stopwords.join(', ')],
    'Taken back': [keptWords.join(', ')],
    Recipe: Object.keys(recipe).length > 0 ? [JSON.stringify(recipe)] : ['All defaults'],
    History: fit.history.map((step) => `${formatMoment(step.finished)}: ${describeStep(step)}`),
  };
  return Object.entries(findings).flatMap(([heading, lines]) => (lines[0] ? { heading, lines } : []));
}

/** Those other than the tables' own columns. */
function sourcesOfDates({ documents, datingFiles, reading }: PreparedCorpus): string[] {
  const dated = new Set(documents.files.filter((_, document) => documents.dates[document] >= 0));
  const byColumns = sum(reading.columns.map(({ date, files }) => (date.length > 0 ? files : 0)));
  if (dated.size <= byColumns) return [];
  const lists = Object.keys(datingFiles);
  if (lists.length > 0) return [`From ${list(lists)}, and for any file not dated there, from its name or folder`];
  return [`From the names of the files or their folders${byColumns > 0 ? ', for files with no date column' : ''}`];
}

/** Japanese has these characters too, and is not cut by jieba. */
function hasChinese({ tokens, reading }: PreparedCorpus): boolean {
  const has = (script: RegExp) => tokens.vocabulary.some((word) => script.test(word));
  return has(/\p{sc=Han}/u) && (reading.languages.includes('Chinese') || !has(/[ぁ-ヺ]/));
}

function list(words: string[], named = WORDS_NAMED): string {
  return words.slice(0, named).join(', ') + (words.length > named ? ` and ${words.length - named} more` : '');
}

export function describeStep({ afresh, sweeps, dropped, restored, records }: FitStep): string {
  return [
    `${afresh ? 'Fitted afresh' : 'Refitted'} in ${counted(sweeps, 'sweep')}`,
    dropped.length > 0 && `without ${list(dropped)}`,
    restored.length > 0 && `with ${list(restored)} back`,
    records !== 0 && `with ${counted(Math.abs(records), records > 0 ? 'more record' : 'fewer record')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

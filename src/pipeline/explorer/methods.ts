// What a methods section needs to say about a run.

import { MODELS } from '../../models/catalogue';
import { counted, formatMoment, givenPercent } from '../../protocol/format';
import type { Finding } from '../../protocol/views';
import type { FitStep, Run } from '../../store/run';
import { corpusFacts } from '../facts';
import { findingsOf } from '../inspect';
import { summariseCorpus } from '../summary';

const WORDS_NAMED = 8;

export function methodsOf({ corpus, settings, model, fit, request }: Run): Finding[] {
  const summary = summariseCorpus(corpus);
  const { stopwords, keptWords, inputHash } = corpus.reading;
  const recipe = { ...request.recipe, ...request.overrides };
  const findings: Record<string, string[]> = {
    Model: [...MODELS[settings.model].describe(model, settings.own).method, counted(settings.topics, 'topic')],
    'Held out': settings.holdout > 0 ? [`${givenPercent(settings.holdout)} of the records, evenly through time`] : [],
    Seed: [String(settings.seed)],
    Software: [`Topics over Time ${fit.productVersion}`],
    Corpus: [corpusFacts(summary).join('; ')],
    'Input hash': [inputHash],
    ...Object.fromEntries(findingsOf(summary).map(({ heading, lines }) => [heading, lines])),
    'Your stopwords': [stopwords.join(', ')],
    'Taken back': [keptWords.join(', ')],
    Recipe: Object.keys(recipe).length > 0 ? [JSON.stringify(recipe)] : ['All defaults'],
    History: fit.history.map((step) => `${formatMoment(step.finished)}: ${describeStep(step)}`),
  };
  return Object.entries(findings).flatMap(([heading, lines]) => (lines[0] ? { heading, lines } : []));
}

export function describeStep({ afresh, sweeps, dropped, restored, records }: FitStep): string {
  const list = (words: string[]) =>
    words.slice(0, WORDS_NAMED).join(', ') +
    (words.length > WORDS_NAMED ? ` and ${words.length - WORDS_NAMED} more` : '');
  return [
    `${afresh ? 'Fitted afresh' : 'Refitted'} in ${counted(sweeps, 'sweep')}`,
    dropped.length > 0 && `without ${list(dropped)}`,
    restored.length > 0 && `with ${list(restored)} back`,
    records !== 0 && `with ${counted(Math.abs(records), records > 0 ? 'more record' : 'fewer record')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

// What a methods section needs to say about a run.

import { BETA } from '../../models/types';
import { percent } from '../../protocol/format';
import type { Finding } from '../../protocol/views';
import type { FitStep, Run } from '../../store/run';
import { corpusFacts, counted } from '../facts';
import { findingsOf } from '../inspect';
import { summariseCorpus } from '../summary';

const WORDS_NAMED = 8;

export function methodsOf({ corpus, settings, model, fit, request }: Run): Finding[] {
  const summary = summariseCorpus(corpus);
  const { stopwords, keptWords, inputHash } = corpus.reading;
  const name =
    settings.model === 'lda' ? 'LDA (Blei, Ng and Jordan 2003)' : 'Topics over Time (Wang and McCallum 2006)';
  const weight =
    settings.model === 'lda'
      ? ''
      : `; time weight ${model.timeWeight.toFixed(3)}${settings.timeWeight === 'auto' ? ' (auto)' : ''}`;
  const alphaSum = model.alpha.reduce((a, b) => a + b);
  const recipe = { ...request.recipe, ...request.overrides };
  const findings: Record<string, string[]> = {
    Model: [
      `${name}, by collapsed Gibbs sampling`,
      `${counted(settings.topics, 'topic')}; β ${BETA}; α learned, summing to ${alphaSum.toFixed(3)}${weight}`,
      ...(model.background ? [`Topic ${model.background.topic + 1} is a background for common words`] : []),
    ],
    'Held out': settings.holdout > 0 ? [`${percent(settings.holdout, 0)} of the records, evenly through time`] : [],
    Seed: [String(settings.seed)],
    Software: [`Topics over Time ${fit.productVersion}`],
    Corpus: [corpusFacts(summary).join('; ')],
    'Input hash': [inputHash],
    ...Object.fromEntries(findingsOf(summary).map(({ heading, lines }) => [heading, lines])),
    'Your stopwords': [stopwords.join(', ')],
    'Taken back': [keptWords.join(', ')],
    Recipe: Object.keys(recipe).length > 0 ? [JSON.stringify(recipe)] : ['All defaults'],
    History: fit.history.map((step) => `${step.finished.slice(0, 16).replace('T', ' ')} UTC: ${describeStep(step)}`),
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

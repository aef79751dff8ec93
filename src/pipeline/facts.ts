// Short phrases about a corpus, for the views and the command line alike.

import { basename } from 'node:path';
import type { Problem } from '../corpus/types';
import { MODELS } from '../models/catalogue';
import { counted, whole } from '../protocol/format';
import type { ColumnUse, Run } from '../store/run';
import type { CorpusSize } from './summary';

export function titleOf(root: string, { files }: Run['corpus']): string {
  return basename(files.length === 1 ? files[0].path : root);
}

export function modelFact({ settings, model }: Pick<Run, 'settings' | 'model'>): string {
  const { brief } = MODELS[settings.model].describe(model, settings.own);
  return [MODELS[settings.model].name, brief].filter(Boolean).join(', ');
}

export function corpusFacts({
  records,
  documents,
  emptyDocuments,
  droppedDuplicates,
  tokens,
  vocabulary,
  firstDate,
  lastDate,
}: CorpusSize): string[] {
  const less = droppedDuplicates > 0 ? ` (less ${counted(droppedDuplicates, 'duplicate')})` : '';
  return [
    firstDate === lastDate ? (firstDate ?? 'undated') : `${firstDate} to ${lastDate}`,
    `${counted(records, 'record')}${less}${documents === records - droppedDuplicates ? '' : ` in ${counted(documents, 'passage')}`}`,
    ...(emptyDocuments > 0 ? [`${counted(emptyDocuments, 'passage')} left with no words`] : []),
    `${counted(tokens, 'word')}, ${whole(vocabulary)} different`,
  ];
}

export function columnFacts({ text, date, unused }: ColumnUse): string[] {
  const left = unused.length > 0 ? ` (not from ${unused.slice(0, 5).join(', ')})` : '';
  return [`text from ${text.join(' and ')}${left}`, ...(date.length > 0 ? [`dates from ${date.join(' and ')}`] : [])];
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

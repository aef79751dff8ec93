// Inspecting: what would be read, without fitting.

import { timeAxisOf } from '../analysis/time-axis';
import { documentsPerInterval } from '../analysis/trends';
import { counted } from '../protocol/format';
import type { Inspection } from '../protocol/views';
import type { PreparedCorpus } from '../store/run';
import { timeFrameOf } from './explorer/time-frame';
import { columnFacts, corpusFacts, titleOf } from './facts';
import type { FitRequest } from './fit';
import { ProgressReporter } from './progress';
import type { Project } from './project';
import { describeDuplicates } from './reading/duplicates';
import { prepareAsking } from './reading/questions';
import { summariseCorpus, type CorpusSummary } from './summary';

export async function inspect(project: Project, request: FitRequest = {}): Promise<PreparedCorpus> {
  const reporter = new ProgressReporter(request);
  return (await prepareAsking(project, request.ask, (fraction) => reporter.reading(fraction))).corpus;
}

/** What reading decided, as headings and their lines. */
export function findingsOf({ columns, facets, languages, ubiquitous, undatedDocuments, firstDate }: CorpusSummary) {
  const findings = {
    Columns: columns.map((use) => {
      const others = use.files > 1 ? ` and ${counted(use.files - 1, 'other file')}` : '';
      return `${use.file}${others}: ${columnFacts(use).join('; ')}`;
    }),
    Facets: [facets.map(({ name, values }) => `${name} (${counted(values, 'value')})`).join(', ')],
    Undated: firstDate && undatedDocuments > 0 ? [counted(undatedDocuments, 'passage')] : [],
    Stopwords: [languages.join(', ')],
    'Cut as ubiquitous': [ubiquitous.join(', ')],
  };
  return Object.entries(findings)
    .map(([heading, lines]) => ({ heading, lines: lines.filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0);
}

export function inspectionOf(root: string, corpus: PreparedCorpus): Inspection {
  const summary = summariseCorpus(corpus);
  const axis = corpus.dates.length > 1 ? timeAxisOf(corpus) : undefined;
  const frame = axis && timeFrameOf(corpus, axis);
  const { count, examples } = summary.duplicates;
  return {
    title: titleOf(root, corpus),
    facts: corpusFacts(summary),
    findings: findingsOf(summary),
    periods: frame ? { ...frame, documents: documentsPerInterval(corpus, frame.bins) } : null,
    words: summary.frequentWords.map(({ word, tokens, documents }) => ({
      word,
      tokens,
      share: documents / summary.documents,
    })),
    lists: [
      { heading: 'Problems', count: summary.problems.length, entries: summary.problems },
      {
        heading: 'Duplicates',
        count,
        note: describeDuplicates(corpus, 0).join(' '),
        entries: examples.map(({ of, ...place }) => ({ ...place, message: `The same text as ${of.file}:${of.line}.` })),
      },
      { heading: 'Not documents', count: summary.ignored.length, entries: summary.ignored },
    ].filter((list) => list.count > 0),
  };
}

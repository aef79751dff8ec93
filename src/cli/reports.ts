// What the commands print for people.

import { corpusFacts, describeProblem } from '../pipeline/facts';
import { findingsOf } from '../pipeline/inspect';
import type { CorpusSummary, RunSummary } from '../pipeline/summary';
import { describeWindow, percent } from '../protocol/format';
import { meanOfCurve } from '../protocol/topic-style';
import type { Overview, TopicView } from '../protocol/views';

const PROBLEMS_IN_RUN_REPORT = 5;
const DUPLICATES_SHOWN = 5;
const BAR_WIDTH = 40;

export function corpusReport(summary: CorpusSummary): string[] {
  const { periods, frequentWords, duplicates, ignored, problems } = summary;
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  const most = Math.max(1, ...periods.map(({ documents }) => documents));
  const labelWidth = Math.max(...periods.map(({ period }) => period.length));
  const bars = periods.map(({ period, documents }) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * documents) / most));
    return `${period.padEnd(labelWidth)}  ${String(documents).padStart(String(most).length)} ${bar}`;
  });
  const words = frequentWords.map(({ word, tokens }) => `${word} ${tokens}`);
  const copies = duplicates.examples
    .slice(0, DUPLICATES_SHOWN)
    .map(({ file, line, of }) => `${file}:${line} has the same text as ${of.file}:${of.line}`);
  return [
    ...corpusFacts(summary),
    ...findingsOf(summary).flatMap(({ heading, lines }) => lines.map((line) => `${heading}: ${line}`)),
    ...section('Passages per period', bars),
    ...section('Most frequent words', words.length > 0 ? [words.join(', ')] : []),
    ...section(`Duplicates: ${duplicates.count}, of which ${duplicates.leftOut} left out`, copies),
    ...section('Not documents', ignored.map(describeProblem)),
    ...section(`Problems: ${problems.length}`, problems.map(describeProblem)),
  ];
}

export function runReport(
  path: string,
  overview: Overview,
  { sweeps, seconds }: RunSummary,
  quality: string[],
): string[] {
  const { recency } = overview;
  const orderOf = ({ heat, trend, share }: TopicView) => (heat !== null ? -heat : trend ? meanOfCurve(trend) : -share);
  const topics = overview.topics.filter(({ hidden }) => !hidden).sort((a, b) => orderOf(a) - orderOf(b));
  const dateWidth = Math.max(...overview.topics.map(({ trend }) => trend?.mean.length ?? 0), 'around'.length);
  const row = (id: string, heat: string, share: string, date: string, words: string) =>
    [
      id.padStart(5),
      ...(recency ? [heat.padStart(6)] : []),
      share.padStart(5),
      ...(overview.timeline ? [date.padEnd(dateWidth)] : []),
      words,
    ].join('  ');
  const rows = topics.map(({ id, heat, share, trend, words, label }) =>
    row(
      String(id),
      percent(heat ?? 0),
      percent(share),
      trend?.mean ?? '',
      (label && `${label}: `) +
        words
          .slice(0, 10)
          .map(({ word }) => word)
          .join(' '),
    ),
  );
  const unlisted = overview.problemCount - PROBLEMS_IN_RUN_REPORT;
  return [
    row('topic', 'heat', 'share', 'around', 'words'),
    ...rows,
    '',
    ...quality,
    '',
    overview.facts.join('; '),
    `${sweeps} sweeps in ${seconds.total.toFixed(1)} s`,
    ...(overview.refit ? [`${overview.refit}.`] : []),
    ...(recency ? [describeWindow(recency)] : []),
    ...overview.notes,
    ...overview.problems.slice(0, PROBLEMS_IN_RUN_REPORT),
    ...(unlisted > 0 ? [`Problems not listed here: ${unlisted}. "inspect" lists them all.`] : []),
    `Run: ${path}`,
  ];
}

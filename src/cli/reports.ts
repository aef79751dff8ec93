// What the commands print for people.

import { corpusFacts, describeProblem } from '../pipeline/overview';
import type { CorpusSummary, RunSummary } from '../pipeline/summary';
import type { Overview } from '../protocol/views';

const PROBLEMS_IN_RUN_REPORT = 5;

/** File names and timestamps come from outside, and must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

export function corpusReport(summary: CorpusSummary): string {
  return [...corpusFacts(summary), ...summary.problems.map(describeProblem)].map(printable).join('\n');
}

export function runReport(path: string, overview: Overview, { metrics, sweeps, seconds }: RunSummary): string {
  const dateWidth = Math.max(...overview.topics.map(({ trend }) => trend?.mean.length ?? 0), 'around'.length);
  const row = (id: string, share: string, date: string, words: string) =>
    [id.padStart(5), share.padStart(5), ...(overview.timeline ? [date.padEnd(dateWidth)] : []), words].join('  ');
  const rows = overview.topics.map(({ id, share, trend, words }) =>
    row(
      String(id),
      `${(100 * share).toFixed(1)}%`,
      trend?.mean ?? '',
      words
        .slice(0, 10)
        .map(({ word }) => word)
        .join(' '),
    ),
  );
  const unlisted = overview.problemCount - PROBLEMS_IN_RUN_REPORT;
  return [
    row('topic', 'share', 'around', 'words'),
    ...rows,
    '',
    overview.facts.join('; '),
    `${sweeps} sweeps in ${seconds.total.toFixed(1)} s; coherence (NPMI) ${metrics.npmi.toFixed(3)}; ` +
      `${Math.round(100 * metrics.distinctWords)}% of top words distinct`,
    ...overview.notes,
    ...overview.problems.slice(0, PROBLEMS_IN_RUN_REPORT),
    ...(unlisted > 0 ? [`Problems not listed here: ${unlisted}. "inspect" lists them all.`] : []),
    `Run: ${path}`,
  ]
    .map(printable)
    .join('\n');
}

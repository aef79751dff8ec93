// A run, or a fit under way, as people are shown it.

import { basename } from 'node:path';
import { divide, formatTime } from '../analysis/calendar';
import { timeAxisOf, type TimeAxis } from '../analysis/time-axis';
import { topicWords } from '../analysis/topic-words';
import { curvePoints, meanTime, tokensPerInterval } from '../analysis/trends';
import type { Problem } from '../corpus/types';
import type { Overview, TimeFrame, Timeline, Trend } from '../protocol/views';
import type { ColumnUse, Run } from '../store/run';
import { sizeOf, type CorpusSize } from './summary';

const WORDS_SHOWN = 20;
const PROBLEMS_SHOWN = 50;
const MAX_BINS = 80;

type Shown = Pick<Run, 'root' | 'settings' | 'corpus' | 'model'> & { fit: Pick<Run['fit'], 'notes'> };

export function overviewOf(run: Shown): Overview {
  const { corpus, model, settings } = run;
  const axis = corpus.dates.length > 1 ? timeAxisOf(corpus) : undefined;
  const time = axis && timelineOf(run, axis);
  const topics = topicWords(corpus.tokens, model, WORDS_SHOWN).map(({ total, top }, topic) => ({
    id: topic + 1,
    share: total / corpus.tokens.words.length,
    words: top.map(({ word, count }) => ({ word: corpus.tokens.vocabulary[word], share: count / total })),
    trend: time?.trends[topic] ?? null,
  }));
  const meanOf = ({ beta: [a, b] }: Trend) => a / (a + b);
  topics.sort((x, y) => (x.trend && y.trend ? meanOf(x.trend) - meanOf(y.trend) : y.share - x.share));

  const { columns } = corpus.reading;
  const modelName = settings.model === 'lda' ? 'LDA' : `Topics over Time, time weight ${model.timeWeight.toFixed(2)}`;
  return {
    title: titleOf(run.root, corpus),
    facts: [
      counted(settings.topics, 'topic'),
      ...corpusFacts(sizeOf(corpus, axis)),
      ...(columns.length === 1 ? columnFacts(columns[0]) : []),
      modelName,
    ],
    notes: run.fit.notes,
    problems: corpus.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem),
    problemCount: corpus.problems.length,
    timeline: time?.timeline ?? null,
    topics,
  };
}

export function titleOf(root: string, { files }: Run['corpus']): string {
  return basename(files.length === 1 ? files[0].path : root);
}

export function corpusFacts({
  records,
  documents,
  emptyDocuments,
  tokens,
  vocabulary,
  firstDate,
  lastDate,
}: CorpusSize): string[] {
  return [
    firstDate === lastDate ? (firstDate ?? 'undated') : `${firstDate} to ${lastDate}`,
    `${counted(documents, 'document')} from ${counted(records, 'record')}`,
    ...(emptyDocuments > 0 ? [`${counted(emptyDocuments, 'document')} left with no words`] : []),
    `${counted(tokens, 'token')} of ${counted(vocabulary, 'word')}`,
  ];
}

export function columnFacts({ text, date, unused }: ColumnUse): string[] {
  const left = unused.length > 0 ? ` (not from ${unused.slice(0, 5).join(', ')})` : '';
  return [`text from ${text.join(' and ')}${left}`, ...(date.length > 0 ? [`dates from ${date.join(' and ')}`] : [])];
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function timeFrameOf(axis: TimeAxis): TimeFrame {
  const { unit, intervals } = divide(axis, MAX_BINS);
  const ticks = (limit: number) =>
    divide(axis, limit)
      .intervals.filter((interval) => interval.start >= axis.first.start)
      .map((interval) => ({ x: interval.start, label: interval.tick }));
  return {
    start: axis.first.start,
    end: axis.last.end,
    bins: intervals.map(({ start, end, label }) => ({ start, end, label })),
    binUnit: unit,
    ticks: { few: ticks(8), many: ticks(14) },
  };
}

function timelineOf({ corpus, model }: Shown, axis: TimeAxis): { timeline: Timeline; trends: Trend[] } {
  const frame = timeFrameOf(axis);
  const { start, end, bins: intervals } = frame;
  const binLength = (intervals[intervals.length - 1].end - intervals[0].start) / intervals.length;
  // The first and last bins may reach beyond the corpus. Their heights go by the part inside it.
  const covered = intervals.map((bin) => Math.min(bin.end, end) - Math.max(bin.start, start));

  const trends = tokensPerInterval(corpus, model, intervals).map((counts, topic): Trend => {
    const beta = model.curves[topic];
    const total = Math.max(
      1,
      counts.reduce((a, b) => a + b),
    );
    return {
      beta,
      mean: formatTime(axis, meanTime(axis, beta)),
      curve: curvePoints(axis, beta).map(({ x, y }) => ({ x, y: y * binLength })),
      observed: counts.map((tokens, bin) => ({ tokens, height: (tokens / total) * (binLength / covered[bin]) })),
    };
  });
  const bins = intervals.map((interval, bin) => {
    return { ...interval, tokens: trends.reduce((sum, { observed }) => sum + observed[bin].tokens, 0) };
  });
  return { timeline: { ...frame, bins }, trends };
}

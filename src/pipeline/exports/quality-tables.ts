// A run's metrics as tables.

import type { Quality } from '../../protocol/judgements';
import { METRICS, TOPIC_METRICS, namesOf } from '../../protocol/metrics';
import type { Overview } from '../../protocol/views';
import type { RunIndex } from '../explorer/run-index';
import { rounded, type Table } from './tables';

export function qualityTablesOf(index: RunIndex, { topics }: Overview, quality: Quality): Record<string, Table> {
  const cell = (value: number | null) => value && rounded(value);
  const { similarities } = index.judged();
  return {
    metrics: {
      columns: ['metric', 'name', 'value', 'explanation'],
      rows: namesOf(METRICS).map((key) => [
        key,
        METRICS[key].name,
        cell(quality.measures[key]),
        METRICS[key].explanation,
      ]),
    },
    quality: {
      columns: ['topic', 'label', ...namesOf(TOPIC_METRICS), 'nearest', 'flaw'],
      rows: quality.topics.map(({ id, measures, nearest }, place) => [
        id,
        topics[place].label,
        ...namesOf(TOPIC_METRICS).map((key) => cell(measures[key])),
        nearest,
        topics[place].flaw?.kind ?? null,
      ]),
    },
    similarities: {
      columns: ['topic', ...topics.map(({ id }) => `topic ${id}`)],
      rows: topics.map(({ id }) => [
        id,
        ...topics.map((other) => (other.id === id ? 1 : cell(similarities[id - 1][other.id - 1]))),
      ]),
    },
    likelihood: {
      columns: ['sweep', 'log_likelihood'],
      rows: quality.likelihoods.map(({ sweep, value }) => [sweep, rounded(value)]),
    },
  };
}

// A run as tables, for spreadsheets and scripts.

import { meanTime } from '../../analysis/trends';
import { formatPeriod, middleOf } from '../../corpus/dates/period';
import { leadingWords, nameOf } from '../../protocol/topic-style';
import type { Overview, TopicView } from '../../protocol/views';
import type { RunIndex } from '../explorer/run-index';

export type Cell = string | number | boolean | null;

export interface Table {
  columns: string[];
  /** There can be millions of cells, so rows are made as they are written. */
  rows: Iterable<Cell[]>;
}

export const rounded = (value: number) => Number(value.toPrecision(6));

export const shareColumn = (topic: TopicView) => `topic ${topic.id}: ${nameOf(topic)}`;

export function tablesOf(index: RunIndex, { topics, timeline }: Overview): Record<string, Table> {
  const { corpus, axis, model } = index;
  const { documents, facets, tokens } = corpus;
  const { heldOut } = index.run;
  const names = topics.map(shareColumn);

  function* words() {
    for (const { id, label } of topics) {
      const counts = index.counts().inTopic(id - 1);
      const used = [...counts.keys()].filter((word) => counts[word] > 0).sort((a, b) => counts[b] - counts[a]);
      for (const word of used)
        yield [
          id,
          label,
          tokens.vocabulary[word],
          Number(counts[word].toFixed(3)),
          rounded(counts[word] / index.counts().ofTopics[id - 1]),
        ];
    }
  }
  function* mixtures() {
    for (const [document, record] of documents.records.entries()) {
      const date = corpus.dates[documents.dates[document]] as (typeof corpus.dates)[number] | undefined;
      const shares = index.mixtures().sharesOf(document);
      yield [
        corpus.files[documents.files[document]].path,
        documents.lines[document],
        documents.columns[document],
        record + 1,
        date ? formatPeriod(date) : null,
        date ? Number(middleOf(date).toFixed(6)) : null,
        index.mixtures().lengthOf(document),
        ...(heldOut ? [heldOut[document] === 1] : []),
        ...facets.map(({ values, codes }) => values[codes[record]] ?? null),
        ...topics.map(({ id }) => shares[id - 1] && rounded(shares[id - 1])),
      ];
    }
  }

  const summary = topics.map((topic): Cell[] => {
    const { id, label, note, hidden, merged, share, coherence, trend } = topic;
    const curve = model.curves[id - 1];
    const time = axis
      ? [...curve.map(rounded), axis.first.start, axis.last.end, Number(meanTime(axis, curve).toFixed(6))]
      : new Array<null>(5).fill(null);
    const peak = (trend && timeline?.bins[trend.peak].label) ?? null;
    return [
      id,
      label,
      leadingWords(topic, 10),
      rounded(share),
      coherence && rounded(coherence),
      ...time,
      peak,
      hidden,
      merged.join(' '),
      note,
      ...(topic.heat === null ? [] : [rounded(topic.heat)]),
    ];
  });
  const periods = timeline?.bins.map(({ label, start, end, partial, tokens: total }, bin): Cell[] => [
    label,
    start,
    end,
    partial,
    total,
    ...topics.map(({ trend }) => (total > 0 ? rounded((trend?.observed[bin].tokens ?? 0) / total) : null)),
  ]);
  return {
    summary: {
      columns: [
        'topic',
        'label',
        'words',
        'share',
        'npmi',
        'beta_a',
        'beta_b',
        'axis_start',
        'axis_end',
        'mean_year',
        'peak',
        'hidden',
        'merged',
        'note',
        ...(model.recency ? ['heat'] : []),
      ],
      rows: summary,
    },
    words: { columns: ['topic', 'label', 'word', 'tokens', 'weight'], rows: words() },
    documents: {
      columns: [
        'file',
        'line',
        'column',
        'record',
        'date',
        'year',
        'tokens',
        ...(heldOut ? ['held_out'] : []),
        ...facets.map(({ name }) => name),
        ...names,
      ],
      rows: mixtures(),
    },
    periods: { columns: ['period', 'start', 'end', 'partial', 'tokens', ...names], rows: periods ?? [] },
  };
}

/** `head`'s keys come first, then each table as its columns and its rows. */
export function* asJson(head: object, tables: Record<string, Table>): Generator<string> {
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tables": {`;
  let beforeTable = '';
  for (const [name, { columns, rows }] of Object.entries(tables)) {
    yield `${beforeTable}\n    "${name}": {\n      "columns": ${JSON.stringify(columns)},\n      "rows": [`;
    let beforeRow = '';
    for (const row of rows) {
      yield `${beforeRow}\n        ${JSON.stringify(row)}`;
      beforeRow = ',';
    }
    yield '\n      ]\n    }';
    beforeTable = ',';
  }
  yield '\n  }\n}\n';
}

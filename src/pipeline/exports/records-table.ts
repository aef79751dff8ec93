// A row for each file, row or entry, with its own columns, so that its topics can be joined back to it.

import { formatPeriod } from '../../corpus/dates/period';
import { nameOf } from '../../protocol/topic-style';
import type { Overview } from '../../protocol/views';
import type { RunIndex } from '../explorer/run-index';
import type { SourceTables } from './source-tables';
import { rounded, shareColumn, type Cell, type Table } from './tables';

const LEADING = ['file', 'row', 'main_topic', 'main_topic_name', 'main_topic_share'];
const TRAILING = ['date', 'tokens', 'line', 'record'];

export function recordsTableOf(index: RunIndex, { topics }: Overview, sources: SourceTables): Table {
  const { documents, facets, files, dates } = index.corpus;
  const facetNamed = (name: string) => facets.find((facet) => facet.name === name);
  // Facets can come from a catalogue, and are there even if the file has changed.
  const own = [...new Set([...sources.columns.keys(), ...facets.map(({ name }) => name)])].map((name) => ({
    name: [...LEADING, ...TRAILING].includes(name.toLowerCase()) ? `${name} (source)` : name,
    cells: sources.columns.get(name),
    facet: facetNamed(name),
  }));
  const candidates = topics
    .filter(({ hidden, flaw }) => !hidden && flaw?.kind !== 'background' && flaw?.kind !== 'faded')
    .map((topic) => ({ id: topic.id, name: nameOf(topic) }));

  function* rows(): Generator<Cell[]> {
    const mixtures = index.mixtures();
    for (let first = 0, end = 0; first < documents.records.length; first = end) {
      const record = documents.records[first];
      const counts = new Array<number>(index.survivors.length).fill(0);
      let tokens = 0;
      for (; documents.records[end] === record; end++) {
        const length = mixtures.lengthOf(end);
        mixtures.sharesOf(end).forEach((share, topic) => (counts[topic] += Math.round(share * length)));
        tokens += length;
      }
      const shareOf = ({ id }: { id: number }) => counts[id - 1] && rounded(counts[id - 1] / tokens);
      const most = Math.max(1, ...candidates.map(({ id }) => counts[id - 1]));
      const main = candidates.find(({ id }) => counts[id - 1] === most);
      yield [
        files[documents.files[first]].path,
        sources.rows[record] ?? null,
        ...(main ? [main.id, main.name, shareOf(main)] : [null, null, null]),
        ...own.map(({ cells, facet }) => cells?.[record] ?? facet?.values[facet.codes[record]] ?? null),
        documents.dates[first] < 0 ? null : formatPeriod(dates[documents.dates[first]]),
        tokens,
        documents.lines[first],
        record + 1,
        ...topics.map(shareOf),
      ];
    }
  }
  return {
    columns: [...LEADING, ...own.map(({ name }) => name), ...TRAILING, ...topics.map(shareColumn)],
    rows: rows(),
  };
}

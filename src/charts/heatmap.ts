import { percent } from '../protocol/format';
import { nameOf, numberedName } from '../protocol/topic-style';
import type { Route } from '../protocol/view-api';
import type { Heatmap, TopicView } from '../protocol/views';
import type { Drawing, Look, Series } from './drawing';
import { nameWidthOf, topicScale } from './scales';

const CELL = 14;
/** With more, the picture would be larger than a canvas can be. */
const MAX_TOPICS = 200;
const MAX_LETTERS = 30;
/** A smaller share of a topic leaves its cell empty. */
const FAINTEST = 0.0005;

/** The heatmap has a row for each of `all`, and those of `shown` are drawn. */
export function drawHeatmap(
  look: Look,
  heatmap: Heatmap,
  all: TopicView[],
  shown: TopicView[],
  go?: (route: Route) => void,
): Drawing {
  const topics = shown.slice(0, MAX_TOPICS);
  const rows = topics.map((topic) => heatmap.shares[all.indexOf(topic)]);
  // Each word stands in the order of the topic that it was chosen for, so that the strongest cells run down the diagonal.
  const words = heatmap.words
    .map((word, column) => ({ word, column, row: topics.findIndex(({ id }) => id === heatmap.owners[column]) }))
    .filter(({ row }) => row >= 0)
    .sort((a, b) => a.row - b.row);
  const cells = rows.flatMap((shares, y) =>
    words.flatMap(({ column }, x) => (shares[column] >= FAINTEST ? { x, y, share: shares[column] } : [])),
  );
  const strong = cells.map(({ share }) => share).sort((a, b) => b - a)[topics.length >> 1] ?? 1;
  // The words slant, and a Chinese character is as wide as two letters.
  const widths = words.map(({ word }) => word.slice(0, MAX_LETTERS).replace(/[\u2e80-\uffff]/g, '..').length);
  const headHeight = 24 + 5.5 * Math.max(0, ...widths);
  const series: Series = {
    type: 'matrix',
    data: cells,
    backgroundColor: cells.map(({ y, share }) => look.topic(topics[y].id, Math.min(1, (share / strong) ** 0.7))),
    width: ({ chart }) => (chart.chartArea?.width ?? 0) / words.length - 1,
    height: ({ chart }) => (chart.chartArea?.height ?? 0) / topics.length - 1,
  };
  return {
    title: 'Topics by words',
    redrawn: (other) => drawHeatmap(other, heatmap, all, shown),
    series: [series],
    minWidth: CELL * words.length + nameWidthOf(look) + 20,
    height: CELL * topics.length + headHeight + 4,
    caption: `The stronger a cell, the more of that topic is that word.${shown.length > MAX_TOPICS ? ` The first ${MAX_TOPICS} topics are shown.` : ''}`,
    table: () => [
      ['Topic', ...words.map(({ word }) => word)],
      ...topics.map((topic, y) => [
        numberedName(topic),
        ...words.map(({ column }) => (rows[y][column] >= FAINTEST ? percent(rows[y][column]) : '')),
      ]),
    ],
    options: {
      scales: {
        x: {
          type: 'linear',
          position: 'top',
          offset: false,
          min: -0.5,
          max: words.length - 0.5,
          grid: { display: false },
          border: { display: false },
          afterBuildTicks: (scale) => (scale.ticks = words.map((_, value) => ({ value }))),
          afterFit: (scale) => (scale.height = headHeight),
          ticks: {
            color: look.text,
            autoSkip: false,
            minRotation: 60,
            maxRotation: 60,
            callback: (x) => words[Number(x)].word.slice(0, MAX_LETTERS),
          },
        },
        y: topicScale(look, topics, 0.5),
      },
      onClick({ x, y }, _, { scales }) {
        const [column, row] = [scales.x.getValueForPixel(Number(x)), scales.y.getValueForPixel(Number(y))].map(
          (value) => Math.round(Number(value)),
        );
        if (topics[row]) go?.({ page: 'topic', id: topics[row].id });
        else if (words[column]) go?.({ page: 'word', word: words[column].word });
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: (items) => items.map(({ dataIndex }) => words[cells[dataIndex].x].word),
            label: ({ dataIndex }) =>
              `${percent(cells[dataIndex].share, 2)} of ${topics[cells[dataIndex].y].id}: ${nameOf(topics[cells[dataIndex].y])}`,
          },
        },
      },
    },
  };
}

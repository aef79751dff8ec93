import { nameOf } from '../../src/protocol/topic-style';
import { Figure, type Series } from '../charts/chart';
import { topicScale } from '../charts/scales';
import { percent } from '../format';
import { useGo } from '../navigation';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useQuery, useRun } from '../run';
import { themeValue, topicColor } from '../theme';

const CELL = 14;
/** With more, the picture would be larger than a canvas can be. */
const MAX_TOPICS = 200;
/** A smaller share of a topic leaves its cell empty. */
const FAINTEST = 0.0005;

export function HeatmapPage() {
  const { overview, isInteractive } = useRun();
  const heatmap = useQuery('heatmap');
  const { shown } = useOrderedTopics();
  const go = useGo();
  if (heatmap?.shares.length !== overview.topics.length) return null;

  const topics = shown.slice(0, MAX_TOPICS);
  const rows = topics.map((topic) => heatmap.shares[overview.topics.indexOf(topic)]);
  // Each word stands in the order of the topic that it was chosen for, so that the strongest cells run down the diagonal.
  const words = heatmap.words
    .map((word, column) => ({ word, column, row: topics.findIndex(({ id }) => id === heatmap.owners[column]) }))
    .filter(({ row }) => row >= 0)
    .sort((a, b) => a.row - b.row);
  const cells = rows.flatMap((shares, y) =>
    words.flatMap(({ column }, x) => (shares[column] >= FAINTEST ? { x, y, share: shares[column] } : [])),
  );
  const strong = cells.map(({ share }) => share).sort((a, b) => b - a)[topics.length >> 1] ?? 1;
  const series: Series = {
    type: 'matrix',
    data: cells,
    backgroundColor: cells.map(({ y, share }) => topicColor(topics[y].id, Math.min(1, (share / strong) ** 0.7))),
    width: ({ chart }) => (chart.chartArea?.width ?? 0) / words.length - 1,
    height: CELL - 1,
  };
  return (
    <Figure
      title="Topics by words"
      series={[series]}
      controls={<OrderSelect />}
      size={{ minWidth: `${CELL * words.length + 190}px`, height: `${CELL * topics.length + 100}px` }}
      caption={`The stronger a cell, the more of that topic is that word.${shown.length > MAX_TOPICS ? ` The first ${MAX_TOPICS} topics are shown.` : ''}`}
      table={() => [
        ['Topic', ...words.map(({ word }) => word)],
        ...topics.map((topic, y) => [
          `${topic.id} ${nameOf(topic)}`,
          ...words.map(({ column }) => (rows[y][column] >= FAINTEST ? percent(rows[y][column]) : '')),
        ]),
      ]}
      options={{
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
            afterFit: (scale) => (scale.height = 96),
            ticks: {
              color: themeValue('foreground'),
              autoSkip: false,
              minRotation: 60,
              maxRotation: 60,
              callback: (x) => words[Number(x)].word.slice(0, 16),
            },
          },
          y: topicScale(topics, 0.5),
        },
        onClick({ x, y }, _, { scales }) {
          const [column, row] = [scales.x.getValueForPixel(Number(x)), scales.y.getValueForPixel(Number(y))].map(
            (value) => Math.round(Number(value)),
          );
          if (topics[row]) go({ page: 'topic', id: topics[row].id });
          else if (words[column] && isInteractive) go({ page: 'word', word: words[column].word });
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
      }}
    />
  );
}

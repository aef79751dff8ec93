import { nameOf } from '../../src/protocol/topic-style';
import { percent } from '../format';
import { sharesOf } from '../parts/topic-list';
import { ink, topicColor } from '../theme';
import { Figure, type Series } from './chart';
import type { AllTopicsProps } from './curves-chart';
import { timeScale, topicScale } from './scales';

/** How many rows high a ridge's peak is. */
const RIDGE_HEIGHT = 1.5;
/** A canvas cannot be much taller. */
const MAX_PIXELS = 8000;

/** A row for each topic, with its share of each period. */
export function RidgelineChart({ timeline, topics, onSelect, controls }: AllTopicsProps) {
  const { bins } = timeline;
  const shares = topics.map(({ trend }) => (trend ? sharesOf(trend, bins) : []));
  const series = topics.map(({ id, trend }, row): Series => {
    const peak = Number(shares[row][trend?.peak ?? 0]) || 1;
    const base = row + 0.4;
    // A period with a handful of words can have any share, and is cut off.
    const yOf = (share: number | null) => (share === null ? null : base - RIDGE_HEIGHT * Math.min(1.1, share / peak));
    return {
      type: 'line',
      data: bins.map(({ start, end }, bin) => ({ x: (start + end) / 2, y: yOf(shares[row][bin]) })),
      borderColor: topicColor(id),
      borderWidth: 1,
      backgroundColor: topicColor(id, 0.45),
      fill: { value: base },
      cubicInterpolationMode: 'monotone',
      spanGaps: true,
      pointStyle: false,
      order: -row,
    };
  });
  const rowHeight = Math.min(topics.length > 40 ? 17 : 24, MAX_PIXELS / topics.length);
  return (
    <Figure
      title="Timeline of all topics"
      series={series}
      bands={bins.flatMap((bin) => (bin.tokens === 0 ? { ...bin, color: ink(0.08) } : []))}
      controls={controls}
      size={{ height: `${rowHeight * (topics.length + 1) + 60}px` }}
      caption="Each ridge is a topic's share of what was written in each period, scaled to its own peak. Click one to open it."
      table={() => [
        ['Topic', ...bins.map(({ label }) => label)],
        ...topics.map((topic, row) => [
          `${topic.id} ${nameOf(topic)}`,
          ...shares[row].map((share) => (share === null ? 'no text' : percent(share))),
        ]),
      ]}
      options={{
        scales: {
          x: timeScale(timeline, 'top'),
          foot: { ...timeScale(timeline), axis: 'x', grid: { drawOnChartArea: false } },
          y: topicScale(topics, 1.4),
        },
        interaction: { mode: 'nearest', intersect: false },
        onClick({ y }, _, chart) {
          const topic = topics[Math.round(Number(chart.scales.y.getValueForPixel(Number(y))))];
          if (topic) onSelect(topic.id);
        },
        plugins: {
          tooltip: {
            callbacks: {
              title: (items) =>
                items.map(({ datasetIndex }) => `${topics[datasetIndex].id}: ${nameOf(topics[datasetIndex])}`),
              label: ({ datasetIndex, dataIndex }) =>
                `${percent(Number(shares[datasetIndex][dataIndex]))} of ${bins[dataIndex].label}`,
            },
          },
        },
      }}
    />
  );
}

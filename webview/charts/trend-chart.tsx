import type { Timeline, Trend } from '../../src/protocol/views';
import { topicColor } from '../theme';
import { TimeChart, type Series } from './time-chart';

interface Props {
  timeline: Timeline;
  trend: Trend;
  topicId: number;
}

/** A topic's Beta curve over the histogram of its tokens. */
export function TrendChart({ timeline, trend: { curve, observed, mean }, topicId }: Props) {
  const { bins } = timeline;
  const series: Series[] = [
    {
      type: 'bar',
      data: bins.map(({ start, end }, bin) => ({ x: (start + end) / 2, y: observed[bin].height })),
      backgroundColor: topicColor(topicId, 0.35),
      hoverBackgroundColor: topicColor(topicId, 0.6),
      barPercentage: 0.88,
      categoryPercentage: 1,
      clip: 0,
    },
    {
      type: 'line',
      data: curve,
      borderColor: topicColor(topicId),
      borderWidth: 2,
      pointStyle: false,
      pointRadius: 0,
      pointHitRadius: 0,
      clip: 2,
    },
  ];
  const tallest = Math.max(...observed.map(({ height }) => height));
  const curvePeak = Math.max(...curve.map(({ y }) => y));
  return (
    <figure>
      <TimeChart
        timeline={timeline}
        series={series}
        label={`The topic's tokens over time, centred on ${mean}`}
        // A curve can soar at an end of the axis, and must not flatten the bars.
        maxHeight={1.05 * Math.min(Math.max(tallest, curvePeak), 1.5 * tallest) || undefined}
        options={{
          interaction: { mode: 'x', intersect: false },
          plugins: {
            tooltip: {
              filter: ({ datasetIndex }) => datasetIndex === 0,
              callbacks: {
                title: (items) => items.map(({ dataIndex }) => bins[dataIndex].label),
                label: ({ dataIndex }) => `${observed[dataIndex].tokens.toLocaleString()} tokens`,
              },
            },
          },
        }}
      />
      <figcaption class="quiet">Bars show when the topic's words were written. The line is its Beta curve.</figcaption>
    </figure>
  );
}

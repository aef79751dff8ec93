import { useState } from 'preact/hooks';
import type { Timeline, Trend } from '../../src/protocol/views';
import { Checkbox } from '../controls';
import { percent } from '../format';
import { topicColor } from '../theme';
import { TimeChart, barsOver, type Series } from './time-chart';

interface Props {
  timeline: Timeline;
  trend: Trend;
  topicId: number;
}

/**
 * A topic's Beta curve over the histogram of its tokens. In a corpus that grows, every such curve rises,
 * so the bars can also show the topic's share of each period.
 */
export function TrendChart({ timeline, trend: { curve, observed, mean }, topicId }: Props) {
  const [asShares, setAsShares] = useState(false);
  const { bins } = timeline;
  const shares = observed.map(({ tokens }, bin) => tokens / Math.max(1, bins[bin].tokens));
  const heights = asShares ? shares : observed.map(({ height }) => height);
  const bars: Series = {
    ...barsOver(bins, heights),
    backgroundColor: topicColor(topicId, asShares ? 0.6 : 0.35),
    hoverBackgroundColor: topicColor(topicId, 0.8),
  };
  const line: Series = {
    type: 'line',
    data: curve,
    borderColor: topicColor(topicId),
    borderWidth: 2,
    pointRadius: 0,
    pointHitRadius: 0,
    clip: 2,
  };
  // A curve can soar at an end of the axis, and must not flatten the bars.
  const tallest = Math.max(...heights);
  const top = asShares ? tallest : Math.min(Math.max(tallest, ...curve.map(({ y }) => y)), 1.5 * tallest);

  return (
    <figure>
      <TimeChart
        timeline={timeline}
        series={asShares ? [bars] : [bars, line]}
        label={`The topic over time, centred on ${mean}`}
        heightTitle={asShares ? "Share of period's tokens" : undefined}
        maxHeight={1.05 * top || undefined}
        options={{
          interaction: { mode: 'x', intersect: false },
          plugins: {
            tooltip: {
              filter: ({ datasetIndex }) => datasetIndex === 0,
              callbacks: {
                title: (items) => items.map(({ dataIndex }) => bins[dataIndex].label),
                label: ({ dataIndex: bin }) =>
                  `${observed[bin].tokens.toLocaleString()} tokens, ${percent(shares[bin])} of the period's`,
              },
            },
          },
        }}
      />
      <figcaption>
        <span class="quiet">
          {asShares
            ? "The topic's share of all that was written in each period."
            : "Bars count the topic's tokens. The line is its Beta curve."}
        </span>
        <Checkbox checked={asShares} onChange={setAsShares}>
          Share of period
        </Checkbox>
      </figcaption>
    </figure>
  );
}

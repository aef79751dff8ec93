import type { BinRange, Timeline, TopicView, Trend } from '../../src/protocol/views';
import { whole } from '../format';
import { usePreference } from '../navigation';
import { Checkbox } from '../parts/controls';
import { topicColor } from '../theme';
import { PeriodChart } from './period-chart';
import { sharesOf } from './shares';

interface Props {
  timeline: Timeline;
  topic: TopicView;
  trend: Trend;
  selected?: BinRange;
  onSelect?: (period: BinRange | undefined) => void;
}

/**
 * A topic's Beta curve over the histogram of its tokens. In a corpus that grows, every such curve rises,
 * so the bars can also show the topic's share of each period.
 */
export function TrendChart({ timeline, topic: { id }, trend, ...selection }: Props) {
  const [asShares, setAsShares] = usePreference('asShares', false);
  const { bins, binUnit } = timeline;
  return (
    <>
      <PeriodChart
        {...selection}
        title={`Topic ${id} over time`}
        frame={timeline}
        heights={
          asShares
            ? sharesOf(trend, bins)
            : trend.observed.map(({ height }, bin) => (bins[bin].tokens > 0 ? height : null))
        }
        heightTitle={asShares ? "Share of period's tokens" : `Topic's tokens per ${binUnit}`}
        style="percent"
        color={(opacity) => topicColor(id, opacity)}
        detail={{ heading: 'Tokens', of: (bin) => whole(trend.observed[bin].tokens) }}
        curve={asShares ? undefined : trend.curve}
        caption={
          asShares
            ? "The topic's share of all that was written in each period."
            : "Bars count the topic's tokens. The line is its Beta curve."
        }
        controls={
          <Checkbox checked={asShares} onChange={setAsShares}>
            Share of period
          </Checkbox>
        }
      />
      {trend.misfit && !asShares && (
        <p class="note warning">One Beta curve describes this topic badly. Go by the bars.</p>
      )}
    </>
  );
}

import { whole } from '../protocol/format';
import type { Timeline, Trend } from '../protocol/views';
import type { Drawing, Look } from './drawing';
import { drawPeriods, type Periods } from './periods';
import { sharesOf } from './shares';

export interface TopicInTime extends Pick<Periods, 'selected' | 'onSelect'> {
  timeline: Timeline;
  id: number;
  trend: Trend;
}

/**
 * A topic's Beta curve over the histogram of its tokens. In a corpus that grows, every such curve rises,
 * so the bars can also show the topic's share of each period.
 */
export function drawTrend(look: Look, { timeline, id, trend, ...selection }: TopicInTime, asShares: boolean): Drawing {
  const { bins, binUnit } = timeline;
  return drawPeriods(look, {
    ...selection,
    title: `Topic ${id} over time`,
    frame: timeline,
    heights: asShares
      ? sharesOf(trend, bins)
      : trend.observed.map(({ height }, bin) => (bins[bin].tokens > 0 ? height : null)),
    heightTitle: asShares ? "Share of period's tokens" : `Topic's tokens per ${binUnit}`,
    style: 'percent',
    color: (opacity) => look.topic(id, opacity),
    detail: { heading: 'Tokens', of: (bin) => whole(trend.observed[bin].tokens) },
    curve: asShares ? undefined : trend.curve,
    caption: asShares
      ? "The topic's share of all that was written in each period."
      : "Bars count the topic's tokens. The line is its Beta curve.",
  });
}

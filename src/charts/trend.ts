import { whole } from '../protocol/format';
import type { Timeline, Trend } from '../protocol/views';
import type { Drawing, Look } from './drawing';
import { drawPeriods, type Periods } from './periods';
import { sharesOf } from './shares';

export interface TopicInTime extends Pick<Periods, 'selected' | 'onSelect'> {
  timeline: Timeline;
  id: number;
  name?: string;
  trend: Trend;
  /** Names the value of a facet, where the timeline and the trend are of that text alone. */
  only?: string;
}

/**
 * A topic's share of each period, or else its Beta curve over the histogram of its tokens. Those follow the amount of
 * text, so in a corpus that grows they rise for every topic.
 */
export function drawTrend(look: Look, topic: TopicInTime, asShares = true): Drawing {
  const { timeline, id, name, trend, only, selected, onSelect } = topic;
  const { bins, binUnit } = timeline;
  const among = only ? ` with ${only}` : '';
  const measure = asShares
    ? {
        heights: sharesOf(trend, bins),
        heightTitle: "Share of the period's text",
        caption: `Of all the text${among} in each period, the percentage that is on this topic.`,
      }
    : {
        heights: trend.observed.map(({ height }, bin) => (bins[bin].tokens > 0 ? height : null)),
        heightTitle: "Share of the topic's text",
        // The curve was fitted to all the text.
        curve: only ? undefined : trend.curve,
        caption: `Of all the text${among} on this topic, the percentage per ${binUnit}. It is higher wherever more was written.${only ? '' : ' The line is its Beta curve.'}`,
      };
  return {
    ...drawPeriods(look, {
      ...measure,
      selected,
      onSelect,
      title: `Topic ${id} over time`,
      frame: timeline,
      text: timeline,
      style: 'percent',
      color: (opacity) => look.topic(id, opacity),
      detail: { heading: 'Tokens', of: (bin) => whole(trend.observed[bin].tokens) },
    }),
    heading: name && `Topic ${id}: ${name}${only ? ` (${only})` : ''}`,
    redrawn: (other) => drawTrend(other, topic, asShares),
  };
}

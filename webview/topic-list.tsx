import type { Timeline, TopicView, Trend } from '../src/protocol/views';
import { leadingWords, percent } from './format';
import { topicColor } from './theme';

interface Props {
  topics: TopicView[];
  timeline: Timeline | null;
  marked: number | null;
  onPoint?: (id: number | null) => void;
  onSelect: (id: number) => void;
}

export function TopicList({ topics, timeline, marked, onPoint, onSelect }: Props) {
  return (
    <ul class="topics" onMouseLeave={() => onPoint?.(null)}>
      {topics.map((topic) => (
        <li key={topic.id}>
          <button
            class={topic.id === marked ? 'topic marked' : 'topic'}
            style={{ '--topic': topicColor(topic.id) }}
            onClick={() => onSelect(topic.id)}
            onMouseEnter={() => onPoint?.(topic.id)}
            onFocus={() => onPoint?.(topic.id)}
          >
            <span class="id">{topic.id}</span>
            <span class="words">{leadingWords(topic, 10)}</span>
            {timeline && topic.trend && <Sparkline timeline={timeline} trend={topic.trend} />}
            <span class="figures quiet">
              {topic.trend && <span title="Mean date">{topic.trend.mean}</span>}
              <span title="Share of all tokens">{percent(topic.share)}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Sparkline({ timeline: { start, end, bins }, trend }: { timeline: Timeline; trend: Trend }) {
  const tallest = 1.1 * Math.max(...trend.observed.map(({ height }) => height)) || 1;
  const point = (x: number, y: number) =>
    `${((100 * (x - start)) / (end - start)).toFixed(1)},${(100 - (100 * y) / tallest).toFixed(1)}`;
  const steps = bins.flatMap((bin, index) => [bin.start, bin.end].map((x) => point(x, trend.observed[index].height)));
  return (
    <svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={[point(bins[0].start, 0), ...steps, point(bins[bins.length - 1].end, 0)].join(' ')} />
      <polyline points={trend.curve.map(({ x, y }) => point(x, y)).join(' ')} />
    </svg>
  );
}

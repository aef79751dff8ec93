import { outlineOf } from '../../src/charts/shares';
import { percent } from '../../src/protocol/format';
import { describeFlaw } from '../../src/protocol/metrics';
import { leadingWords } from '../../src/protocol/topic-style';
import type { Timeline, TopicView, Trend } from '../../src/protocol/views';
import { useGo } from '../navigation';
import { useRun } from '../run';
import { topicColor } from '../theme';
import { TopicId } from './topic-name';
import { useOrderedTopics, type Order } from './topic-order';

export function TopicList({ topics, marked }: { topics: TopicView[]; marked?: number }) {
  const { timeline } = useRun().overview;
  const { order } = useOrderedTopics();
  const go = useGo();
  return (
    <ul class="topics" onKeyDown={moveFocus}>
      {topics.map((topic) => (
        <li key={topic.id}>
          <button
            class={topic.id === marked ? 'topic marked' : 'topic'}
            style={{ '--topic': topicColor(topic.id) }}
            onClick={() => go({ page: 'topic', id: topic.id })}
          >
            <TopicId id={topic.id} />
            <span class="words">
              {topic.flaw && (
                <span class="flaw quiet" title={describeFlaw(topic.flaw).explanation}>
                  {describeFlaw(topic.flaw).name}
                </span>
              )}
              {topic.label && <strong>{topic.label} </strong>}
              {leadingWords(topic, 10)}
            </span>
            {timeline && topic.trend && <Sparkline timeline={timeline} trend={topic.trend} />}
            <span class="figures quiet">
              <LeadingFigure topic={topic} order={order} timeline={timeline} />
              <span title="Share of all tokens">
                {order === 'heat' && 'overall '}
                {percent(topic.share)}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as Element).closest('li');
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector('button')?.focus();
}

function LeadingFigure({
  topic: { coherence, heat, trend },
  order,
  timeline,
}: {
  topic: TopicView;
  order: Order;
  timeline: Timeline | null;
}) {
  if (order === 'heat')
    return <strong title="Present heat: its share of the recent text">now {percent(heat ?? 0)}</strong>;
  if (order === 'coherence') return <span title="Coherence (NPMI), from −1 to 1">{coherence?.toFixed(2)}</span>;
  if (!trend || !timeline) return null;
  if (order === 'rise')
    return <span title="Its share of the recent text, over its share of the earlier">×{trend.rise.toFixed(1)}</span>;
  return (
    <span title={`Its share of the text peaks in ${timeline.bins[trend.peak].label}`}>
      {timeline.bins[trend.peak].from}
    </span>
  );
}

function Sparkline({ timeline: { drawn, bins }, trend }: { timeline: Timeline; trend: Trend }) {
  const points = outlineOf(trend, bins).map(({ x, height }) => ({
    x: ((100 * (x - drawn.start)) / (drawn.end - drawn.start)).toFixed(1),
    y: (100 - 90 * height).toFixed(1),
  }));
  if (points.length === 0) return null;
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`${points[0].x},100 ${line} ${points[points.length - 1].x},100`} />
      <polyline points={line} />
    </svg>
  );
}

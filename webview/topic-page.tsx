import { useEffect, useRef } from 'preact/hooks';
import type { Overview, TopicView } from '../src/protocol/views';
import { TrendChart } from './charts/trend-chart';
import { Button } from './controls';
import { leadingWords, percent } from './format';
import { Passages } from './passages';
import { topicColor } from './theme';
import { TopicList } from './topic-list';
import { WordBars } from './word-bars';

interface Props {
  overview: Overview;
  topic: TopicView;
  fitting: boolean;
  onSelect: (id: number | null) => void;
}

export function TopicPage({ overview: { topics, timeline }, topic, fitting, onSelect }: Props) {
  const { id, share, trend } = topic;
  const place = topics.indexOf(topic);
  const step = (label: string, to: TopicView | undefined) => (
    <Button disabled={!to} onClick={() => to && onSelect(to.id)}>
      {label}
    </Button>
  );
  const list = useRef<HTMLElement>(null);
  useEffect(() => void list.current?.querySelector('.marked')?.scrollIntoView({ block: 'nearest' }), [id]);
  // The row that was chosen has gone with the overview, so the keyboard needs a new place to go on from.
  const article = useRef<HTMLElement>(null);
  useEffect(() => void (document.hasFocus() && article.current?.focus({ preventScroll: true })), []);
  return (
    <div class="topic-page">
      <aside ref={list}>
        <TopicList topics={topics} timeline={timeline} marked={id} onSelect={onSelect} />
      </aside>
      <article ref={article} tabIndex={-1} style={{ '--topic': topicColor(id) }}>
        <nav class="actions">
          <Button onClick={() => onSelect(null)}>All Topics</Button>
          {step('Previous', topics[place - 1])}
          {step('Next', topics[place + 1])}
        </nav>
        <h2 class="topic-title">
          <span class="id">{id}</span> {leadingWords(topic, 4)}
        </h2>
        <p class="quiet">
          {percent(share)} of all tokens
          {trend && ` · centred on ${trend.mean} · Beta(${trend.beta.map((shape) => shape.toFixed(1)).join(', ')})`}
        </p>
        {timeline && trend && <TrendChart timeline={timeline} trend={trend} topicId={id} />}
        <h3>Words</h3>
        <WordBars
          words={topic.words.map(({ word, share }) => ({
            word,
            size: share,
            figure: percent(share),
            title: `${percent(share, 2)} of this topic's tokens`,
          }))}
        />
        <h3>Top passages</h3>
        {fitting ? <p class="quiet">Passages appear when the fit is done.</p> : <Passages key={id} topicId={id} />}
      </article>
    </div>
  );
}

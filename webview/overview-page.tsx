import { useState } from 'preact/hooks';
import type { Overview } from '../src/protocol/views';
import { CurvesChart } from './charts/curves-chart';
import { host } from './host';
import { TopicList } from './topic-list';

interface Props {
  overview: Overview;
  onSelect: (id: number) => void;
}

export function OverviewPage({ overview, onSelect }: Props) {
  const { facts, timeline, topics } = overview;
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  return (
    <>
      <p class="quiet">
        {facts.join(' · ')} ·{' '}
        <button class="link" onClick={() => void host.inspect()}>
          Inspect Corpus
        </button>
      </p>
      <Problems {...overview} />
      {timeline && (
        <section class="all-curves">
          <h2>When each topic occurs</h2>
          <CurvesChart
            timeline={timeline}
            topics={topics}
            highlighted={pointedAt}
            onPoint={setPointedAt}
            onSelect={onSelect}
          />
        </section>
      )}
      <section>
        <h2>Topics, {timeline ? 'earliest' : 'largest'} first</h2>
        <TopicList topics={topics} timeline={timeline} marked={pointedAt} onPoint={setPointedAt} onSelect={onSelect} />
      </section>
    </>
  );
}

function Problems({ problems, problemCount }: Overview) {
  if (problemCount === 0) return null;
  return (
    <details class="note warning">
      <summary>{problemCount === 1 ? '1 problem' : `${problemCount} problems`} in reading</summary>
      <ul>
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
        {problemCount > problems.length && <li>and {problemCount - problems.length} more</li>}
      </ul>
    </details>
  );
}

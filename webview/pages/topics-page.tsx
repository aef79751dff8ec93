import type { Overview } from '../../src/protocol/views';
import { host, isReport } from '../host';
import { useControl, useGo } from '../navigation';
import { Link } from '../parts/controls';
import { TopicList } from '../parts/topic-list';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useQuery, useRun } from '../run';

export function TopicsPage() {
  const { overview, isInteractive } = useRun();
  const { shown, hidden } = useOrderedTopics();
  const [text, setText] = useControl('search', '');
  const found = useQuery('search', text);
  const go = useGo();

  const wanted = text.trim().toLowerCase();
  const matching = shown.filter(
    ({ id, label, note, words }) =>
      `${label} ${note}`.toLowerCase().includes(wanted) ||
      words.some(({ word }) => word.toLowerCase().startsWith(wanted)) ||
      found?.topics.includes(id),
  );
  return (
    <>
      <p class="quiet">{overview.facts.join(' · ')}</p>
      {overview.notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
      {overview.refit && !isReport && (
        <p class="note">
          {overview.refit}. <Link onClick={() => go({ page: 'run' })}>What Changed</Link>{' '}
          <Link onClick={() => void host.openEarlierRun()}>Earlier Run</Link>
        </p>
      )}
      <Problems {...overview} />
      <div class="controls">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search words and labels"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <OrderSelect />
      </div>
      {wanted && isInteractive && found && found.words.length > 0 && (
        <p class="controls">
          <span class="quiet">Words</span>
          {found.words.map((word) => (
            <Link key={word} onClick={() => go({ page: 'word', word })}>
              {word}
            </Link>
          ))}
        </p>
      )}
      <TopicList topics={matching} />
      {wanted && matching.length === 0 && (
        <p class="quiet">No topic has “{text.trim()}”. It may be a stopword, or too rare.</p>
      )}
      {hidden.length > 0 && (
        <details class="hidden-topics">
          <summary>{hidden.length} hidden</summary>
          <TopicList topics={hidden} />
        </details>
      )}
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

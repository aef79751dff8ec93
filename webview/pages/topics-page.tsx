import { drawForgetting } from '../../src/charts/forgetting';
import { describeWindow } from '../../src/protocol/format';
import type { Overview } from '../../src/protocol/views';
import { host, isReport } from '../host';
import { useControl, useGo, usePreference } from '../navigation';
import { Link } from '../parts/controls';
import { Figure } from '../parts/figure';
import { TopicList } from '../parts/topic-list';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useQuery, useRun } from '../run';
import { neutralColor, themeLook } from '../theme';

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
      {overview.recency && <Window recency={overview.recency} />}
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

function Window({ recency }: { recency: NonNullable<Overview['recency']> }) {
  const [isOpen, setOpen] = usePreference('window', true);
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => currentTarget.open !== isOpen && setOpen(currentTarget.open)}
    >
      <summary>{describeWindow(recency)}</summary>
      {isOpen && (
        <Figure drawing={drawForgetting(themeLook(), recency, neutralColor)}>
          <h3>Forgetting curve</h3>
        </Figure>
      )}
    </details>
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

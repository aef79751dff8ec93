import { drawForgetting } from '../../src/charts/forgetting';
import { describeWindow, periodName } from '../../src/protocol/format';
import { earlierAndRecent } from '../../src/protocol/slices';
import type { Found, Overview, Timeline } from '../../src/protocol/views';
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
  const { shown, hidden, order } = useOrderedTopics();
  const [text, setText] = useControl('search', '');
  const found = useQuery('search', text);
  const go = useGo();

  const wanted = text.trim().toLowerCase();
  const matching = shown.filter(
    ({ id, label, note, words }) =>
      `${label} ${note}`.toLowerCase().includes(wanted) ||
      wanted.split(/\s+/).every((part) => words.some(({ word }) => word.toLowerCase().startsWith(part))) ||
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
      {order === 'rise' && overview.timeline && <RiseNote timeline={overview.timeline} />}
      {wanted && found && <HowCut {...found} />}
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
      {wanted && matching.length === 0 && <p class="quiet">{whyNone(text.trim(), found)}</p>}
      {hidden.length > 0 && (
        <details class="hidden-topics">
          <summary>{hidden.length} hidden</summary>
          <TopicList topics={hidden} />
        </details>
      )}
    </>
  );
}

function RiseNote({ timeline }: { timeline: Timeline }) {
  const [earlier, recent] = earlierAndRecent(timeline).map((period) => periodName(timeline, period));
  return (
    <p class="quiet">
      Each topic's share of the text of {recent}, over its share of {earlier}.
    </p>
  );
}

const quoted = (words: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en', { type }).format(words.map((word) => `“${word}”`));

/** Says what was searched for, where the query is not one word of the run. */
function HowCut({ terms, missing }: Found) {
  if (terms.length === 0 || terms.length + missing.length < 2) return null;
  return (
    <p class="note">
      This is not one term in the run, so the search is for topics with {quoted(terms)}.{' '}
      {missing.length > 0 && `No topic has ${quoted(missing, 'disjunction')} as a word. `}
      To keep a term whole, add it to userdict.txt with <strong>Topics: Edit Dictionary</strong>, and refit.
    </p>
  );
}

/** A report, or a fit under way, has only the topics' top words to search. */
function whyNone(text: string, found?: Found): string {
  if (!found) return `No topic has “${text}” in its label or its top words.`;
  if (found.terms.length > 1) return 'No one topic has all of these words.';
  if (found.words.length > 0) return 'Only hidden topics have it.';
  return `No topic has “${text}”. It may be a stopword, too rare, or not in the text.`;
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

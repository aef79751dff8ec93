// The user's own work on a topic: its label, its note, hiding it, and merging it.

import { useState } from 'preact/hooks';
import { leadingWords, numberedName } from '../../src/protocol/topic-style';
import type { TopicView } from '../../src/protocol/views';
import { host } from '../host';
import { useRun } from '../run';
import { Link, Select } from './controls';
import { TopicId } from './topic-name';

export function TopicTitle({ topic }: { topic: TopicView }) {
  const { isInteractive } = useRun();
  const words = leadingWords(topic, 4);
  return (
    <h2 class="topic-title">
      <TopicId id={topic.id} />
      {isInteractive ? (
        <SavedText
          label="Label"
          hint="Type a label for this topic"
          saved={topic.label}
          placeholder={words}
          onSave={(label) => void host.curate(topic.id, { label })}
        />
      ) : (
        topic.label || words
      )}
    </h2>
  );
}

export function Curation({ topic: { id, note, hidden, merged } }: { topic: TopicView }) {
  const { isInteractive, overview } = useRun();
  const [isAnnotating, setAnnotating] = useState(false);
  // Choosing does not merge yet, since arrow keys choose each topic that they pass.
  const [chosenId, choose] = useState(0);
  if (!isInteractive) return note ? <p class="annotation">{note}</p> : null;
  const others = overview.topics.filter((other) => other.id !== id);
  const chosen = others.find((other) => other.id === chosenId);
  return (
    <>
      <div class="controls">
        <Link onClick={() => document.querySelector<HTMLElement>('.topic-title input')?.focus()}>Rename</Link>
        {!note && !isAnnotating && <Link onClick={() => setAnnotating(true)}>Add Note</Link>}
        <Link onClick={() => void host.curate(id, { hidden: !hidden })}>{hidden ? 'Unhide' : 'Hide'}</Link>
        {merged.map((other) => (
          <Link key={other} onClick={() => void host.curate(other, { mergedInto: null })}>
            Unmerge {other}
          </Link>
        ))}
        {others.length > 0 && (
          <Select
            unlabelled
            label="Merge another topic into this one"
            value={chosen?.id ?? 0}
            options={[[0, 'Merge with…'], ...others.map((other): [number, string] => [other.id, numberedName(other)])]}
            onChange={choose}
          />
        )}
        {chosen && <Link onClick={() => void host.curate(chosen.id, { mergedInto: id })}>Merge {chosen.id}</Link>}
      </div>
      {(note || isAnnotating) && (
        <SavedText
          lines
          label="Note"
          saved={note}
          placeholder="Your note on this topic"
          startsFocused={isAnnotating}
          onSave={(text) => void host.curate(id, { note: text })}
        />
      )}
    </>
  );
}

interface SavedTextProps {
  label: string;
  hint?: string;
  saved: string;
  placeholder: string;
  lines?: boolean;
  startsFocused?: boolean;
  onSave: (text: string) => void;
}

/** Saves as it is typed in, since a view can be closed at any moment without a word. */
function SavedText({ label, hint, saved, placeholder, lines, startsFocused, onSave }: SavedTextProps) {
  const [draft, setDraft] = useState<string>();
  const [focusOnce] = useState(() => (element: HTMLElement | null) => void (startsFocused && element?.focus()));
  const props = {
    'aria-label': label,
    title: hint,
    value: draft ?? saved,
    placeholder,
    ref: focusOnce,
    onInput({ target }: Event) {
      const { value } = target as HTMLInputElement;
      setDraft(value);
      onSave(value.trim());
    },
    onBlur: () => draft?.trim() === saved && setDraft(undefined),
  };
  if (lines) return <textarea class="annotation" {...props} />;
  return (
    <input
      type="text"
      {...props}
      onKeyDown={({ key, isComposing, currentTarget }) => key === 'Enter' && !isComposing && currentTarget.blur()}
    />
  );
}

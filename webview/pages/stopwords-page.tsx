import type { StopwordEdit } from '../../src/protocol/view-api';
import { whole } from '../../src/protocol/format';
import { host } from '../host';
import { Button, Section } from '../parts/controls';
import { WordBars } from '../parts/word-bars';
import { useQuery, useRun } from '../run';

const WORDS_LISTED = 300;

export function StopwordsPage() {
  const { status } = useRun();
  const advice = useQuery('stopwords');
  if (!advice) return null;
  const { stopwords = [], keptWords = [] } = status ?? {};
  const notKept = (words: string[]) => words.filter((word) => !keptWords.includes(word));
  const suggested = advice.suggested.map(({ word, tokens, topics }) => ({
    word,
    size: tokens,
    figure: whole(tokens),
    title: `Among the top words of ${topics} topics`,
  }));
  const unlisted = suggested.map(({ word }) => word.toLowerCase()).filter((word) => !stopwords.includes(word));
  const addAll = async () => {
    for (const word of unlisted) await host.changeStopword(word, 'add');
  };
  const buttons = (
    <span class="actions">
      <Button
        title="Add all these words to your stopwords"
        disabled={unlisted.length === 0}
        onClick={() => void addAll()}
      >
        Add All
      </Button>
      <Button onClick={() => void host.editStopwords()}>Edit Stopwords</Button>
    </span>
  );
  return (
    <article>
      <Section title="Suggested" controls={buttons}>
        <p class="quiet">
          {suggested.length > 0
            ? 'These are spread evenly over the topics, so they tell none from another. Click × to leave one out, then refit.'
            : 'No frequent word is spread evenly over the topics.'}
        </p>
        <WordBars words={suggested} />
      </Section>
      <Chips
        title="Yours"
        hint="Click one to remove it from your list."
        words={stopwords.slice(-WORDS_LISTED)}
        edit="remove"
      />
      <Chips title="Kept in the topics" hint="Click one to leave it out again." words={keptWords} edit="remove" />
      <Chips
        title="In most passages"
        hint="Click one to keep it in the topics."
        words={notKept(advice.ubiquitous)}
        edit="keep"
      />
      <Chips
        title="Built in"
        hint="The commonest here. Click one to keep it in the topics."
        words={notKept(advice.builtIn)}
        edit="keep"
      />
    </article>
  );
}

function Chips({ title, hint, words, edit }: { title: string; hint: string; words: string[]; edit: StopwordEdit }) {
  if (words.length === 0) return null;
  return (
    <Section title={title} controls={<span class="quiet">{hint}</span>}>
      <div class="chips" role="group" aria-label={title}>
        {[...new Set(words)].map((word) => (
          <button key={word} onClick={() => void host.changeStopword(word, edit)}>
            {word}
          </button>
        ))}
      </div>
    </Section>
  );
}

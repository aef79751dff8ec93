import { host, isReport } from '../host';
import { Button, Link, Section } from '../parts/controls';
import { Findings } from '../parts/findings';
import { TopicLink } from '../parts/topic-name';
import { WordChanges } from '../parts/word-changes';
import { useQuery, useRun } from '../run';

/** A topic that is less like what it was is said to have changed its subject. */
const SAME_SUBJECT = 0.8;

export function RunPage() {
  const { overview } = useRun();
  const methods = useQuery('methods');
  const buttons = !isReport && (
    <span class="actions">
      <Button title="What is read, and what is skipped" onClick={() => void host.inspect()}>
        Inspect Corpus
      </Button>
      <Button title="Set the number of topics and more, in topics.json" onClick={() => void host.editRecipe()}>
        Edit Recipe
      </Button>
    </span>
  );
  return (
    <article>
      {overview.refit && !isReport && <Changes />}
      <Section title="For a methods section" controls={buttons}>
        {methods && <Findings findings={methods} />}
        {isReport && <p class="note">This report quotes the ten leading passages of each topic.</p>}
      </Section>
    </article>
  );
}

function Changes() {
  const { topics, refit } = useRun().overview;
  const compared = topics.flatMap(({ id, change }) => (change ? { id, ...change } : []));
  const changed = compared
    .filter(({ gained, lost }) => gained.length + lost.length > 0)
    .sort((a, b) => a.similarity - b.similarity);
  const steady = compared.filter(({ similarity }) => similarity >= SAME_SUBJECT).length;
  return (
    <Section
      title="What the refit changed"
      controls={<Link onClick={() => void host.openEarlierRun()}>Earlier Run</Link>}
    >
      <p>
        {refit}.{' '}
        {compared.length > 0
          ? `${steady} of ${compared.length} topics kept their subject.`
          : 'The topics have new numbers.'}
      </p>
      <ul class="changes">
        {changed.map(({ id, ...change }) => (
          <li key={id}>
            <TopicLink id={id} />
            <span>
              {change.similarity < SAME_SUBJECT && <strong>Has drifted. </strong>}
              <WordChanges {...change} />
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

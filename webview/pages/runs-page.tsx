import { percent } from '../../src/protocol/format';
import { FATES, type Fate, type RunComparison, type TopicSketch } from '../../src/protocol/judgements';
import { useGo } from '../navigation';
import { Section } from '../parts/controls';
import { Findings } from '../parts/findings';
import { TopicId } from '../parts/topic-name';

const HEADINGS: Record<Fate, [title: string, meaning: string]> = {
  stayed: ['Stayed', 'One topic in both runs'],
  split: ['Split', 'Several topics here share its words'],
  merged: ['Merged', 'One topic here has their words'],
  vanished: ['Vanished', 'Nothing here is like it'],
  new: ['New', 'Nothing there is like it'],
};

export function RunsPage({ comparison: { first, second, changes } }: { comparison: RunComparison }) {
  const go = useGo();
  const groups = FATES.map((fate) => ({ fate, rows: changes.filter((change) => change.fate === fate) }));
  const findings = [
    { heading: 'From', lines: [first] },
    { heading: 'To this run', lines: [second] },
    { heading: 'Topics', lines: [groups.map(({ fate, rows }) => `${rows.length} ${fate}`).join(' · ')] },
  ];
  return (
    <article>
      <Findings findings={findings} />
      {/* What changed comes first. */}
      {[...groups.slice(1), groups[0]]
        .filter(({ rows }) => rows.length > 0)
        .map(({ fate, rows }) => (
          <Section key={fate} title={HEADINGS[fate][0]} controls={<span class="quiet">{HEADINGS[fate][1]}</span>}>
            <ul class="fates">
              {rows.map(({ from, to, similarity }, row) => (
                <li key={row}>
                  <div>
                    {from.map((topic) => (
                      <span key={topic.id} class="topic-link">
                        <span class="id other">{topic.id}</span>
                        <Sketch {...topic} />
                      </span>
                    ))}
                  </div>
                  <span class="quiet figure" title="How alike the two sides' words are, from 0 to 1">
                    {similarity !== null && `${similarity.toFixed(2)} →`}
                  </span>
                  <div>
                    {to.map((topic) => (
                      <button key={topic.id} class="topic-link" onClick={() => go({ page: 'topic', id: topic.id })}>
                        <TopicId id={topic.id} />
                        <Sketch {...topic} />
                      </button>
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          </Section>
        ))}
    </article>
  );
}

function Sketch({ label, words, share }: TopicSketch) {
  return (
    <span class="name" title={`${words.join(', ')} (${percent(share)} of all tokens)`}>
      {label && <strong>{label} </strong>}
      {words.join(', ')}
    </span>
  );
}

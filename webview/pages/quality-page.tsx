import { Fragment } from 'preact';
import { drawLikelihood } from '../../src/charts/likelihood';
import type { Quality } from '../../src/protocol/judgements';
import {
  METRICS,
  TOPIC_METRICS,
  describeFlaw,
  formatMetric,
  namesOf,
  type TopicMeasures,
} from '../../src/protocol/metrics';
import { host } from '../host';
import { useControl } from '../navigation';
import { Button, Link, Section } from '../parts/controls';
import { Figure } from '../parts/figure';
import { Table } from '../parts/table';
import { TopicLink } from '../parts/topic-name';
import { useQuery, useRun } from '../run';
import { neutralColor, themeLook } from '../theme';

export function QualityPage() {
  const { isInteractive } = useRun();
  const quality = useQuery('quality');
  if (!quality) return null;
  const { measures, heldOut, caveat, isCalendar, likelihoods } = quality;
  return (
    <article>
      {isInteractive && (
        <div class="controls">
          <Button title="Fit several numbers of topics and compare them" onClick={() => void host.findTopicCount()}>
            Find Number of Topics
          </Button>
          <Button title="Fit the same text with another model" onClick={() => void host.chooseModel()}>
            Choose Model
          </Button>
          <Button title="See which topics another run has too" onClick={() => void host.compareRuns()}>
            Compare Runs
          </Button>
        </div>
      )}
      <Section title="The run" controls={heldOut && <span class="quiet">Measured on {heldOut}</span>}>
        <dl class="metrics">
          {namesOf(METRICS)
            .filter((key) => measures[key] !== null)
            .map((key) => (
              <Fragment key={key}>
                <dt>{METRICS[key].name}</dt>
                <dd class="figure">{formatMetric(key, measures[key], isCalendar)}</dd>
                <dd class="quiet">{METRICS[key].explanation}</dd>
              </Fragment>
            ))}
        </dl>
        {caveat && <p class="note">{caveat}</p>}
        {!heldOut && isInteractive && (
          <p class="note">
            Perplexity and date error need text that the model has not seen.{' '}
            <Link onClick={() => void host.holdOut()}>Fit Again with a Tenth Held Out</Link>
          </p>
        )}
      </Section>
      <Flaws />
      <PerTopic {...quality} />
      {likelihoods.length > 1 && (
        <Figure drawing={drawLikelihood(themeLook(), quality, neutralColor)}>
          <h3>Log-likelihood over sweeps</h3>
        </Figure>
      )}
    </article>
  );
}

function Flaws() {
  const { overview, isInteractive } = useRun();
  const flawed = overview.topics.flatMap(({ id, flaw, hidden }) => (flaw && !hidden ? { id, flaw } : []));
  return (
    <Section title="Worth a second look">
      {flawed.length === 0 && <p class="quiet">No topic looks like junk, or like a copy of another.</p>}
      <ul class="changes">
        {flawed.map(({ id, flaw }) => (
          <li key={id}>
            <TopicLink id={id} />
            <span>
              {describeFlaw(flaw).explanation}{' '}
              {isInteractive &&
                (flaw.kind === 'duplicate' ? (
                  <Link onClick={() => void host.curate(id, { mergedInto: flaw.of })}>Merge</Link>
                ) : (
                  <Link onClick={() => void host.curate(id, { hidden: true })}>Hide</Link>
                ))}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function PerTopic({ topics }: Quality) {
  const { topicOf } = useRun();
  const [{ by, sign }, setOrder] = useControl<{ by: keyof TopicMeasures; sign: number }>('order', {
    by: 'npmi',
    sign: -1,
  });
  const keys = namesOf(TOPIC_METRICS);
  const rows = topics
    .filter(({ id }) => topicOf(id)?.hidden === false)
    .sort((a, b) => sign * ((a.measures[by] ?? -99) - (b.measures[by] ?? -99)));
  return (
    <Section title="Each topic">
      <Table
        head={
          <>
            <th scope="col">Topic</th>
            {keys.map((key) => (
              <th key={key} scope="col" aria-sort={key !== by ? undefined : sign < 0 ? 'descending' : 'ascending'}>
                <button
                  title={METRICS[key].explanation}
                  onClick={() => setOrder({ by: key, sign: key === by ? -sign : -1 })}
                >
                  {METRICS[key].name}
                </button>
              </th>
            ))}
          </>
        }
      >
        {rows.map(({ id, measures, nearest }) => (
          <tr key={id}>
            <th scope="row">
              <TopicLink id={id} />
            </th>
            {keys.map((key) => (
              <td key={key}>
                {key === 'similarity' && nearest && <span class="quiet">to {nearest} </span>}
                {formatMetric(key, measures[key])}
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Section>
  );
}

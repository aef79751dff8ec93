import type { Comparison, Overview, Slice } from '../../src/protocol/views';
import { counted, perTenThousand, percent } from '../../src/protocol/format';
import { earlierAndRecent, valueName } from '../../src/protocol/slices';
import { useGo } from '../navigation';
import { Section, Select } from '../parts/controls';
import { PeriodSelect, fitsIn } from '../parts/period-select';
import { ShareRows, topicRow } from '../parts/share-rows';
import { WordBars } from '../parts/word-bars';
import { useQuery, useRun } from '../run';

const TOPICS_SHOWN = 7;
const BY_PERIOD = -1;

type Slices = [Slice, Slice];

/** The earlier text and the recent, or the two ends of a facet's list. */
function firstSlices({ timeline, facets }: Overview, facet: number): Slices {
  if (facet === BY_PERIOD && timeline) return earlierAndRecent(timeline);
  const { values } = facets[facet];
  const areNumbers = values.every(({ value }) => !Number.isNaN(Number(value)));
  return [
    { facet, code: values[0].code },
    { facet, code: (values.at(areNumbers ? -1 : 1) ?? values[0]).code },
  ];
}

export function ComparePage({ slices: wanted }: { slices?: Slices }) {
  const { overview } = useRun();
  const { timeline, facets } = overview;
  if (!timeline && facets.length === 0)
    return <p class="quiet">This corpus has neither periods nor facets to compare.</p>;
  const isValid = wanted?.every((slice) => ('facet' in slice ? slice.facet < facets.length : fitsIn(timeline, slice)));
  return <Compared slices={wanted && isValid ? wanted : firstSlices(overview, timeline ? BY_PERIOD : 0)} />;
}

function Compared({ slices }: { slices: Slices }) {
  const { overview } = useRun();
  const { timeline, facets } = overview;
  const comparison = useQuery('compare', ...slices);
  const go = useGo();
  const show = (next: Slice[]) => go({ page: 'compare', slices: next as Slices });
  const kinds = facets.map(({ name }, facet): [number, string] => [facet, name]);
  return (
    <article>
      {facets.length > 0 && (
        <div class="controls">
          <Select
            label="Compare by"
            value={'facet' in slices[0] ? slices[0].facet : BY_PERIOD}
            options={timeline ? [[BY_PERIOD, 'Period'], ...kinds] : kinds}
            onChange={(facet) => show(firstSlices(overview, facet))}
          />
        </div>
      )}
      {slices.map((slice, side) => (
        <div class="controls side" key={side}>
          {'facet' in slice ? (
            <Select
              label={side ? 'Second' : 'First'}
              value={slice.code}
              options={facets[slice.facet].values.map(({ code, value }) => [code, value])}
              onChange={(code) => show(slices.with(side, { ...slice, code }))}
            />
          ) : (
            timeline && (
              <PeriodSelect
                label={side ? 'Second' : 'First'}
                timeline={timeline}
                period={slice}
                onChange={(period) => show(slices.with(side, period))}
              />
            )
          )}
          <span class="quiet">{comparison && counted(comparison.documents[side], 'passage')}</span>
        </div>
      ))}
      {comparison?.tokens.includes(0) ? (
        <p class="note">One of the two has no text.</p>
      ) : (
        comparison && (
          <Differences
            {...comparison}
            values={slices.map((slice) => ('facet' in slice ? valueName(overview, slice) : undefined))}
          />
        )
      )}
    </article>
  );
}

/** `values` names the two sides, where they are a facet's. Between those, nothing rises or falls. */
function Differences({ topics, words, values: [first, second] }: Comparison & { values: (string | undefined)[] }) {
  const { topicOf } = useRun();
  const changes = topics
    .filter(({ id }) => !topicOf(id)?.hidden)
    .map(({ id, shares }) => ({ id, shares, change: shares[1] - shares[0] }));
  const largest = Math.max(...changes.map(({ change }) => Math.abs(change)));
  const directions = [
    ['rose', 1],
    ['fell', -1],
  ] as const;
  const titleOf = (things: string, direction: 'rose' | 'fell') =>
    first && second ? `${things}: more in ${direction === 'rose' ? second : first}` : `${things} that ${direction}`;
  return (
    <>
      {directions.map(([direction, sign]) => (
        <Section
          key={direction}
          title={titleOf('Topics', direction)}
          controls={<span class="quiet">Share of the first → the second</span>}
        >
          <ShareRows
            full={largest}
            rows={changes
              .filter(({ change }) => sign * change > 0)
              .sort((a, b) => sign * (b.change - a.change))
              .slice(0, TOPICS_SHOWN)
              .map(({ id, shares, change }) => ({
                ...topicRow(id, sign * change),
                figure: shares.map((share) => percent(share)).join(' → '),
              }))}
          />
        </Section>
      ))}
      {directions.map(([direction, sign]) => (
        <Section
          key={direction}
          title={titleOf('Words', direction)}
          controls={<span class="quiet">Uses per 10,000 tokens</span>}
        >
          <WordBars
            words={words[direction].map(({ word, shares }) => ({
              word,
              size: sign * (shares[1] - shares[0]),
              figure: shares.map(perTenThousand).join(' → '),
              title: '',
            }))}
          />
        </Section>
      ))}
    </>
  );
}

// Narrowing a topic's page to one value of a facet.

import type { FacetValue, TopicDetail } from '../../src/protocol/views';
import { useRun } from '../run';
import { Link, Section, Select } from './controls';
import { ShareRows } from './share-rows';

type Choose = (value?: FacetValue) => void;

export function ValueSelect({ value, onChange }: { value?: FacetValue; onChange: Choose }) {
  const { facets } = useRun().overview;
  if (facets.length === 0) return null;
  return (
    <div class="controls">
      {facets.map(({ name, values }, facet) => (
        <Select
          key={name}
          label={name}
          value={value?.facet === facet ? value.code : -1}
          options={[[-1, 'Any'], ...values.map(({ code, value: text }): [number, string] => [code, text])]}
          onChange={(code) => onChange(code < 0 ? undefined : { facet, code })}
        />
      ))}
    </div>
  );
}

interface FacetSharesProps extends Pick<TopicDetail, 'facets'> {
  during: string;
  chosen?: FacetValue;
  onChoose: Choose;
}

export function FacetShares({ facets, during, chosen, onChoose }: FacetSharesProps) {
  const { isInteractive } = useRun();
  const sections = facets.map(({ name, values }, facet) => {
    const rows = values.map(({ code, value, share }) => {
      const isChosen = chosen?.facet === facet && chosen.code === code;
      const choose = () => onChoose(isChosen ? undefined : { facet, code });
      const action = (
        <Link aria-pressed={isChosen} title={`Show only the passages with ${name} ${value}`} onClick={choose}>
          {isChosen ? 'All' : 'Only'}
        </Link>
      );
      return { key: code, name: value, share, ...(isInteractive && { action, onClick: choose }) };
    });
    return { name, rows };
  });
  return (
    <>
      {sections
        .sort((a, b) => a.rows.length - b.rows.length)
        .map(({ name, rows }) => (
          <Section
            key={name}
            title={`Share by ${name}${during}`}
            controls={<span class="quiet">Of the text with each value</span>}
          >
            <ShareRows rows={rows} />
          </Section>
        ))}
    </>
  );
}

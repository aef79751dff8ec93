import { Fragment } from 'preact';
import type { Finding } from '../../src/protocol/views';

export function Findings({ findings }: { findings: Finding[] }) {
  return (
    <dl class="findings">
      {findings.map(({ heading, lines }) => (
        <Fragment key={heading}>
          <dt class="quiet">{heading}</dt>
          {lines.map((line, index) => (
            <dd key={index}>{line}</dd>
          ))}
        </Fragment>
      ))}
    </dl>
  );
}

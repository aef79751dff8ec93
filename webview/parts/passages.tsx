import type { PassageView, Piece } from '../../src/protocol/views';
import { percent } from '../../src/protocol/format';
import { host } from '../host';
import { useGo } from '../navigation';
import { useRun } from '../run';
import { topicColor } from '../theme';
import { Link } from './controls';

/** `measure` says what each one's share is of. */
export function Passages({ passages, measure, plain }: { passages: PassageView[]; measure: string; plain?: boolean }) {
  const { opened, isInteractive } = useRun();
  const go = useGo();
  return (
    <ol class="passages">
      {passages.map((passage) => {
        const { document, place, date, share } = passage;
        const Body = isInteractive ? 'button' : 'div';
        return (
          <li key={document} class={document === opened ? 'marked' : undefined}>
            <Body class="passage" onClick={() => isInteractive && void host.openPassage(document)}>
              <span class="source">
                <span class="place">{place}</span>
                <span class="quiet">
                  {date && `${date} · `}
                  {percent(share, 0)} {measure}
                </span>
              </span>
              <PassageText passage={passage} plain={plain} />
            </Body>
            {isInteractive && (
              <Link
                title="Its mixture of topics, and passages like it"
                onClick={() => go({ page: 'document', id: document })}
              >
                Details
              </Link>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Of several parts, the first is the title. `only` limits the marks to one topic, and `plain` leaves them out. */
export function PassageText({
  passage: { parts, facets },
  only,
  plain,
}: {
  passage: PassageView;
  only?: number;
  plain?: boolean;
}) {
  const mark = (piece: Piece, index: number) => {
    if (typeof piece === 'string') return piece;
    if (plain || (only && piece.topic !== only)) return piece.text;
    return (
      <mark key={index} style={{ '--topic': topicColor(piece.topic) }} title={`Topic ${piece.topic}`}>
        {piece.text}
      </mark>
    );
  };
  const marked = parts?.map((pieces, part) => [part > 1 ? ' ' : '', ...pieces.map(mark)]);
  return (
    <>
      {facets.length > 0 && (
        <span class="facets quiet">{facets.map(({ name, value }) => `${name}: ${value}`).join(' · ')}</span>
      )}
      {marked && marked.length > 1 && <span class="text heading">{marked[0]}</span>}
      {marked ? <span class="text">{marked.length > 1 ? marked.slice(1) : marked}</span> : <Gone />}
    </>
  );
}

export function Gone() {
  return <span class="quiet">This passage has been changed or removed since the fit.</span>;
}

import { useEffect, useState } from 'preact/hooks';
import type { PassageView } from '../src/protocol/views';
import { Button, Failure } from './controls';
import { percent } from './format';
import { host } from './host';

const PAGE_SIZE = 10;

export function Passages({ topicId }: { topicId: number }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [passages, setPassages] = useState<PassageView[]>([]);
  const [opened, setOpened] = useState<number>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    host.passages(topicId, limit).then(setPassages, ({ message }: Error) => setError(message));
  }, [topicId, limit]);

  const open = (document: number) => {
    setOpened(document);
    void host.openPassage(document);
  };

  if (error) return <Failure message={error} />;
  return (
    <>
      <ol class="passages">
        {passages.map(({ document, place, date, share, facets, parts }) => (
          <li key={document}>
            <button class={document === opened ? 'passage marked' : 'passage'} onClick={() => open(document)}>
              <span class="source">
                <span class="place">{place}</span>
                <span class="quiet">
                  {date && `${date} · `}
                  {percent(share, 0)} this topic
                </span>
              </span>
              {facets.length > 0 && (
                <span class="facets quiet">{facets.map(({ name, value }) => `${name}: ${value}`).join(' · ')}</span>
              )}
              {parts ? (
                <PassageText parts={parts} />
              ) : (
                <span class="quiet">The file has changed since the fit. Refit to see this passage.</span>
              )}
            </button>
          </li>
        ))}
      </ol>
      {passages.length === limit && <Button onClick={() => setLimit(limit + PAGE_SIZE)}>Show More</Button>}
    </>
  );
}

/** Of several parts, the first is the title. */
function PassageText({ parts }: { parts: string[][] }) {
  const marked = parts.map((pieces, part) => [
    part > 1 ? ' ' : '',
    ...pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece)),
  ]);
  return (
    <>
      {parts.length > 1 && <span class="text heading">{marked[0]}</span>}
      <span class="text">{parts.length > 1 ? marked.slice(1) : marked}</span>
    </>
  );
}

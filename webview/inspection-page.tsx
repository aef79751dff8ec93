import { Fragment } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Inspection } from '../src/protocol/views';
import { DocumentsChart } from './charts/documents-chart';
import { Button } from './controls';
import { percent } from './format';
import { EditButtons, Toolbar } from './header';
import { host } from './host';
import { useThemeChanges } from './theme';
import { WordBars } from './word-bars';

export function InspectionPage() {
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => void host.inspection().then(setInspection), []);
  useThemeChanges();
  if (!inspection) return null;

  const { title, facts, findings, periods, words, lists } = inspection;
  return (
    <div class="inspection">
      <Toolbar title={title}>
        <div class="actions">
          <EditButtons />
          <Button appearance="primary" onClick={() => void host.fit()}>
            Fit Topics
          </Button>
        </div>
      </Toolbar>
      <p class="quiet">{facts.join(' · ')}</p>
      <dl>
        {findings.map(({ heading, lines }) => (
          <Fragment key={heading}>
            <dt class="quiet">{heading}</dt>
            {lines.map((line) => (
              <dd key={line}>{line}</dd>
            ))}
          </Fragment>
        ))}
      </dl>
      {periods && (
        <section>
          <h2>Documents per {periods.binUnit}</h2>
          <DocumentsChart periods={periods} />
        </section>
      )}
      <section>
        <h2>Most frequent words</h2>
        <WordBars
          words={words.map(({ word, tokens, share }) => ({
            word,
            size: tokens,
            figure: tokens.toLocaleString(),
            title: `In ${percent(share, 0)} of the documents`,
          }))}
        />
      </section>
      {lists.map((list, index) => (
        <PlaceList key={list.heading} {...list} onOpen={(entry) => void host.openEntry(index, entry)} />
      ))}
    </div>
  );
}

const SHOWN_AT_FIRST = 8;

function PlaceList({
  heading,
  count,
  note,
  entries,
  onOpen,
}: Inspection['lists'][number] & { onOpen: (entry: number) => void }) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  return (
    <section>
      <h2>
        {heading} <span class="quiet">{count.toLocaleString()}</span>
      </h2>
      {note && <p class="quiet">{note}</p>}
      <ul class="places">
        {entries.slice(0, limit).map(({ file, line, message }, index) => (
          <li key={index}>
            <button onClick={() => onOpen(index)}>
              <span class="place">{line > 1 ? `${file}:${line}` : file}</span> {message}
            </button>
          </li>
        ))}
      </ul>
      {entries.length > limit ? (
        <Button onClick={() => setLimit(entries.length)}>Show More</Button>
      ) : (
        count > entries.length && <p class="quiet">and {(count - entries.length).toLocaleString()} more</p>
      )}
    </section>
  );
}

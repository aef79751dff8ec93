import { useEffect, useState } from 'preact/hooks';
import type { Inspection } from '../../src/protocol/views';
import { drawPeriods } from '../../src/charts/periods';
import { percent, whole } from '../../src/protocol/format';
import { host } from '../host';
import { Button, Section } from '../parts/controls';
import { Figure } from '../parts/figure';
import { Findings } from '../parts/findings';
import { WordBars } from '../parts/word-bars';
import { neutralColor, themeLook, useThemeChanges } from '../theme';

export function InspectionPage() {
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => void host.inspection().then(setInspection), []);
  useThemeChanges();
  if (!inspection) return null;

  const { title, facts, findings, periods, words, lists } = inspection;
  return (
    <>
      <header class="toolbar">
        <h1>{title}</h1>
        <div class="actions">
          <Button onClick={() => void host.editRecipe()}>Edit Recipe</Button>
          <Button onClick={() => void host.editStopwords()}>Edit Stopwords</Button>
          <Button onClick={() => void host.editDictionary()}>Edit Dictionary</Button>
          <Button appearance="primary" onClick={() => void host.fit()}>
            Fit Topics
          </Button>
        </div>
      </header>
      <article>
        <p class="quiet">{facts.join(' · ')}</p>
        <Findings findings={findings} />
        {periods && (
          <Figure
            drawing={drawPeriods(themeLook(), {
              title: `Documents per ${periods.binUnit}`,
              frame: periods,
              heights: periods.documents.map((count) => count || null),
              heightTitle: 'Documents',
              style: 'decimal',
              color: neutralColor,
            })}
          >
            <h3>Documents per {periods.binUnit}</h3>
          </Figure>
        )}
        <Section title="Most frequent words">
          <WordBars
            words={words.map(({ word, tokens, share }) => ({
              word,
              size: tokens,
              figure: whole(tokens),
              title: `In ${percent(share, 0)} of the documents`,
            }))}
          />
        </Section>
        {lists.map((list, index) => (
          <PlaceList key={list.heading} {...list} onOpen={(entry) => void host.openEntry(index, entry)} />
        ))}
      </article>
    </>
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
    <Section title={`${heading} (${whole(count)})`}>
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
        count > entries.length && <p class="quiet">and {whole(count - entries.length)} more</p>
      )}
    </Section>
  );
}

import { drawPeriods } from '../../src/charts/periods';
import { counted, whole } from '../../src/protocol/format';
import { CONTEXTS_PER_PAGE } from '../../src/protocol/queries';
import { numberedName } from '../../src/protocol/topic-style';
import type { WordDetail } from '../../src/protocol/views';
import { host } from '../host';
import { useControl, useGo } from '../navigation';
import { Button, Pager, Section, Select } from '../parts/controls';
import { Figure } from '../parts/figure';
import { Gone } from '../parts/passages';
import { ShareRows, topicRow } from '../parts/share-rows';
import { WordBars } from '../parts/word-bars';
import { useQuery, useRun } from '../run';
import { neutralColor, themeLook, topicColor } from '../theme';

const TOPICS_SHOWN = 8;

export function WordPage({ word, topicId }: { word: string; topicId?: number }) {
  const { overview, status } = useRun();
  const { timeline } = overview;
  const detail = useQuery('word', word);
  const isListed = status?.stopwords.includes(word.toLowerCase());
  return (
    <article>
      <div class="section-head">
        <h2 class="topic-title">{word}</h2>
        {(detail ?? isListed) && (
          <Button onClick={() => void host.changeStopword(word.toLowerCase(), isListed ? 'remove' : 'add')}>
            {isListed ? 'Take off Stopwords' : 'Add to Stopwords'}
          </Button>
        )}
      </div>
      {detail === null && <p class="quiet">This run does not have the word. It is a stopword, or too rare.</p>}
      {detail && (
        <>
          <p class="quiet">
            {counted(detail.tokens, 'use')} in {counted(detail.documents, 'passage')}
          </p>
          <Section title="Its topics" controls={<span class="quiet">By share of its uses</span>}>
            <ShareRows rows={detail.topics.slice(0, TOPICS_SHOWN).map(({ id, share }) => topicRow(id, share))} />
          </Section>
          {detail.nearest.length > 0 && (
            <Section title="Nearest words" controls={<span class="quiet">By the cosine of their vectors</span>}>
              <WordBars
                words={detail.nearest.map(({ word: other, cosine }) => ({
                  word: other,
                  size: cosine,
                  figure: cosine.toFixed(2),
                  title: '',
                }))}
              />
            </Section>
          )}
          {timeline && (
            <Figure
              drawing={drawPeriods(themeLook(), {
                title: `${word} over time`,
                frame: timeline,
                text: timeline,
                heights: timeline.bins.map(({ tokens }, bin) =>
                  tokens > 0 ? (1e4 * detail.perBin[bin]) / tokens : null,
                ),
                heightTitle: 'Per 10,000 tokens',
                style: 'decimal',
                color: neutralColor,
                detail: { heading: 'Uses', of: (bin) => whole(detail.perBin[bin]) },
              })}
            >
              <h3>Use over time</h3>
            </Figure>
          )}
          <Contexts word={word} topicId={topicId} topics={detail.topics} />
        </>
      )}
    </article>
  );
}

function Contexts({ word, topicId, topics }: { word: string; topicId?: number; topics: WordDetail['topics'] }) {
  const { topicOf } = useRun();
  const [page, setPage] = useControl('page', 0);
  const contexts = useQuery('contexts', word, topicId ?? null, page);
  const go = useGo();
  if (!contexts) return null;
  const options = topics
    .flatMap(({ id }) => topicOf(id) ?? [])
    .map((topic): [number, string] => [topic.id, numberedName(topic)]);
  return (
    <Section
      title="In context"
      controls={<Pager page={page} size={CONTEXTS_PER_PAGE} total={contexts.total} onChange={setPage} />}
    >
      <div class="controls">
        <Select
          label="In"
          value={topicId ?? 0}
          options={[[0, 'Any topic'], ...options]}
          onChange={(id) => go({ page: 'word', word, topicId: id || undefined })}
        />
      </div>
      <ol class="contexts">
        {contexts.items.map(({ document, token, topic, place, date, text }) => (
          <li key={token}>
            <button
              title={`${place} · topic ${topic}`}
              style={{ '--topic': topicColor(topic) }}
              onClick={() => void host.openPassage(document, token)}
            >
              <span class="quiet when">{date}</span>
              {text ? (
                <>
                  <span class="before">
                    <span>{text[0]}</span>
                  </span>
                  <span class="after">
                    <mark>{text[1]}</mark>
                    {text[2]}
                  </span>
                </>
              ) : (
                <span class="gone">
                  <Gone />
                </span>
              )}
              <span class="quiet where">
                <span>{place}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}

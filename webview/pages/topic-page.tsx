import { useEffect, useRef } from 'preact/hooks';
import { percent, periodName, whole } from '../../src/protocol/format';
import { describeFlaw } from '../../src/protocol/metrics';
import { PASSAGES_PER_PAGE } from '../../src/protocol/queries';
import { partsOfSlice, sliceOf, valueName } from '../../src/protocol/slices';
import { nameOf, relevance } from '../../src/protocol/topic-style';
import type { BinRange, FacetValue, Slice, TopicDetail, TopicView } from '../../src/protocol/views';
import { host } from '../host';
import { useControl, useGo, usePreference } from '../navigation';
import { ICONS, IconButton, Link, Pager, Section } from '../parts/controls';
import { Curation, TopicTitle } from '../parts/curation';
import { EditorOptions } from '../parts/editor-options';
import { FacetShares, ValueSelect } from '../parts/facets';
import { Passages } from '../parts/passages';
import { PeriodSelect, fitsIn } from '../parts/period-select';
import { ShareRows, topicRow } from '../parts/share-rows';
import { TopicList } from '../parts/topic-list';
import { useOrderedTopics } from '../parts/topic-order';
import { TrendFigure } from '../parts/trend-figure';
import { WordBars } from '../parts/word-bars';
import { WordChanges } from '../parts/word-changes';
import { useQuery, useRun } from '../run';
import { topicColor } from '../theme';

const WORDS_SHOWN = 24;

export function TopicPage({ id, slice }: { id: number; slice?: Slice }) {
  const { period, value } = partsOfSlice(slice);
  const { overview, topicOf } = useRun();
  const { shown } = useOrderedTopics();
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('.marked');
    if (row) list.current?.scrollTo(0, row.offsetTop - innerHeight / 3);
  }, []);
  const topic = topicOf(id);
  if (!topic) return <p class="quiet">This run has no topic {id}.</p>;
  return (
    <div class="topic-page">
      <aside ref={list}>
        <TopicList topics={shown} marked={topic.id} />
      </aside>
      <Topic
        topic={topic}
        siblings={shown}
        period={period && fitsIn(overview.timeline, period) ? period : undefined}
        value={value && valueName(overview, value) ? value : undefined}
      />
    </div>
  );
}

interface TopicProps {
  topic: TopicView;
  siblings: TopicView[];
  period?: BinRange;
  value?: FacetValue;
}

function Topic({ topic, siblings, period, value }: TopicProps) {
  const { overview, isInteractive, hasRun } = useRun();
  const { timeline } = overview;
  const { id, share, trend, coherence, change } = topic;
  const slice = sliceOf(period, value) ?? null;
  const detail = useQuery('topic', id, slice);
  const passages = useRef<HTMLDivElement>(null);
  const go = useGo();
  const select = (chosen?: BinRange) => go({ page: 'topic', id, slice: sliceOf(chosen, value) });
  const narrow = (chosen?: FacetValue) => go({ page: 'topic', id, slice: sliceOf(period, chosen) });
  const only = value && valueName(overview, value);
  const during = timeline && period ? ` in ${periodName(timeline, period)}` : '';
  const within = (only ? ` with ${only}` : '') + during;
  const stepper = (label: string, icon: string, to?: TopicView) => (
    <IconButton label={label} icon={icon} disabled={!to} onClick={() => to && go({ page: 'topic', id: to.id })} />
  );
  const facts = [
    `${percent(share)} of all tokens`,
    topic.heat !== null && `present heat ${percent(topic.heat)}`,
    trend && timeline && `peaks in ${timeline.bins[trend.peak].label}`,
    trend && `Beta(${trend.beta.map((shape) => shape.toFixed(1)).join(', ')}), centred on ${trend.mean}`,
    coherence !== null && `coherence ${coherence.toFixed(2)}`,
    topic.hidden && 'hidden',
  ];
  return (
    <article style={{ '--topic': topicColor(id) }}>
      <div class="section-head">
        <TopicTitle topic={topic} />
        <span class="actions">
          {stepper('Previous topic', ICONS.up, siblings[siblings.indexOf(topic) - 1])}
          {stepper('Next topic', ICONS.down, siblings[siblings.indexOf(topic) + 1])}
        </span>
      </div>
      <p class="quiet">{facts.filter(Boolean).join(' · ')}</p>
      {topic.flaw && <p class="note">{describeFlaw(topic.flaw).explanation}</p>}
      <Curation topic={topic} />
      {change && isInteractive && change.gained.length > 0 && (
        <p class="quiet">
          Since the earlier run: <WordChanges {...change} />
        </p>
      )}
      {timeline && trend && (
        <TrendFigure
          {...(detail?.inValue ?? { timeline, trend })}
          id={id}
          name={nameOf(topic)}
          only={detail?.inValue ? only : undefined}
          selected={period}
          onSelect={isInteractive ? select : undefined}
        />
      )}
      {timeline && isInteractive && (
        <div class="controls">
          <PeriodSelect
            label="Period"
            timeline={timeline}
            period={period ?? { from: 0, to: timeline.bins.length - 1 }}
            onChange={select}
          />
          {period ? <Link onClick={() => select()}>All Time</Link> : <span class="quiet">or drag over the bars</span>}
        </div>
      )}
      {isInteractive && <ValueSelect value={value} onChange={narrow} />}
      <Words title={`Words${within}`} topic={topic} detail={detail} />
      {hasRun ? (
        <div ref={passages}>
          <TopPassages title={`Passages${within}`} id={id} slice={slice} />
        </div>
      ) : (
        <p class="quiet">Passages appear when the fit is done.</p>
      )}
      {detail && <Related id={id} related={detail.related} />}
      {detail && (
        <FacetShares
          facets={detail.facets}
          during={during}
          chosen={value}
          onChoose={(chosen) => {
            passages.current?.scrollIntoView();
            narrow(chosen);
          }}
        />
      )}
    </article>
  );
}

function Words({ title, topic, detail }: { title: string; topic: TopicView; detail?: TopicDetail }) {
  const [exclusivity, setExclusivity] = usePreference('exclusivity', 0);
  const words = detail
    ? detail.words
        .toSorted((a, b) => relevance(b, exclusivity) - relevance(a, exclusivity))
        .map(({ word, tokens, overall, cosine }) => ({
          word,
          size: tokens,
          behind: overall,
          figure: cosine === undefined ? whole(tokens) : cosine.toFixed(2),
          title: `${percent(tokens / overall, 0)} of its ${detail.isWeighted ? 'weight is' : `${whole(overall)} uses are`} in this topic`,
        }))
    : topic.words.map(({ word, share }) => ({ word, size: share, figure: percent(share), title: '' }));
  const slider = detail && (
    <label class="field quiet">
      Frequent
      <input
        type="range"
        aria-label="Relevance, from frequent to exclusive words"
        min={0}
        max={1}
        step={0.1}
        value={exclusivity}
        onInput={({ currentTarget }) => setExclusivity(currentTarget.valueAsNumber)}
      />
      Exclusive
    </label>
  );
  return (
    <Section title={title} controls={slider}>
      <WordBars words={words.slice(0, WORDS_SHOWN)} />
      {detail?.words[0]?.cosine !== undefined && (
        <p class="quiet caption">Each figure is the cosine between the word's vector and the topic's.</p>
      )}
      {words.length === 0 && <p class="quiet">The topic has no words here.</p>}
    </Section>
  );
}

function TopPassages({ title, id, slice }: { title: string; id: number; slice: Slice | null }) {
  const [page, setPage] = useControl('page', 0);
  const passages = useQuery('passages', id, slice, page);
  if (!passages) return null;
  return (
    <Section
      title={title}
      controls={<Pager page={page} size={PASSAGES_PER_PAGE} total={passages.total} onChange={setPage} />}
    >
      <EditorOptions />
      <Passages passages={passages.items} measure="this topic" />
      {passages.total === 0 && <p class="quiet">The topic has no passages here.</p>}
    </Section>
  );
}

function Related({ id, related }: Pick<TopicDetail, 'related'> & { id: number }) {
  const { isInteractive, topicOf } = useRun();
  const rows = related
    .filter((other) => topicOf(other.id)?.hidden === false)
    .map((other) => ({
      ...topicRow(other.id, other.similarity),
      figure: other.similarity.toFixed(2),
      action: isInteractive && (
        <Link
          title={`Merge topic ${other.id} into this one`}
          onClick={() => void host.curate(other.id, { mergedInto: id })}
        >
          Merge
        </Link>
      ),
    }));
  if (rows.length === 0) return null;
  return (
    <Section title="Related topics" controls={<span class="quiet">By the words that they share</span>}>
      <ShareRows rows={rows} full={1} />
    </Section>
  );
}

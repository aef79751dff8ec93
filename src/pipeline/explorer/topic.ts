// One topic: its words, its neighbours, its facets, and the topics side by side.

import { cosineWithTopic } from '../../analysis/cosines';
import { partsOfSlice } from '../../protocol/slices';
import { relevance } from '../../protocol/topic-style';
import type { BinRange, Heatmap, Slice, TopicDetail } from '../../protocol/views';
import { topItems } from '../../ranking';
import { commonestValues } from './overview';
import type { RunIndex } from './run-index';
import { timelineOf } from './timeline';

const WORDS_SHOWN = 30;
const SLIDER_STEPS = 10;
const RELATED_SHOWN = 5;
const FACET_VALUES_SHOWN = 12;
const HEATMAP_WORDS = 120;

export function topicDetail(index: RunIndex, topic: number, slice: Slice | null): TopicDetail {
  const { period = null, value } = partsOfSlice(slice);
  const time = value && timelineOf(index, value);
  const { embedding, wordWeights } = index.model;
  const counts = index.counts();
  const allTime = counts.inTopic(topic);
  const { inTopic, overall } = slice ? index.countWords(slice, topic) : { inTopic: allTime, overall: counts.ofWords };
  const used = [...inTopic.keys()].filter((word) => inTopic[word] > 0);
  const words = used.map((word) => ({
    word: index.corpus.tokens.vocabulary[word],
    tokens: inTopic[word],
    overall: overall[word],
  }));
  const leading = Array.from({ length: SLIDER_STEPS + 1 }, (_, step) =>
    topItems(
      words.map((word) => Math.exp(relevance(word, step / SLIDER_STEPS))),
      WORDS_SHOWN,
    ),
  );

  const similarities = index.judged().similarities[topic];
  return {
    words: [...new Set(leading.flat())].map((place) => ({
      ...words[place],
      ...(embedding && { cosine: cosineWithTopic(embedding, used[place], topic) }),
    })),
    isWeighted: !slice && wordWeights !== undefined,
    related: topItems(similarities, RELATED_SHOWN).map((other) => ({ id: other + 1, similarity: similarities[other] })),
    facets: sharesByFacet(index, topic, period),
    inValue: time ? { timeline: time.timeline, trend: time.trendOf(topic) } : null,
  };
}

function sharesByFacet(index: RunIndex, topic: number, period: BinRange | null): TopicDetail['facets'] {
  const { facets, documents } = index.corpus;
  if (facets.length === 0) return [];
  const mixtures = index.mixtures();
  const isMember = index.membersOf(period);
  const inTopic = documents.records.map((_, document) => mixtures.countIn(document, topic));
  return facets.map((facet) => {
    const [own, all] = [new Float64Array(facet.values.length), new Float64Array(facet.values.length)];
    documents.records.forEach((record, document) => {
      const code = facet.codes[record];
      if (code < 0 || !isMember(document)) return;
      own[code] += inTopic[document];
      all[code] += mixtures.lengthOf(document);
    });
    const values = commonestValues(facet, FACET_VALUES_SHOWN).filter(({ code }) => all[code] > 0);
    return {
      name: facet.name,
      values: values.map(({ code, value }) => ({ code, value, share: own[code] / all[code] })),
    };
  });
}

/** Each topic brings its most relevant words, as many as there is room for. */
export function heatmapOf(index: RunIndex): Heatmap {
  const counts = index.counts();
  const each = Math.max(1, Math.min(3, Math.floor(HEATMAP_WORDS / index.topics.length)));
  const chosen = new Map<number, number>();
  for (const topic of index.topics) {
    const candidates = index.topWords()[topic].filter(({ word }) => !chosen.has(word));
    const scores = candidates.map(({ word, count }) =>
      Math.exp(relevance({ tokens: count, overall: counts.ofWords[word] }, 0.4)),
    );
    for (const place of topItems(scores, each)) chosen.set(candidates[place].word, topic + 1);
  }
  const shareOf = (word: number, topic: number) =>
    Number((counts.inTopics(word)[topic] / (counts.ofTopics[topic] || 1)).toFixed(5));
  return {
    owners: [...chosen.values()],
    words: Array.from(chosen.keys(), (word) => index.corpus.tokens.vocabulary[word]),
    shares: index.topics.map((topic) => Array.from(chosen.keys(), (word) => shareOf(word, topic))),
  };
}

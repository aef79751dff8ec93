// How a topic is named and ranked and coloured, wherever it appears.

import type { TopicDetail, TopicView, Trend } from './views';

/** Steps of this angle keep any run of ids far apart in hue. */
const GOLDEN_ANGLE = 137.508;

/** All are equally light, at a level that suits the background. */
export function colorOfTopic(id: number, onLight: boolean, opacity = 1): string {
  return `oklch(${onLight ? 0.56 : 0.75} 0.13 ${((110 + id * GOLDEN_ANGLE) % 360).toFixed(1)} / ${opacity})`;
}

export function leadingWords({ words }: Pick<TopicView, 'words'>, count: number): string {
  return (
    words
      .slice(0, count)
      .map(({ word }) => word)
      .join(', ') || 'empty topic'
  );
}

export function nameOf(topic: Pick<TopicView, 'label' | 'words'>): string {
  return topic.label || leadingWords(topic, 3);
}

export function numberedName(topic: Pick<TopicView, 'id' | 'label' | 'words'>): string {
  return `${topic.id}  ${nameOf(topic)}`;
}

/** The topic that has an id, or that it was merged into. */
export function topicWithId(topics: TopicView[], id: number): TopicView | undefined {
  return topics.find((topic) => topic.id === id || topic.merged.includes(id));
}

/** From 0 to 1 along the timeline. */
export function meanOfCurve({ beta: [a, b] }: Trend): number {
  return a / (a + b);
}

/** Orders topics by the period of their peak, and within one by the mean of their curve. */
export function placeInTime({ trend }: TopicView): number {
  return trend ? trend.peak + meanOfCurve(trend) : 0;
}

/** Sievert and Shirley's relevance (2014), but for a constant. An exclusivity of 0 ranks by frequency, and 1 by lift. */
export function relevance(
  { tokens, overall }: Omit<TopicDetail['words'][number], 'word'>,
  exclusivity: number,
): number {
  // The added tokens keep words that are too rare to judge from leading.
  return Math.log(tokens) - exclusivity * Math.log(overall + 5);
}

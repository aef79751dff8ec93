import type { TopicView } from '../src/protocol/views';

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function leadingWords({ words }: TopicView, count: number): string {
  return (
    words
      .slice(0, count)
      .map(({ word }) => word)
      .join(', ') || 'empty topic'
  );
}

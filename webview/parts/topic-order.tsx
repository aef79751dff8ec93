// The order of the topics, which every page that lists them shares.

import { placeInTime } from '../../src/protocol/topic-style';
import type { TopicView } from '../../src/protocol/views';
import { usePreference } from '../navigation';
import { useRun } from '../run';
import { Select } from './controls';

/** The lowest comes first. */
const ORDERS = {
  peak: { name: 'Peak date', needsTime: true, key: placeInTime },
  share: { name: 'Share', needsTime: false, key: ({ share }: TopicView) => -share },
  coherence: { name: 'Coherence', needsTime: false, key: ({ coherence }: TopicView) => -(coherence ?? -1) },
  rise: { name: 'Recent rise', needsTime: true, key: ({ trend }: TopicView) => -(trend?.rise ?? 0) },
  id: { name: 'Number', needsTime: false, key: ({ id }: TopicView) => id },
};
export type Order = keyof typeof ORDERS;

export function useOrderedTopics() {
  const { topics, timeline } = useRun().overview;
  const [wanted, setOrder] = usePreference<Order>('order', 'peak');
  const order = ORDERS[wanted].needsTime && !timeline ? 'share' : wanted;
  const sorted = topics.toSorted((a, b) => ORDERS[order].key(a) - ORDERS[order].key(b));
  return {
    order,
    setOrder,
    shown: sorted.filter(({ hidden }) => !hidden),
    hidden: sorted.filter(({ hidden }) => hidden),
  };
}

export function OrderSelect() {
  const { timeline } = useRun().overview;
  const { order, setOrder } = useOrderedTopics();
  const options = Object.entries(ORDERS).filter(([, { needsTime }]) => timeline ?? !needsTime);
  return (
    <Select
      label="Sort by"
      value={order}
      options={options.map(([key, { name }]) => [key as Order, name])}
      onChange={setOrder}
    />
  );
}

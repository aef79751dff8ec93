// The order of the topics, which every page that lists them shares.

import { placeInTime } from '../../src/protocol/topic-style';
import type { TopicView } from '../../src/protocol/views';
import { usePreference } from '../navigation';
import { useRun } from '../run';
import { Select } from './controls';

/** The lowest comes first. The default is the first that the overview has what it needs for. */
const ORDERS = {
  heat: { name: 'Present heat', needs: 'recency', key: ({ heat }: TopicView) => -(heat ?? 0) },
  peak: { name: 'Peak date', needs: 'timeline', key: placeInTime },
  share: { name: 'Share', needs: 'topics', key: ({ share }: TopicView) => -share },
  coherence: { name: 'Coherence', needs: 'topics', key: ({ coherence }: TopicView) => -(coherence ?? -1) },
  rise: { name: 'Recent rise', needs: 'timeline', key: ({ trend }: TopicView) => -(trend?.rise ?? 0) },
  id: { name: 'Number', needs: 'topics', key: ({ id }: TopicView) => id },
} as const;
export type Order = keyof typeof ORDERS;

export function useOrderedTopics() {
  const { overview } = useRun();
  const offered = (Object.keys(ORDERS) as Order[]).filter((key) => overview[ORDERS[key].needs]);
  const [wanted, setOrder] = usePreference<Order>('order', offered[0]);
  const order = offered.includes(wanted) ? wanted : offered[0];
  const sorted = overview.topics.toSorted((a, b) => ORDERS[order].key(a) - ORDERS[order].key(b));
  return {
    order,
    offered,
    setOrder,
    shown: sorted.filter(({ hidden }) => !hidden),
    hidden: sorted.filter(({ hidden }) => hidden),
  };
}

export function OrderSelect() {
  const { order, offered, setOrder } = useOrderedTopics();
  return (
    <Select label="Sort by" value={order} options={offered.map((key) => [key, ORDERS[key].name])} onChange={setOrder} />
  );
}

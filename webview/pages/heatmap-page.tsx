import { drawHeatmap } from '../../src/charts/heatmap';
import type { Route } from '../../src/protocol/view-api';
import { useGo } from '../navigation';
import { Figure } from '../parts/figure';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useQuery, useRun } from '../run';
import { themeLook } from '../theme';

export function HeatmapPage() {
  const { overview, isInteractive } = useRun();
  const heatmap = useQuery('heatmap');
  const { shown } = useOrderedTopics();
  const go = useGo();
  if (heatmap?.shares.length !== overview.topics.length) return null;
  const open = (route: Route) => (isInteractive || route.page === 'topic') && go(route);
  return (
    <Figure drawing={drawHeatmap(themeLook(), heatmap, overview.topics, shown, open)}>
      <OrderSelect />
    </Figure>
  );
}

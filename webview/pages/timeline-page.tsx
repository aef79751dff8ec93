import { drawCurves } from '../../src/charts/curves';
import { drawRidgeline } from '../../src/charts/ridgeline';
import { useGo, usePreference } from '../navigation';
import { Select } from '../parts/controls';
import { Figure } from '../parts/figure';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useRun } from '../run';
import { themeLook } from '../theme';

export function TimelinePage() {
  const { timeline } = useRun().overview;
  const { shown } = useOrderedTopics();
  const [asCurves, setAsCurves] = usePreference('asCurves', false);
  const go = useGo();
  if (!timeline) return <p class="quiet">This corpus has fewer than two dates.</p>;

  const draw = asCurves ? drawCurves : drawRidgeline;
  return (
    <Figure drawing={draw(themeLook(), timeline, shown, (id) => go({ page: 'topic', id }))}>
      <Select
        label="Show"
        value={asCurves}
        options={[
          [false, 'Share of each period'],
          [true, 'Beta curves'],
        ]}
        onChange={setAsCurves}
      />
      {!asCurves && <OrderSelect />}
    </Figure>
  );
}

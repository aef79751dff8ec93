import { CurvesChart } from '../charts/curves-chart';
import { RidgelineChart } from '../charts/ridgeline-chart';
import { useGo, usePreference } from '../navigation';
import { Select } from '../parts/controls';
import { OrderSelect, useOrderedTopics } from '../parts/topic-order';
import { useRun } from '../run';

export function TimelinePage() {
  const { timeline } = useRun().overview;
  const { shown } = useOrderedTopics();
  const [asCurves, setAsCurves] = usePreference('asCurves', false);
  const go = useGo();
  if (!timeline) return <p class="quiet">This corpus has fewer than two dates.</p>;

  const Chart = asCurves ? CurvesChart : RidgelineChart;
  const controls = (
    <>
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
    </>
  );
  return <Chart timeline={timeline} topics={shown} onSelect={(id) => go({ page: 'topic', id })} controls={controls} />;
}

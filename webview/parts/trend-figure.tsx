import { drawTrend, type TopicInTime } from '../../src/charts/trend';
import { usePreference } from '../navigation';
import { themeLook } from '../theme';
import { Checkbox } from './controls';
import { Figure } from './figure';

export function TrendFigure(topic: TopicInTime) {
  const [asShares, setAsShares] = usePreference('asShares', false);
  return (
    <>
      <Figure drawing={drawTrend(themeLook(), topic, asShares)}>
        <Checkbox checked={asShares} onChange={setAsShares}>
          Share of period
        </Checkbox>
      </Figure>
      {topic.trend.misfit && !asShares && (
        <p class="note warning">One Beta curve describes this topic badly. Go by the bars.</p>
      )}
    </>
  );
}

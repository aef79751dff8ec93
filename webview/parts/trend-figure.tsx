import { drawTrend, type TopicInTime } from '../../src/charts/trend';
import { usePreference } from '../navigation';
import { themeLook } from '../theme';
import { Select } from './controls';
import { Figure } from './figure';

export function TrendFigure(topic: TopicInTime) {
  const [asShares, setAsShares] = usePreference('asShares', true);
  return (
    <>
      <Figure drawing={drawTrend(themeLook(), topic, asShares)}>
        <Select
          label="Show"
          value={asShares}
          options={[
            [true, 'Share of each period'],
            [false, "Spread of the topic's text"],
          ]}
          onChange={setAsShares}
        />
      </Figure>
      {topic.trend.misfit && !asShares && !topic.only && (
        <p class="note warning">One Beta curve describes this topic badly. Go by the bars.</p>
      )}
    </>
  );
}

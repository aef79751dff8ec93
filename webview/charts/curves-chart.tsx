import type { Timeline, TopicView } from '../../src/protocol/views';
import { leadingWords } from '../format';
import { topicColor } from '../theme';
import { TimeChart, type Series } from './time-chart';

interface Props {
  timeline: Timeline;
  topics: TopicView[];
  highlighted: number | null;
  onPoint: (id: number | null) => void;
  onSelect: (id: number) => void;
}

/** Every topic's Beta curve on one axis. */
export function CurvesChart({ timeline, topics, highlighted, onPoint, onSelect }: Props) {
  const series = topics.map(({ id, trend }): Series => ({
    type: 'line',
    data: trend?.curve ?? [],
    borderColor: topicColor(id, highlighted === null || highlighted === id ? 0.9 : 0.2),
    borderWidth: highlighted === id ? 3 : 1.25,
    order: highlighted === id ? 0 : 1,
    pointStyle: false,
    clip: 2,
  }));
  // A few spikes are cut off rather than let flatten all the other curves.
  const peaks = series.map(({ data }) => Math.max(...data.map(({ y }) => y))).sort((a, b) => a - b);
  const maxHeight = 1.05 * Math.min(peaks[peaks.length - 1], 2 * peaks[Math.floor(0.75 * peaks.length)]);

  return (
    <div onMouseLeave={() => onPoint(null)}>
      <TimeChart
        timeline={timeline}
        series={series}
        label="The Beta curves of all topics. The list below gives each one's mean date."
        maxHeight={maxHeight}
        options={{
          interaction: { mode: 'nearest', intersect: false },
          onHover: (event, [nearest]) =>
            event.native?.type === 'mousemove' && nearest && onPoint(topics[nearest.datasetIndex].id),
          onClick: (_, [nearest]) => nearest && onSelect(topics[nearest.datasetIndex].id),
          plugins: {
            tooltip: {
              callbacks: {
                title: () => '',
                label: ({ datasetIndex }) => `${topics[datasetIndex].id}: ${leadingWords(topics[datasetIndex], 5)}`,
              },
            },
          },
        }}
      />
    </div>
  );
}

import { nameOf, numberedName } from '../protocol/topic-style';
import type { Timeline, TopicView } from '../protocol/views';
import type { Drawing, Look, Series } from './drawing';
import { heightScale, timeScale } from './scales';

/** Every topic's Beta curve on one axis. */
export function drawCurves(
  look: Look,
  timeline: Timeline,
  topics: TopicView[],
  onSelect?: (id: number) => void,
): Drawing {
  const { drawn } = timeline;
  const series = topics.map(({ id, trend }): Series => ({
    type: 'line',
    data: trend?.curve ?? [],
    borderColor: look.topic(id, 0.8),
    borderWidth: 1.25,
    pointStyle: false,
    clip: 2,
  }));
  const peaks = topics
    .flatMap(({ id, trend }) => {
      const inSight = trend?.curve.filter(({ x }) => x >= drawn.start && x <= drawn.end) ?? [];
      return inSight.length > 0
        ? { ...inSight.reduce((a, b) => (b.y > a.y ? b : a)), text: String(id), color: look.topic(id) }
        : [];
    })
    .sort((a, b) => b.y - a.y);
  // A few spikes are cut off rather than let flatten all the other curves.
  const maxHeight = 1.08 * Math.min(peaks[0]?.y, 2 * peaks[peaks.length >> 2]?.y) || undefined;

  return {
    title: 'Beta curves of all topics',
    series,
    tags: peaks,
    height: 460,
    redrawn: (other) => drawCurves(other, timeline, topics),
    caption:
      "Each line is one topic's Beta curve: when its own tokens were written, so it rises with the amount of text. Point at one to name it, and click to open it.",
    table: () => [
      ['Topic', 'Mean', 'a', 'b'],
      ...topics.map((topic) => [
        numberedName(topic),
        topic.trend?.mean ?? '',
        ...(topic.trend?.beta ?? []).map((shape) => shape.toFixed(2)),
      ]),
    ],
    options: {
      scales: {
        x: timeScale(look, drawn),
        y: heightScale(look, `Share of the topic's tokens per ${timeline.binUnit}`, 'percent', maxHeight),
      },
      interaction: { mode: 'nearest', intersect: false },
      onHover(_, [nearest], chart) {
        const widthOf = (index: number) => (index === nearest?.datasetIndex ? 3.5 : 1.25);
        if (chart.data.datasets.every(({ borderWidth }, index) => borderWidth === widthOf(index))) return;
        chart.data.datasets.forEach((dataset, index) => (dataset.borderWidth = widthOf(index)));
        chart.update();
      },
      onClick: (_, [nearest]) => nearest && onSelect?.(topics[nearest.datasetIndex].id),
      plugins: {
        tooltip: {
          callbacks: {
            title: () => '',
            label: ({ datasetIndex }) => `${topics[datasetIndex].id}: ${nameOf(topics[datasetIndex])}`,
          },
        },
      },
    },
  };
}

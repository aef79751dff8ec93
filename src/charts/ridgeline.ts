import { nameOf, numberedName } from '../protocol/topic-style';
import { percent } from '../protocol/format';
import type { Timeline, TopicView } from '../protocol/views';
import type { Drawing, Look, Series } from './drawing';
import { timeScale, topicScale } from './scales';
import { outlineOf, sharesOf } from './shares';

/** In rows. */
const MAX_RIDGE_HEIGHT = 1.6;
const MEAN_RIDGE_HEIGHT = 0.65;
/** A canvas cannot be much taller. */
const MAX_PIXELS = 8000;

/** A row for each topic, with its share of each period. */
export function drawRidgeline(
  look: Look,
  timeline: Timeline,
  topics: TopicView[],
  onSelect?: (id: number) => void,
): Drawing {
  const { bins } = timeline;
  const shares = topics.map(({ trend }) => (trend ? sharesOf(trend, bins) : []));
  const outlines = topics.map(({ trend }) => (trend ? outlineOf(trend, bins) : []));
  // Sharp ridges can overlap and still be told apart. Broad ones would merge into a wall.
  const filled = outlines.flat().reduce((sum, height) => sum + height, 0) / (topics.length * bins.length);
  const ridgeHeight = Math.min(MAX_RIDGE_HEIGHT, MEAN_RIDGE_HEIGHT / filled);
  const series = topics.map(({ id }, row): Series => {
    const base = row + 0.4;
    return {
      type: 'line',
      data: bins.map(({ start, end }, bin) => ({ x: (start + end) / 2, y: base - ridgeHeight * outlines[row][bin] })),
      borderColor: look.topic(id),
      borderWidth: 1,
      backgroundColor: look.topic(id, 0.45),
      fill: { value: base },
      cubicInterpolationMode: 'monotone',
      pointStyle: false,
      order: -row,
    };
  });
  const rowHeight = Math.min(topics.length > 40 ? 17 : 24, MAX_PIXELS / topics.length);
  return {
    title: 'Timeline of all topics',
    series,
    bands: bins.flatMap((bin) => (bin.tokens === 0 ? { ...bin, color: look.ink(0.08) } : [])),
    height: rowHeight * (topics.length + 1) + 60,
    caption:
      "Each ridge is a topic's share of what was written in each period, scaled to its own peak and lowered where there is very little text. Click one to open it.",
    table: () => [
      ['Topic', ...bins.map(({ label }) => label)],
      ...topics.map((topic, row) => [
        numberedName(topic),
        ...shares[row].map((share) => (share === null ? 'no text' : percent(share))),
      ]),
    ],
    options: {
      scales: {
        x: timeScale(look, timeline, 'top'),
        foot: { ...timeScale(look, timeline), axis: 'x', grid: { drawOnChartArea: false } },
        y: topicScale(look, topics, 1.4),
      },
      interaction: { mode: 'nearest', intersect: false },
      onClick({ y }, _, chart) {
        const topic = topics[Math.round(Number(chart.scales.y.getValueForPixel(Number(y))))];
        if (topic) onSelect?.(topic.id);
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: (items) =>
              items.map(({ datasetIndex }) => `${topics[datasetIndex].id}: ${nameOf(topics[datasetIndex])}`),
            label: ({ datasetIndex, dataIndex }) =>
              `${percent(Number(shares[datasetIndex][dataIndex]))} of ${bins[dataIndex].label}`,
          },
        },
      },
    },
  };
}

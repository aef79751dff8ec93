import { nameOf, numberedName } from '../protocol/topic-style';
import { percent } from '../protocol/format';
import type { Timeline, TopicView } from '../protocol/views';
import type { Drawing, Look, Series } from './drawing';
import { timeScale, topicScale } from './scales';
import { describeUndrawn, outlineOf, sharesOf } from './shares';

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
  const { bins, drawn } = timeline;
  const shares = topics.map(({ trend }) => (trend ? sharesOf(trend, bins) : []));
  const outlines = topics.map(({ trend }) => (trend ? outlineOf(trend, bins) : []));
  // Sharp ridges can overlap and still be told apart. Broad ones would merge into a wall.
  const points = outlines.flat();
  const filled = points.reduce((sum, { height }) => sum + height, 0) / points.length;
  const ridgeHeight = Math.min(MAX_RIDGE_HEIGHT, MEAN_RIDGE_HEIGHT / filled);
  const series = topics.map(({ id }, row): Series => {
    const base = row + 0.4;
    return {
      type: 'line',
      data: outlines[row].map(({ x, height }) => ({ x, y: base - ridgeHeight * height })),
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
    bands: bins.flatMap((bin) => (bin.thin ? { ...bin, color: look.ink(0.08) } : [])),
    height: rowHeight * (topics.length + 1) + 60,
    caption: [
      "Each ridge is a topic's share of what was written in each period, scaled to its own peak. Click one to open it.",
      bins.slice(drawn.from, drawn.to + 1).some(({ thin }) => thin) && 'Shaded periods have too little text to go by.',
      describeUndrawn(timeline),
    ]
      .filter(Boolean)
      .join(' '),
    redrawn: (other) => drawRidgeline(other, timeline, topics),
    table: () => [
      ['Topic', ...bins.map(({ label }) => label)],
      ...topics.map((topic, row) => [
        numberedName(topic),
        ...shares[row].map((share) => (share === null ? 'no text' : percent(share))),
      ]),
    ],
    options: {
      scales: {
        x: timeScale(look, drawn, 'top'),
        foot: { ...timeScale(look, drawn), axis: 'x', grid: { drawOnChartArea: false } },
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
            label({ datasetIndex, dataIndex }) {
              const { bin } = outlines[datasetIndex][dataIndex];
              return `${percent(Number(shares[datasetIndex][bin]))} of ${bins[bin].label}`;
            },
          },
        },
      },
    },
  };
}

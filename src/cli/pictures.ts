// The views' charts as PNG files. The canvas is a native library, so only the command line has it.

import { createCanvas } from '@napi-rs/canvas';
import { formatRgb } from 'culori';
import { drawCurves } from '../charts/curves';
import { draw, type Drawing, type Look } from '../charts/drawing';
import { drawForgetting } from '../charts/forgetting';
import { drawHeatmap } from '../charts/heatmap';
import { drawLikelihood } from '../charts/likelihood';
import { drawRidgeline } from '../charts/ridgeline';
import { drawTrend } from '../charts/trend';
import type { Queries } from '../protocol/queries';
import { colorOfTopic, numberedName, placeInTime } from '../protocol/topic-style';

const WIDTH = 900;
/** Those of Windows, macOS and Linux, and then theirs for Chinese. */
const FONTS = [
  'Segoe UI',
  'Helvetica Neue',
  'Noto Sans',
  'DejaVu Sans',
  'Microsoft YaHei',
  'PingFang SC',
  'Noto Sans CJK SC',
  'Noto Sans CJK JP',
];

const ON_PAPER: Look = {
  font: FONTS.map((name) => `"${name}"`).join(', '),
  text: '#2b2b2b',
  quiet: '#666',
  background: '#fff',
  ink: (strength) => `rgba(0, 0, 0, ${strength})`,
  // This canvas does not know oklch().
  topic: (id, opacity) => formatRgb(colorOfTopic(id, true, opacity)) as string,
};

const grey = (opacity: number) => ON_PAPER.ink(0.7 * opacity);

/** Each picture with its name. Hidden topics are left out. */
export function* picturesOf(queries: Queries): Generator<[string, Buffer]> {
  const { topics, timeline, recency } = queries.overview();
  const shown = topics.filter(({ hidden }) => !hidden).sort((a, b) => placeInTime(a) - placeInTime(b));
  yield ['heatmap', pictureOf(drawHeatmap(ON_PAPER, queries.heatmap(), topics, shown))];
  yield ['likelihood', pictureOf(drawLikelihood(ON_PAPER, queries.quality(), grey))];
  if (recency) yield ['forgetting', pictureOf(drawForgetting(ON_PAPER, recency, grey))];
  if (!timeline) return;
  yield ['timeline', pictureOf(drawRidgeline(ON_PAPER, timeline, shown))];
  yield ['curves', pictureOf(drawCurves(ON_PAPER, timeline, shown))];
  for (const topic of shown) {
    const { id, trend } = topic;
    if (!trend) continue;
    const drawing = drawTrend(ON_PAPER, { timeline, id, trend }, false);
    const title = { display: true, color: ON_PAPER.text, text: numberedName(topic) };
    yield [`topic-${id}`, pictureOf({ ...drawing, height: 320, options: { ...drawing.options, plugins: { title } } })];
  }
}

function pictureOf(drawing: Drawing): Buffer {
  const canvas = createCanvas(Math.max(WIDTH, drawing.minWidth ?? 0), Math.round(drawing.height));
  const options = { ...drawing.options, responsive: false, layout: { padding: 12 } };
  const chart = draw(canvas, ON_PAPER, { ...drawing, options });
  const picture = canvas.toBuffer('image/png');
  chart.destroy();
  return picture;
}

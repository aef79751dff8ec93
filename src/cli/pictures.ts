// The views' charts as PNG files. The canvas is a native library, so only the command line has it.

import { createCanvas } from '@napi-rs/canvas';
import { drawCurves } from '../charts/curves';
import type { Drawing } from '../charts/drawing';
import { drawForgetting } from '../charts/forgetting';
import { drawHeatmap } from '../charts/heatmap';
import { drawLikelihood } from '../charts/likelihood';
import { ON_PAPER, pictureOf } from '../charts/paper';
import { drawRidgeline } from '../charts/ridgeline';
import { drawTrend } from '../charts/trend';
import type { Queries } from '../protocol/queries';
import { nameOf, placeInTime } from '../protocol/topic-style';

const grey = (opacity: number) => ON_PAPER.ink(0.7 * opacity);

/** Each picture with its name. Hidden topics are left out. */
export function* picturesOf(queries: Queries): Generator<[string, Buffer]> {
  const { topics, timeline, recency } = queries.overview();
  const shown = topics.filter(({ hidden }) => !hidden).sort((a, b) => placeInTime(a) - placeInTime(b));
  yield ['heatmap', pngOf(drawHeatmap(ON_PAPER, queries.heatmap(), topics, shown))];
  yield ['likelihood', pngOf(drawLikelihood(ON_PAPER, queries.quality(), grey))];
  if (recency) yield ['forgetting', pngOf(drawForgetting(ON_PAPER, recency, grey))];
  if (!timeline) return;
  yield ['timeline', pngOf(drawRidgeline(ON_PAPER, timeline, shown))];
  yield ['curves', pngOf(drawCurves(ON_PAPER, timeline, shown))];
  for (const topic of shown) {
    const { id, trend } = topic;
    if (trend) yield [`topic-${id}`, pngOf(drawTrend(ON_PAPER, { timeline, id, name: nameOf(topic), trend }))];
  }
}

function pngOf(drawing: Drawing): Buffer {
  return pictureOf(
    drawing,
    (width, height) => createCanvas(width, height),
    (canvas) => canvas.toBuffer('image/png'),
  );
}

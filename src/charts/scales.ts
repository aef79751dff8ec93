import { numberedName } from '../protocol/topic-style';
import type { TimeSpan, TopicView } from '../protocol/views';
import { FONT_PIXELS, type Look, type Options } from './drawing';

type Scale = NonNullable<Options['scales']>[string];

const WIDE_CHART_PIXELS = 800;

export const nameWidthOf = ({ nameWidth = 170 }: Look) => nameWidth;

export function timeScale(look: Look, { start, end, ticks }: TimeSpan, position: 'top' | 'bottom' = 'bottom'): Scale {
  const labels = (width: number) => (width < WIDE_CHART_PIXELS ? ticks.few : ticks.many);
  return {
    type: 'linear',
    position,
    min: start,
    max: end,
    offset: false,
    grid: { color: look.ink(0.12), offset: false },
    afterBuildTicks: (scale) => (scale.ticks = labels(scale.chart.width).map(({ x }) => ({ value: x }))),
    ticks: {
      color: look.quiet,
      maxRotation: 0,
      callback(value) {
        return labels(this.chart.width).find(({ x }) => x === value)?.label;
      },
    },
  };
}

export function heightScale(look: Look, title: string, style: 'percent' | 'decimal', max?: number): Scale {
  return {
    type: 'linear',
    min: 0,
    max,
    grid: { color: look.ink(0.12) },
    border: { display: false },
    title: { display: true, color: look.quiet, text: title },
    ticks: {
      color: look.quiet,
      maxTicksLimit: 5,
      includeBounds: false,
      format: { style, minimumFractionDigits: 0, maximumFractionDigits: 1 },
    },
  };
}

/** A row for each topic from the top down, at 0, 1, 2 and so on, with `above` rows' room over the first. */
export function topicScale(look: Look, topics: TopicView[], above: number): Scale {
  return {
    type: 'linear',
    reverse: true,
    offset: false,
    min: -above,
    max: topics.length - 0.5,
    grid: { display: false },
    border: { display: false },
    afterBuildTicks: (scale) => (scale.ticks = topics.map((_, value) => ({ value }))),
    ticks: {
      color: look.text,
      autoSkip: false,
      crossAlign: 'far',
      callback(row) {
        const topic = topics[Number(row)];
        this.ctx.font = `${FONT_PIXELS}px ${look.font}`;
        return shortened(numberedName(topic), this.ctx, Math.min(nameWidthOf(look), 0.36 * this.chart.width));
      },
    },
  };
}

function shortened(text: string, context: CanvasText, width: number): string {
  const letters = [...text];
  while (letters.length > 4 && context.measureText(letters.join('')).width > width) letters.splice(-2, 2, '…');
  return letters.join('');
}

import { nameOf } from '../../src/protocol/topic-style';
import type { TimeFrame, TopicView } from '../../src/protocol/views';
import { ink, themeValue } from '../theme';
import type { Options } from './chart';

type Scale = NonNullable<Options['scales']>[string];

const WIDE_CHART_PIXELS = 800;
const NAME_PIXELS = 170;

const quiet = () => themeValue('descriptionForeground');

export function timeScale({ start, end, ticks }: TimeFrame, position: 'top' | 'bottom' = 'bottom'): Scale {
  const labels = (width: number) => (width < WIDE_CHART_PIXELS ? ticks.few : ticks.many);
  return {
    type: 'linear',
    position,
    min: start,
    max: end,
    offset: false,
    grid: { color: ink(0.12), offset: false },
    afterBuildTicks: (scale) => (scale.ticks = labels(scale.chart.width).map(({ x }) => ({ value: x }))),
    ticks: {
      color: quiet(),
      maxRotation: 0,
      callback(value) {
        return labels(this.chart.width).find(({ x }) => x === value)?.label;
      },
    },
  };
}

export function heightScale(title: string, style: 'percent' | 'decimal', max?: number): Scale {
  return {
    type: 'linear',
    min: 0,
    max,
    grid: { color: ink(0.12) },
    border: { display: false },
    title: { display: true, color: quiet(), text: title },
    ticks: {
      color: quiet(),
      maxTicksLimit: 5,
      includeBounds: false,
      format: { style, minimumFractionDigits: 0, maximumFractionDigits: 1 },
    },
  };
}

/** A row for each topic from the top down, at 0, 1, 2 and so on, with `above` rows' room over the first. */
export function topicScale(topics: TopicView[], above: number): Scale {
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
      color: themeValue('foreground'),
      autoSkip: false,
      crossAlign: 'far',
      callback(row) {
        const topic = topics[Number(row)];
        return shortened(`${topic.id}  ${nameOf(topic)}`, this.ctx, Math.min(NAME_PIXELS, 0.36 * this.chart.width));
      },
    },
  };
}

function shortened(text: string, context: CanvasRenderingContext2D, width: number): string {
  context.font = `11px ${themeValue('font-family')}`;
  const letters = [...text];
  while (letters.length > 4 && context.measureText(letters.join('')).width > width) letters.splice(-2, 2, '…');
  return letters.join('');
}

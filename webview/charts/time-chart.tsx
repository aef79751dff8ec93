// What all charts share: a canvas, the calendar axis, and the theme's look.

import {
  BarController,
  BarElement,
  Chart,
  LineController,
  LineElement,
  LinearScale,
  PointElement,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
} from 'chart.js';
import { useEffect, useRef } from 'preact/hooks';
import type { Timeline } from '../../src/protocol/views';
import { themeValue } from '../theme';

Chart.register(BarController, BarElement, LineController, LineElement, LinearScale, PointElement, Tooltip);

type Kind = 'line' | 'bar';
export type Series = ChartDataset<Kind, { x: number; y: number }[]>;

const WIDE_CHART_PIXELS = 800;

interface Props {
  timeline: Timeline;
  series: Series[];
  /** What the chart shows, for screen readers. */
  label: string;
  /** What the heights are a share of. By default, the topic's tokens. */
  heightTitle?: string;
  maxHeight?: number;
  /** How the chart answers the pointer. */
  options: ChartOptions<Kind>;
}

export function TimeChart({ timeline, series, label, heightTitle, maxHeight, options }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<Kind>>(null);

  useEffect(() => () => chart.current?.destroy(), []);
  useEffect(() => {
    if (!canvas.current) return;
    applyTheme();
    chart.current ??= new Chart<Kind>(canvas.current, { type: 'line', data: { datasets: [] } });
    chart.current.data.datasets = series;
    chart.current.options = {
      ...options,
      animation: false,
      maintainAspectRatio: false,
      parsing: false,
      scales: axes(timeline, heightTitle ?? `Topic's tokens per ${timeline.binUnit}`, maxHeight),
    };
    chart.current.update();
  });

  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

function applyTheme(): void {
  Chart.defaults.font.family = themeValue('font-family');
  Chart.defaults.font.size = 11;
  Object.assign(Chart.defaults.plugins.tooltip, {
    backgroundColor: themeValue('editorHoverWidget-background'),
    borderColor: themeValue('editorHoverWidget-border'),
    titleColor: themeValue('editorHoverWidget-foreground'),
    bodyColor: themeValue('editorHoverWidget-foreground'),
    borderWidth: 1,
    cornerRadius: 3,
    displayColors: false,
  });
}

function axes({ start, end, ticks }: Timeline, heightTitle: string, maxHeight?: number): ChartOptions<Kind>['scales'] {
  const color = themeValue('descriptionForeground');
  const grid = { color: `color-mix(in srgb, ${themeValue('foreground')} 12%, transparent)` };
  const labels = (width: number) => (width < WIDE_CHART_PIXELS ? ticks.few : ticks.many);
  return {
    x: {
      type: 'linear',
      min: start,
      max: end,
      offset: false,
      grid: { ...grid, offset: false },
      afterBuildTicks: (scale) => (scale.ticks = labels(scale.chart.width).map(({ x }) => ({ value: x }))),
      ticks: {
        color,
        maxRotation: 0,
        callback(value) {
          return labels(this.chart.width).find(({ x }) => x === value)?.label;
        },
      },
    },
    y: {
      min: 0,
      max: maxHeight,
      grid,
      border: { display: false },
      title: { display: true, color, text: heightTitle },
      ticks: {
        color,
        maxTicksLimit: 5,
        includeBounds: false,
        format: { style: 'percent', minimumFractionDigits: 0, maximumFractionDigits: 1 },
      },
    },
  };
}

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
import type { TimeFrame } from '../../src/protocol/views';
import { themeValue } from '../theme';

Chart.register(BarController, BarElement, LineController, LineElement, LinearScale, PointElement, Tooltip);

type Kind = 'line' | 'bar';
export type Series = ChartDataset<Kind, { x: number; y: number }[]>;

const WIDE_CHART_PIXELS = 800;

interface Props {
  timeline: TimeFrame;
  series: Series[];
  /** What the chart shows, for screen readers. */
  label: string;
  /** By default, the heights are shares of the topic's tokens. */
  heightTitle?: string;
  maxHeight?: number;
  /** The heights are whole numbers, not shares. */
  counts?: boolean;
  /** How the chart answers the pointer. */
  options: ChartOptions<Kind>;
}

export function barsOver(bins: TimeFrame['bins'], heights: number[]): ChartDataset<'bar', Series['data']> {
  const data = bins.map(({ start, end }, bin) => ({ x: (start + end) / 2, y: heights[bin] }));
  return { type: 'bar', data, barPercentage: 0.88, categoryPercentage: 1, clip: 0 };
}

export function TimeChart({ series, label, options, ...frame }: Props) {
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
      scales: axes(frame),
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

function axes({
  timeline,
  heightTitle,
  maxHeight,
  counts,
}: Omit<Props, 'series' | 'label' | 'options'>): ChartOptions<Kind>['scales'] {
  const { start, end, ticks, binUnit } = timeline;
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
      title: { display: true, color, text: heightTitle ?? `Topic's tokens per ${binUnit}` },
      ticks: {
        color,
        maxTicksLimit: 5,
        includeBounds: false,
        ...(counts
          ? { precision: 0 }
          : { format: { style: 'percent', minimumFractionDigits: 0, maximumFractionDigits: 1 } }),
      },
    },
  };
}

// A chart, described so that a page or the command line can draw it on a canvas of its own.

import {
  BarController,
  BarElement,
  Chart,
  Filler,
  Legend,
  LineController,
  LineElement,
  LinearScale,
  PointElement,
  Title,
  Tooltip,
  type ChartConfiguration,
  type ChartItem,
  type Plugin,
} from 'chart.js';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';

Chart.register(
  BarController,
  BarElement,
  Filler,
  Legend,
  LineController,
  LineElement,
  LinearScale,
  MatrixController,
  MatrixElement,
  PointElement,
  Title,
  Tooltip,
);
Chart.defaults.plugins.legend.display = false;

type Kind = 'line' | 'bar' | 'matrix';
type Config = ChartConfiguration<Kind, { x: number; y: number | null }[]>;
export type Series = Config['data']['datasets'][number];
export type Drawn = Chart<Kind, Series['data']>;
export type Options = NonNullable<Config['options']>;

/** A stretch of the x axis that is shaded behind the data. */
export interface Band {
  start: number;
  end: number;
  color: string;
}

/** A few letters above a point. One that would touch an earlier one is left out. */
export interface Tag {
  x: number;
  y: number;
  text: string;
  color: string;
}

/** The lettering and the colours, from the editor's theme or for paper. */
export interface Look {
  font: string;
  text: string;
  quiet: string;
  background: string;
  /** In pixels, the most that a topic's name takes beside a chart. */
  nameWidth?: number;
  /** The text's colour, thinned. */
  ink(strength: number): string;
  topic(id: number, opacity?: number): string;
}

export interface Drawing {
  /** Says what it shows to a screen reader, and names the picture's file. */
  title: string;
  /** Heads a saved picture, where the title does not say enough. */
  heading?: string;
  caption: string;
  redrawn: (look: Look) => Drawing;
  series: Series[];
  options: Options;
  bands?: Band[];
  tags?: Tag[];
  /** In pixels. */
  height: number;
  minWidth?: number;
  /** The head, then the rows. */
  table: () => (string | number)[][];
  /** Called at the end of a click or a drag, with its two ends on the x axis. */
  onDrag?: (from: number, to: number) => void;
}

export const FONT_PIXELS = 11;
/** Sharp enough to print, whatever the screen. */
export const MIN_PIXEL_RATIO = 2;
const TAG_PIXELS = 20;

export function draw(canvas: ChartItem, look: Look, drawing: Drawing, pixelRatio = MIN_PIXEL_RATIO): Drawn {
  const { series, options } = drawing;
  Object.assign(Chart.defaults.font, { family: look.font, size: FONT_PIXELS });
  return new Chart<Kind, Series['data']>(canvas, {
    type: series[0]?.type ?? 'line',
    data: { datasets: series },
    options: { animation: false, maintainAspectRatio: false, parsing: false, devicePixelRatio: pixelRatio, ...options },
    plugins: [extras(look, drawing)],
  });
}

function extras(look: Look, { bands = [], tags = [] }: Drawing): Plugin<Kind> {
  return {
    id: 'extras',
    // Or a saved picture would be transparent, and light lettering lost on white.
    beforeDraw({ ctx, width, height }) {
      ctx.fillStyle = look.background;
      ctx.fillRect(0, 0, width + 1, height + 1);
    },
    beforeDatasetsDraw({ ctx, scales, chartArea: { left, right, top, height } }) {
      for (const { start, end, color } of bands) {
        const [from, to] = [start, end].map((x) => Math.min(right, Math.max(left, scales.x.getPixelForValue(x))));
        ctx.fillStyle = color;
        ctx.fillRect(from, top, to - from, height);
      }
    },
    afterDatasetsDraw({ ctx, scales, chartArea: { left, right, top } }) {
      const taken: { x: number; y: number }[] = [];
      ctx.save();
      ctx.font = `bold ${FONT_PIXELS}px ${look.font}`;
      ctx.textAlign = 'center';
      for (const tag of tags) {
        const x = Math.min(right - TAG_PIXELS / 2, Math.max(left + TAG_PIXELS / 2, scales.x.getPixelForValue(tag.x)));
        const y = Math.max(top + TAG_PIXELS / 2, scales.y.getPixelForValue(tag.y) - 3);
        if (taken.some((other) => Math.hypot(other.x - x, other.y - y) < TAG_PIXELS)) continue;
        taken.push({ x, y });
        ctx.fillStyle = tag.color;
        ctx.fillText(tag.text, x, y);
      }
      ctx.restore();
    },
  };
}

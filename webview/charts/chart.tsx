// What all charts share: a canvas in the theme's look, the same figures as a table, and a way to save the picture.

import {
  BarController,
  BarElement,
  Chart,
  Filler,
  LineController,
  LineElement,
  LinearScale,
  PointElement,
  Tooltip,
  type ChartConfiguration,
  type Plugin,
} from 'chart.js';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import type { ComponentChildren, CSSProperties } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { host } from '../host';
import { Link } from '../parts/controls';
import { themeValue } from '../theme';

Chart.register(
  BarController,
  BarElement,
  Filler,
  LineController,
  LineElement,
  LinearScale,
  MatrixController,
  MatrixElement,
  PointElement,
  Tooltip,
);

type Kind = 'line' | 'bar' | 'matrix';
export type Config = ChartConfiguration<Kind, { x: number; y: number | null }[]>;
export type Series = Config['data']['datasets'][number];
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

interface Props {
  /** Says what it shows to a screen reader, and names the picture's file. */
  title: string;
  series: Series[];
  options: Options;
  bands?: Band[];
  tags?: Tag[];
  /** The head, then the rows. */
  table: () => (string | number)[][];
  size?: CSSProperties;
  /** Called at the end of a click or a drag, with its two ends on the x axis. */
  onDrag?: (from: number, to: number) => void;
  caption?: ComponentChildren;
  controls?: ComponentChildren;
}

/** Sharp enough to print, whatever the screen. */
const MIN_PIXEL_RATIO = 2;
/** In pixels. */
const TAG_ROOM = 20;

export function Figure({
  title,
  series,
  options,
  bands = [],
  tags = [],
  table,
  size,
  onDrag,
  caption,
  controls,
}: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<Kind, Series['data']>>(null);
  const extras = useRef({ bands, tags });
  const dragStart = useRef<number>(null);
  const [isTable, setTable] = useState(false);

  useEffect(() => () => chart.current?.destroy(), []);
  useEffect(() => {
    if (!canvas.current) return;
    applyTheme();
    extras.current = { bands, tags };
    const all = {
      animation: false,
      maintainAspectRatio: false,
      parsing: false,
      devicePixelRatio: Math.max(MIN_PIXEL_RATIO, devicePixelRatio),
      ...options,
    } as const;
    if (chart.current) {
      chart.current.data.datasets = series;
      chart.current.options = all;
      chart.current.update();
    } else {
      chart.current = new Chart<Kind, Series['data']>(canvas.current, {
        type: series[0]?.type ?? 'line',
        data: { datasets: series },
        options: all,
        plugins: [drawing(extras)],
      });
    }
  });

  const xAt = ({ offsetX }: PointerEvent) => chart.current?.scales.x.getValueForPixel(offsetX) ?? 0;
  const dragging = onDrag && {
    onPointerDown: (event: PointerEvent) => {
      canvas.current?.setPointerCapture(event.pointerId);
      dragStart.current = xAt(event);
    },
    onPointerUp: (event: PointerEvent) => {
      if (dragStart.current !== null)
        onDrag(Math.min(dragStart.current, xAt(event)), Math.max(dragStart.current, xAt(event)));
      dragStart.current = null;
    },
  };
  return (
    <figure>
      <figcaption>
        <span class="controls">{controls}</span>
        <span class="actions">
          <Link aria-pressed={isTable} title="The same figures as text" onClick={() => setTable(!isTable)}>
            {isTable ? 'Chart' : 'Table'}
          </Link>
          {!isTable && (
            <Link
              title="Save this chart as a picture"
              onClick={() => canvas.current && void host.savePicture(pictureOf(canvas.current), title)}
            >
              PNG
            </Link>
          )}
        </span>
      </figcaption>
      <div class="scrolls" hidden={isTable}>
        <div class={onDrag || options.onClick ? 'chart clickable' : 'chart'} style={size}>
          <canvas ref={canvas} role="img" aria-label={`${title}. The Table button gives its figures.`} {...dragging} />
        </div>
      </div>
      {isTable && <DataTable title={title} rows={table()} />}
      {caption && <p class="quiet caption">{caption}</p>}
    </figure>
  );
}

function DataTable({ title, rows: [head, ...rows] }: { title: string; rows: (string | number)[][] }) {
  return (
    <div class="scrolls data" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {head.map((cell, at) => (
              <th key={at} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function drawing(extras: { current: { bands: Band[]; tags: Tag[] } }): Plugin<Kind> {
  return {
    id: 'extras',
    beforeDatasetsDraw({ ctx, scales, chartArea: { left, right, top, height } }) {
      for (const { start, end, color } of extras.current.bands) {
        const [from, to] = [start, end].map((x) => Math.min(right, Math.max(left, scales.x.getPixelForValue(x))));
        ctx.fillStyle = color;
        ctx.fillRect(from, top, to - from, height);
      }
    },
    afterDatasetsDraw({ ctx, scales, chartArea: { left, right, top } }) {
      const taken: { x: number; y: number }[] = [];
      ctx.save();
      ctx.font = `bold 11px ${themeValue('font-family')}`;
      ctx.textAlign = 'center';
      for (const tag of extras.current.tags) {
        const x = Math.min(right - TAG_ROOM / 2, Math.max(left + TAG_ROOM / 2, scales.x.getPixelForValue(tag.x)));
        const y = Math.max(top + TAG_ROOM / 2, scales.y.getPixelForValue(tag.y) - 3);
        if (taken.some((other) => Math.hypot(other.x - x, other.y - y) < TAG_ROOM)) continue;
        taken.push({ x, y });
        ctx.fillStyle = tag.color;
        ctx.fillText(tag.text, x, y);
      }
      ctx.restore();
    },
  };
}

/** In Base64. The canvas is transparent, and its light lettering would be lost on white. */
function pictureOf(canvas: HTMLCanvasElement): string {
  const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
  const context = copy.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = themeValue('editor-background');
  context.fillRect(0, 0, copy.width, copy.height);
  context.drawImage(canvas, 0, 0);
  return copy.toDataURL('image/png').split(',')[1];
}

function applyTheme(): void {
  Chart.defaults.color = themeValue('descriptionForeground');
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

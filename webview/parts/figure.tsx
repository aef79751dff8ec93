// A chart in the theme's look, with the same figures as a table, and a way to save the picture.

import { Chart } from 'chart.js';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MIN_PIXEL_RATIO, draw, type Drawing, type Drawn } from '../../src/charts/drawing';
import { pictureOf } from '../../src/charts/paper';
import { host } from '../host';
import { themeLook, themeValue } from '../theme';
import { Link } from './controls';

/** Its children are its controls. */
export function Figure({ drawing, children }: { drawing: Drawing; children?: ComponentChildren }) {
  const { title, options, table, height, minWidth, onDrag, caption } = drawing;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Drawn>(null);
  const dragStart = useRef<number>(null);
  const [isTable, setTable] = useState(false);
  const [isCutOff, setCutOff] = useState(false);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setCutOff(target.scrollWidth > target.clientWidth + 1));
    if (frame.current && minWidth) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [minWidth]);

  useEffect(() => () => chart.current?.destroy(), []);
  useEffect(() => {
    if (!canvas.current) return;
    themeTooltips();
    chart.current?.destroy();
    chart.current = draw(canvas.current, themeLook(), drawing, Math.max(MIN_PIXEL_RATIO, devicePixelRatio));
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
        <span class="controls">{children}</span>
        <span class="actions">
          <Link aria-pressed={isTable} title="The same figures as text" onClick={() => setTable(!isTable)}>
            {isTable ? 'Chart' : 'Table'}
          </Link>
          {!isTable && (
            <Link
              title="Save this chart as a picture, on white and with a title"
              onClick={() => void host.savePicture(base64Of(drawing), title)}
            >
              PNG
            </Link>
          )}
        </span>
      </figcaption>
      {isCutOff && <p class="quiet caption more">Scroll sideways for the rest →</p>}
      <div ref={frame} class="scrolls" hidden={isTable}>
        <div
          class={onDrag || options.onClick ? 'chart clickable' : 'chart'}
          style={{ height: `${height}px`, minWidth: `${minWidth ?? 0}px` }}
        >
          <canvas ref={canvas} role="img" aria-label={`${title}. The Table button gives its figures.`} {...dragging} />
        </div>
      </div>
      {isTable && <DataTable title={title} rows={table()} />}
      {caption && <p class="quiet caption">{caption}</p>}
    </figure>
  );
}

function base64Of(drawing: Drawing): string {
  return pictureOf(
    drawing,
    (width, height) => Object.assign(document.createElement('canvas'), { width, height }),
    (canvas) => canvas.toDataURL().split(',')[1],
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

function themeTooltips(): void {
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

// A measure against a plain number, such as the sweep or the number of topics.

import type { Drawing, Look, Series } from './drawing';

export interface Line {
  name: string;
  color: (opacity: number) => string;
  points: { x: number; y: number }[];
  /** The single values that the points are means of. */
  dots?: { x: number; y: number }[];
}

export interface Lines {
  title: string;
  caption: string;
  xTitle: string;
  lines: Line[];
  format: (y: number) => string;
  /** The x values to name. With them, the points are drawn too. */
  ticks?: number[];
  marked?: number;
}

export function drawLines(look: Look, given: Lines): Drawing {
  const { title, caption, xTitle, lines, format, ticks, marked } = given;
  const xs = [...new Set(lines.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const margin = ticks ? 0.04 * (xs[xs.length - 1] - xs[0]) || 1 : 0;
  // Names that would touch are left out, but never the marked one.
  const isClear = (x: number, other = Infinity) => Math.abs(x - other) > 1.8 * margin;
  const named = ticks?.filter((x, at) => x === marked || (isClear(x, ticks[at + 1]) && isClear(x, marked)));
  const series = lines.flatMap(({ name, color, points, dots = [] }, place): Series[] => [
    {
      type: 'line',
      label: name,
      data: points,
      borderColor: color(1),
      backgroundColor: color(1),
      borderWidth: 2,
      // So that the lines differ in more than colour.
      borderDash: place > 0 ? [2 * place + 2, 3] : [],
      pointRadius: ticks ? 2.5 : 0,
    },
    {
      type: 'line',
      label: '',
      data: dots,
      showLine: false,
      borderWidth: 0,
      backgroundColor: color(0.4),
      pointRadius: 2,
    },
  ]);
  const axis = { type: 'linear', grid: { color: look.ink(0.12) }, border: { display: false } } as const;
  return {
    title,
    caption,
    series,
    redrawn: (other) => drawLines(other, given),
    height: 170,
    bands:
      marked === undefined ? [] : [{ start: marked - margin / 2, end: marked + margin / 2, color: look.ink(0.14) }],
    table: () => [
      [xTitle, ...lines.map(({ name }) => name)],
      ...xs.map((x) => [
        x,
        ...lines.map(({ points }) => points.flatMap((at) => (at.x === x ? format(at.y) : [])).join()),
      ]),
    ],
    options: {
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: {
          ...axis,
          min: xs[0] - margin,
          max: xs[xs.length - 1] + margin,
          title: { display: true, color: look.quiet, text: xTitle },
          afterBuildTicks: (scale) => (scale.ticks = named?.map((value) => ({ value })) ?? scale.ticks),
          ticks: { color: look.quiet, maxRotation: 0, includeBounds: false, precision: 0 },
        },
        y: { ...axis, ticks: { color: look.quiet, maxTicksLimit: 5 } },
      },
      plugins: {
        tooltip: {
          filter: ({ dataset }) => Boolean(dataset.label),
          callbacks: {
            title: (items) => items.slice(0, 1).map(({ parsed }) => `${xTitle}: ${parsed.x}`),
            label: ({ dataset, parsed }) => `${dataset.label}: ${format(parsed.y ?? 0)}`,
          },
        },
      },
    },
  };
}

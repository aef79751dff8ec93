// A chart as a picture for a paper: on white, titled, and of one size whatever the theme and the window.

import { formatRgb } from 'culori';
import { colorOfTopic } from '../protocol/topic-style';
import { draw, type Drawing, type Look, type Options } from './drawing';

/** In pixels, before the pixel ratio. */
const WIDTH = 900;
const MIN_HEIGHT = 360;
const TITLE_HEIGHT = 60;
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

export const ON_PAPER: Look = {
  font: `${FONTS.map((name) => `"${name}"`).join(', ')}, sans-serif`,
  text: '#2b2b2b',
  quiet: '#555',
  background: '#fff',
  nameWidth: 320,
  ink: (strength) => `rgba(0, 0, 0, ${strength})`,
  // The command line's canvas does not know oklch().
  topic: (id, opacity) => formatRgb(colorOfTopic(id, true, opacity)) as string,
};

/** Draws on a canvas of the caller's making, and returns what `read` takes from it. */
export function pictureOf<Canvas extends Parameters<typeof draw>[0], Picture>(
  shown: Drawing,
  createCanvas: (width: number, height: number) => Canvas,
  read: (canvas: Canvas) => Picture,
): Picture {
  const drawing = shown.redrawn(ON_PAPER);
  const { title, heading = title, series, height, minWidth = 0 } = drawing;
  const options: Options = {
    ...drawing.options,
    responsive: false,
    layout: { padding: 16 },
    plugins: {
      title: { display: true, text: heading, color: ON_PAPER.text, font: { size: 14 } },
      legend: {
        display: series.filter(({ label }) => label).length > 1,
        labels: { color: ON_PAPER.text, boxHeight: 0, filter: ({ text }) => Boolean(text) },
      },
    },
  };
  const canvas = createCanvas(Math.max(WIDTH, minWidth + 32), Math.round(Math.max(MIN_HEIGHT, height + TITLE_HEIGHT)));
  const chart = draw(canvas, ON_PAPER, { ...drawing, options });
  const picture = read(canvas);
  chart.destroy();
  return picture;
}

import type { BinRange, TimeFrame, Timeline } from '../protocol/views';
import { percent, whole } from '../protocol/format';
import type { Band, Drawing, Look, Series } from './drawing';
import { heightScale, timeScale } from './scales';
import { describeUndrawn } from './shares';

export interface Periods {
  title: string;
  frame: TimeFrame;
  /** The text that the heights are measured in. Its thin periods set no scale, and those at its ends are not drawn. */
  text?: Timeline;
  /** One for each bin. Null where the corpus has no text. */
  heights: (number | null)[];
  heightTitle: string;
  style: 'percent' | 'decimal';
  color: (opacity: number) => string;
  /** What else to say about a bin. */
  detail?: { heading: string; of: (bin: number) => string };
  curve?: { x: number; y: number }[];
  selected?: BinRange;
  onSelect?: (period: BinRange | undefined) => void;
  caption?: string;
}

/** Bars over the calendar. Periods with no text are shaded, thin ones are grey, and partial ones are hollow. */
export function drawPeriods(look: Look, periods: Periods): Drawing {
  const { title, frame, text, heights, heightTitle, style, color, detail, curve, selected, onSelect, caption } =
    periods;
  const { bins } = frame;
  const isLit = (bin: number) => !selected || (bin >= selected.from && bin <= selected.to);
  const isThin = (bin: number) => Boolean(text?.bins[bin].thin) && heights[bin] !== null;
  const { from: firstDrawn = 0, to: lastDrawn = bins.length - 1 } = text?.drawn ?? {};
  const drawn = [...bins.keys()].slice(firstDrawn, lastDrawn + 1);
  const span = text?.drawn ?? frame;
  const bars: Series = {
    type: 'bar',
    data: bins.map(({ start, end }, bin) => ({ x: (start + end) / 2, y: heights[bin] })),
    backgroundColor: bins.map(({ partial }, bin) =>
      isThin(bin) ? look.ink(0.15) : color(partial ? 0.08 : !isLit(bin) ? 0.2 : curve && !selected ? 0.4 : 0.7),
    ),
    hoverBackgroundColor: color(0.9),
    borderColor: color(0.8),
    borderWidth: bins.map(({ partial }, bin) => (partial && !isThin(bin) ? 1 : 0)),
    barPercentage: 0.88,
    categoryPercentage: 1,
    clip: 0,
  };
  const line: Series = {
    type: 'line',
    data: curve ?? [],
    borderColor: color(1),
    borderWidth: 2,
    pointRadius: 0,
    pointHitRadius: 0,
    clip: 2,
  };
  // A curve can soar at an end of the axis, and must not flatten the bars.
  const tallest =
    Math.max(...heights.map((height, bin) => (isThin(bin) ? 0 : Number(height)))) || Math.max(...heights.map(Number));
  const top = Math.min(Math.max(tallest, ...(curve ?? []).map(({ y }) => y)), 1.5 * tallest);

  const bands: Band[] = bins.flatMap((bin, at) => (heights[at] === null ? { ...bin, color: look.ink(0.08) } : []));
  if (selected) bands.push({ start: bins[selected.from].start, end: bins[selected.to].end, color: color(0.12) });
  const binAt = (x: number) =>
    Math.max(
      0,
      bins.findLastIndex(({ start }) => start <= x),
    );
  const onDrag = (first: number, last: number) => {
    const [from, to] = [binAt(first), binAt(last)];
    onSelect?.(from === selected?.from && to === selected.to ? undefined : { from, to });
  };

  const nameOf = (bin: number) =>
    bins[bin].label + (isThin(bin) ? ' (little text)' : bins[bin].partial ? ' (in part)' : '');
  const figureOf = (height: number | null) =>
    height === null ? 'no text' : style === 'percent' ? percent(height) : whole(Number(height.toFixed(1)));
  const notes = [
    drawn.some((bin) => heights[bin] === null) && 'Shaded periods have no text.',
    drawn.some(isThin) && 'A grey bar has too little text to go by, and may be cut off.',
    drawn.some((bin) => bins[bin].partial && !isThin(bin)) &&
      'A hollow bar is a period that the corpus covers in part.',
    text && describeUndrawn(text),
  ];
  return {
    title,
    redrawn: (other) => drawPeriods(other, periods),
    height: 200,
    series: curve ? [bars, line] : [bars],
    bands,
    onDrag: onSelect && onDrag,
    caption: [caption, ...notes].filter(Boolean).join(' '),
    table: () => [
      ['Period', heightTitle, ...(detail ? [detail.heading] : [])],
      ...heights.map((height, bin) => [nameOf(bin), figureOf(height), ...(detail ? [detail.of(bin)] : [])]),
    ],
    options: {
      scales: { x: timeScale(look, span), y: heightScale(look, heightTitle, style, 1.05 * top || undefined) },
      interaction: { mode: 'x', intersect: false },
      plugins: {
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex === 0,
          callbacks: {
            title: (items) => items.map(({ dataIndex }) => nameOf(dataIndex)),
            label: ({ dataIndex: bin }) => [
              `${heightTitle}: ${figureOf(heights[bin])}`,
              ...(detail ? [`${detail.heading}: ${detail.of(bin)}`] : []),
            ],
          },
        },
      },
    },
  };
}

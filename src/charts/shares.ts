// A topic's share of each period. Where the corpus grows, its count would rise with every other topic's.

import type { Timeline, Trend } from '../protocol/views';

/** Null for a period with no text. */
export function sharesOf({ observed }: Trend, bins: Timeline['bins']): (number | null)[] {
  return bins.map(({ tokens }, bin) => (tokens > 0 ? observed[bin].tokens / tokens : null));
}

/**
 * A line through the shares, from 0 to 1 at the peak. It passes over thin periods, where one review would be a
 * mountain and none a fall to nothing.
 */
export function outlineOf(trend: Trend, bins: Timeline['bins']): { bin: number; x: number; height: number }[] {
  const shares = sharesOf(trend, bins).map(Number);
  const points = bins.flatMap(({ start, end, thin }, bin) =>
    thin ? [] : { bin, x: (start + end) / 2, height: shares[bin] / shares[trend.peak] || 0 },
  );
  if (points.length === 0) return [];
  const [first, last] = [points[0], points[points.length - 1]];
  return [{ ...first, x: bins[first.bin].start }, ...points, { ...last, x: bins[last.bin].end }];
}

/** For a caption, where a chart does not draw all periods. */
export function describeUndrawn({ bins, drawn: { from, to } }: Timeline): string {
  const ends = [from > 0 && `before ${bins[from].from}`, to < bins.length - 1 && `after ${bins[to].to}`].filter(
    Boolean,
  );
  return ends.length > 0 ? `There is too little text ${ends.join(' and ')} to draw.` : '';
}

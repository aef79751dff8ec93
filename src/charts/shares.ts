// A topic's share of each period. Where the corpus grows, its count would rise with every other topic's.

import type { Timeline, Trend } from '../protocol/views';

/** A period with less than this much of an average one's text is thin. */
const THIN = 0.1;

/** Null for a period with no text. */
export function sharesOf({ observed }: Trend, bins: Timeline['bins']): (number | null)[] {
  return bins.map(({ tokens }, bin) => (tokens > 0 ? observed[bin].tokens / tokens : null));
}

/** The shares from 0 to 1 at their highest. A thin period is scaled down, or one early review would be a mountain. */
export function outlineOf({ observed }: Trend, bins: Timeline['bins']): number[] {
  const enough = (THIN * bins.reduce((sum, { tokens }) => sum + tokens, 0)) / bins.length;
  const shares = bins.map(({ tokens }, bin) => observed[bin].tokens / Math.max(tokens, enough));
  const highest = Math.max(...shares);
  return shares.map((share) => share / highest || 0);
}

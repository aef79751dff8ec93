// How much text each period has, and how much of each topic.

import { formatTime } from '../../analysis/calendar';
import { sum } from '../../analysis/sums';
import {
  curvePoints,
  firstRecentBin,
  isMisfit,
  meanTime,
  peakOf,
  riseOf,
  thinBins,
  withoutStrays,
} from '../../analysis/trends';
import type { FacetValue, Timeline, Trend } from '../../protocol/views';
import type { Fitted, RunIndex } from './run-index';
import { spanOf } from './time-frame';

/** Curves are most of an overview, which is sent again with every letter of a label. */
const brief = (value: number) => Number(value.toPrecision(4));

/** Of all the text, or of that with one value of a facet. Null without at least two dates. */
export function timelineOf(
  index: RunIndex<Fitted>,
  value: FacetValue | null = null,
): { timeline: Timeline; trendOf: (topic: number) => Trend } | null {
  const [frame, axis] = [index.frame(), index.axis];
  if (!frame || !axis) return null;
  const { start, end, bins } = frame;
  const isMember = index.membersOf(value);
  const binOf = index.bins().map((bin, document) => (isMember(document) ? bin : -1));
  const documents = bins.map(() => 0);
  for (const bin of binOf) if (bin >= 0) documents[bin]++;
  const perBin = index.mixtures().perGroup(bins.length, (document) => binOf[document]);
  const totals = bins.map((_, bin) => sum(perBin.map((counts) => counts[bin])));
  const thin = thinBins(documents);
  const recent = firstRecentBin(totals);
  const { from, to } = withoutStrays(documents);
  const timeline: Timeline = {
    ...frame,
    bins: bins.map((bin, at) => ({ ...bin, tokens: totals[at], thin: thin[at] })),
    drawn: { from, to, ...spanOf(axis, bins, bins[from].start, bins[to].end) },
    recent,
  };

  const binLength = (bins[bins.length - 1].end - bins[0].start) / bins.length;
  // The first and last bins may reach beyond the corpus. Their heights go by the part inside it.
  const covered = bins.map((bin) => Math.min(bin.end, end) - Math.max(bin.start, start));
  const ends = bins.map((bin) => Math.min(1, (bin.end - start) / (end - start)));
  const trendOf = (topic: number): Trend => {
    const [counts, beta] = [perBin[topic], index.model.curves[topic]];
    const total = sum(counts) || 1;
    return {
      beta,
      mean: formatTime(axis, meanTime(axis, beta)),
      curve: curvePoints(axis, beta).map(({ x, y }) => ({ x, y: brief(y * binLength) })),
      observed: counts.map((tokens, bin) => ({ tokens, height: (tokens / total) * (binLength / covered[bin]) })),
      peak: peakOf(counts, totals, thin),
      rise: riseOf(counts, totals, recent),
      misfit: isMisfit(counts, ends, beta),
    };
  };
  return { timeline, trendOf };
}

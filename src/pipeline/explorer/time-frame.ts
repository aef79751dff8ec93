import { divide } from '../../analysis/calendar';
import type { TimeAxis } from '../../analysis/time-axis';
import { documentsPerInterval } from '../../analysis/trends';
import type { TimeFrame, TimeSpan } from '../../protocol/views';
import type { PreparedCorpus } from '../../store/run';

const MAX_BINS = 80;
/** A bin of which the corpus covers less is marked as partial. */
const WHOLE = 0.9;

export function timeFrameOf(corpus: PreparedCorpus, axis: TimeAxis): TimeFrame {
  const [start, end] = [axis.first.start, axis.last.end];
  const { unit, intervals } = bestDivision(corpus, axis);
  const bins = intervals.map(({ tick, lastTick, ...bin }) => {
    const covered = Math.min(bin.end, end) - Math.max(bin.start, start);
    return { ...bin, from: tick, to: lastTick, partial: covered < WHOLE * (bin.end - bin.start) };
  });
  return { ...spanOf(axis, bins, start, end), bins, binUnit: unit };
}

/** A tick that names a whole bin stands under the middle of its bar. Any other stands where its date begins. */
export function spanOf(axis: TimeAxis, bins: TimeFrame['bins'], start: number, end: number): TimeSpan {
  const { first, last, resolution } = axis;
  const part = {
    resolution,
    first: start > first.start ? { ...first, start, end: start + resolution } : first,
    last: end < last.end ? { ...last, start: end - resolution, end } : last,
  };
  const ticks = (limit: number) =>
    divide(part, limit)
      .intervals.map(({ start: x, tick: label }) => {
        const named = bins.find((bin) => bin.label === label && bin.end > x);
        return { x: named ? (named.start + named.end) / 2 : x, label };
      })
      .filter(({ x }) => x >= start && x <= end);
  return { start, end, ticks: { few: ticks(8), many: ticks(14) } };
}

/** Text from every second year, or a few records in each, would leave a comb of empty bins. Real gaps stay. */
function bestDivision(corpus: PreparedCorpus, axis: TimeAxis) {
  let division = divide(axis, MAX_BINS);
  for (;;) {
    const counts = documentsPerInterval(corpus, division.intervals);
    const gaps = counts.filter((count, bin) => count === 0 && counts[bin - 1] > 0).length;
    const coarser = divide(axis, counts.length - 1);
    if (gaps < Math.max(3, counts.length / 8) || coarser.intervals.length < 8 || coarser.unit === division.unit)
      return division;
    division = coarser;
  }
}

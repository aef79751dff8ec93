import { divide } from '../../analysis/calendar';
import type { TimeAxis } from '../../analysis/time-axis';
import { documentsPerInterval } from '../../analysis/trends';
import type { TimeFrame } from '../../protocol/views';
import type { PreparedCorpus } from '../../store/run';

const MAX_BINS = 80;
/** A bin of which the corpus covers less is marked as partial. */
const WHOLE = 0.9;

export function timeFrameOf(corpus: PreparedCorpus, axis: TimeAxis): TimeFrame {
  const [start, end] = [axis.first.start, axis.last.end];
  const { unit, intervals } = bestDivision(corpus, axis);
  const ticks = (limit: number) =>
    divide(axis, limit)
      .intervals.filter((interval) => interval.start >= start)
      .map((interval) => ({ x: interval.start, label: interval.tick }));
  const bins = intervals.map(({ tick, lastTick, ...bin }) => {
    const covered = Math.min(bin.end, end) - Math.max(bin.start, start);
    return { ...bin, from: tick, to: lastTick, partial: covered < WHOLE * (bin.end - bin.start) };
  });
  return { start, end, bins, binUnit: unit, ticks: { few: ticks(8), many: ticks(14) } };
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

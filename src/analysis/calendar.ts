// Cuts a time axis at round dates, for histogram bins and for axis ticks.

import { DAY, SECOND, formatNumber, isoText, toMilliseconds, toYears, utc } from '../corpus/dates/period';
import type { TimeAxis } from './time-axis';

export interface Interval {
  start: number;
  end: number;
  /** Names the start, as on an axis. */
  tick: string;
  /** Names its last unit. */
  lastTick: string;
  /** Names the whole interval. */
  label: string;
}

export interface Division {
  /** What one interval is, such as "5 years". */
  unit: string;
  intervals: Interval[];
}

/** A way to count time in whole units. */
interface Unit {
  name: string;
  multiples: number[];
  indexAt(time: number): number;
  timeAt(index: number): number;
  format(time: number): string;
}

const isoPart = (from: number, to: number) => (time: number) => isoText(time, to).slice(from).replace('T', ' ');

const evenUnit = (name: string, length: number, multiples: number[], format: Unit['format']): Unit => ({
  name,
  multiples,
  format,
  indexAt: (time) => Math.floor(toMilliseconds(time) / length),
  timeAt: (index) => toYears(index * length),
});

const CALENDAR_UNITS: Unit[] = [
  evenUnit('second', SECOND, [1, 5, 15], isoPart(11, 19)),
  evenUnit('minute', 60 * SECOND, [1, 5, 15], isoPart(11, 16)),
  evenUnit('hour', 3600 * SECOND, [1, 3, 6], isoPart(5, 16)),
  evenUnit('day', DAY, [1, 2, 7, 14], isoPart(0, 10)),
  {
    name: 'month',
    multiples: [1, 3, 6],
    format: isoPart(0, 7),
    indexAt: (time) => 12 * Math.floor(time) + new Date(toMilliseconds(time)).getUTCMonth(),
    timeAt: (index) => toYears(utc(Math.floor(index / 12), index - 12 * Math.floor(index / 12))),
  },
  {
    name: 'year',
    multiples: [1, 2, 5, 10, 20, 50, 100, 200, 500],
    format: String,
    indexAt: Math.floor,
    timeAt: Number,
  },
];

/** Plain numbers are counted in their own smallest step, and stand at the middle of it. */
function numberUnit({ first, resolution }: TimeAxis): Unit {
  return {
    name: 'step',
    multiples: Array.from({ length: 60 }, (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3)),
    indexAt: (time) => Math.floor((time - first.start) / resolution + 1e-6),
    timeAt: (index) => first.start + index * resolution,
    format: (time) => formatNumber(time + resolution / 2),
  };
}

/** The finest division into at most `limit` round intervals, none shorter than a document's own period. */
export function divide(axis: TimeAxis, limit: number): Division {
  const units = axis.first.precision === 'number' ? [numberUnit(axis)] : CALENDAR_UNITS;
  const lastMoment = axis.last.end - (axis.last.end - axis.last.start) / 10;
  const options = units.flatMap((unit) =>
    unit.multiples.map((size) => {
      const first = Math.floor(unit.indexAt(axis.first.start) / size) * size;
      return { unit, size, first, count: Math.floor((unit.indexAt(lastMoment) - first) / size) + 1 };
    }),
  );
  // Months differ in length by a tenth.
  const longEnough = ({ unit, size, first }: (typeof options)[number]) =>
    unit.timeAt(first + size) - unit.timeAt(first) > 0.85 * axis.resolution;
  const { unit, size, first, count } =
    options.find((option) => option.count <= limit && longEnough(option)) ?? options[options.length - 1];

  const intervals = Array.from({ length: count }, (_, place) => {
    const index = first + place * size;
    const tick = unit.format(unit.timeAt(index));
    const lastTick = unit.format(unit.timeAt(index + size - 1));
    const label = size === 1 ? tick : `${tick} to ${lastTick}`;
    return { start: unit.timeAt(index), end: unit.timeAt(index + size), tick, lastTick, label };
  });
  return { unit: size === 1 ? unit.name : `${size} ${unit.name}s`, intervals };
}

/** Names a moment about as exactly as the axis's length makes useful. */
export function formatTime(axis: TimeAxis, time: number): string {
  if (axis.first.precision === 'number') {
    return formatNumber(
      Number(time.toFixed(Math.max(0, Math.min(9, 2 - Math.floor(Math.log10(axis.last.end - axis.first.start)))))),
    );
  }
  const years = axis.last.end - axis.first.start;
  const length =
    years > 15 || axis.resolution >= 1 ? 4 : years > 1 || axis.resolution > 0.05 ? 7 : years > 0.02 ? 10 : 16;
  return length === 4 ? String(Math.floor(time)) : isoPart(0, length)(time);
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { divide } from '../../src/analysis/calendar';
import { curvePoints } from '../../src/analysis/trends';
import { readTimestamps } from '../../src/corpus/dates/timestamps';
import { Ranking } from '../../src/ranking';

function axisOf(...values) {
  const dates = readTimestamps([{ values: values, describe: String }])[0];
  return { first: dates[0], last: dates.at(-1), resolution: dates[0].end - dates[0].start };
}

test.each([
  [['1790', '2021'], 80, '5 years', 47, '1790 to 1794'],
  [['2007', '2009'], 80, 'year', 3, '2007'],
  [['2020-02', '2021-01'], 80, 'month', 12, '2020-02'],
  [['2020-02-10', '2021-01-03'], 6, '3 months', 5, '2020-01 to 2020-03'],
  [['2020-02-27', '2020-03-01'], 80, 'day', 4, '2020-02-27'],
  [['2020-02-27 09:10', '2020-02-28 08:00'], 80, 'hour', 24, '02-27 09:00'],
  [['1', '2', '60'], 80, 'step', 60, '1'],
])('%j in at most %d bins goes by %s', (dates, limit, unit, count, label) => {
  const division = divide(axisOf(...dates), limit);
  expect([division.unit, division.intervals.length, division.intervals[0].label]).toEqual([unit, count, label]);
});

test('bins cover any axis, with no gap and no bin outside it', () => {
  const seconds = fc.integer({ min: 1e9, max: 2e9 });
  const property = fc.property(seconds, fc.integer({ min: 0, max: 30 }), (start, power) => {
    const axis = axisOf(String(start), String(start + 2 ** power));
    const { intervals } = divide(axis, 40);
    expect(intervals.length).toBeLessThanOrEqual(40);
    expect(intervals.slice(1).map(({ start }) => start)).toEqual(intervals.slice(0, -1).map(({ end }) => end));
    expect(intervals[0].start <= axis.first.start && axis.first.start < intervals[0].end).toBe(true);
    expect(intervals.at(-1).start < axis.last.end && axis.last.end <= intervals.at(-1).end).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test('a drawn curve peaks at the mode, and the area under it is 1', () => {
  const points = curvePoints(axisOf('1900', '1999'), [3, 9]);
  const area = points
    .slice(1)
    .reduce((sum, { x, y }, index) => sum + ((x - points[index].x) * (y + points[index].y)) / 2, 0);
  expect(area).toBeCloseTo(1, 2);
  expect(Math.abs(points.reduce((a, b) => (b.y > a.y ? b : a)).x - 1920)).toBeLessThan(1);
});

test('a ranking is the start of a stable sort', () => {
  const property = fc.property(fc.array(fc.nat(9)), fc.integer({ min: 1, max: 6 }), (scores, limit) => {
    const ranking = new Ranking(limit);
    scores.forEach((score, item) => ranking.offer(item, score));
    const sorted = scores.map((score, item) => ({ item, score })).sort((a, b) => b.score - a.score);
    expect(ranking.entries).toEqual(sorted.slice(0, limit));
  });
  fc.assert(property, { seed: 1 });
});

import { DAY, periodBetween, toMilliseconds, type Period } from './period';

/** With more records than this over more than a year, the time of day tells nothing, and would swell the run. */
const MANY_RECORDS = 20_000;

/** The different dates, earliest first, and for each of those given its index among them, or −1. */
export function indexDates(given: (Period | undefined)[]): { dates: Period[]; indices: number[] } {
  const periods = given.length > MANY_RECORDS ? byDays(given) : given;
  const compare = (a: Period, b: Period) => a.start - b.start || a.end - b.end;
  const dates: Period[] = [];
  const indexOf = new Map<Period | undefined, number>();
  for (const date of [...new Set(periods)].filter((each) => each !== undefined).sort(compare)) {
    if (dates.length === 0 || compare(dates[dates.length - 1], date) !== 0) dates.push(date);
    indexOf.set(date, dates.length - 1);
  }
  return { dates, indices: periods.map((date) => indexOf.get(date) ?? -1) };
}

function byDays(dates: (Period | undefined)[]): (Period | undefined)[] {
  let [first, last] = [Infinity, -Infinity];
  for (const date of dates) if (date) [first, last] = [Math.min(first, date.start), Math.max(last, date.start)];
  if (last - first <= 1) return dates;

  const days = new Map<number, Period>();
  return dates.map((date) => {
    if (date?.precision !== 'second') return date;
    const day = Math.floor(toMilliseconds(date.start) / DAY);
    if (!days.has(day)) days.set(day, periodBetween(day * DAY, (day + 1) * DAY, 'day'));
    return days.get(day);
  });
}

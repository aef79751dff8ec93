// Whether dates have anything to do with the words. If not, a pull towards peaks would only invent them.
//
// Records are put in a few eras of equal size, and χ² measures how unevenly the words lie over those. Dates
// matter if it is higher than in each of many shuffles. Whole records are shuffled, since their passages are alike.

import { seededIntegers, shuffle } from '../random';
import type { TokenCorpus } from '../types';

const SHUFFLES = 99;
const MAX_ERAS = 8;
const RECORDS_PER_ERA = 10;
/** A pattern that this many records do not show is too faint to build on. */
const MAX_RECORDS = 5000;
/** Words are counted in groups, by their ids' remainders, which keeps the table small. */
const GROUPS = 512;

export function datesMatter(corpus: TokenCorpus): boolean {
  const records = datedRecords(corpus);
  const eraCount = Math.min(MAX_ERAS, Math.max(2, Math.floor(records.length / RECORDS_PER_ERA)));
  const eras = erasOf(
    records.map(({ time }) => time),
    eraCount,
  );
  const unevenness = () => {
    const table = Array.from({ length: eraCount }, () => new Float64Array(GROUPS));
    records.forEach(({ groups, counts }, record) => {
      const row = table[eras[record]];
      for (let entry = 0; entry < groups.length; entry++) row[groups[entry]] += counts[entry];
    });
    return chiSquared(table);
  };

  const observed = unevenness();
  const random = seededIntegers(0);
  for (let round = 0; round < SHUFFLES; round++) {
    shuffle(eras, random);
    // The same table with its rows in another order differs by rounding.
    if (unevenness() >= observed * (1 - 1e-9)) return false;
  }
  return true;
}

function datedRecords({ records, times, documentStarts, words }: TokenCorpus) {
  const firsts = [...records.keys()].filter((at) => records[at] !== records[at - 1] && !Number.isNaN(times[at]));
  const stride = Math.ceil(firsts.length / MAX_RECORDS);
  const tally = new Uint32Array(GROUPS);
  return firsts
    .filter((_, place) => place % stride === 0)
    .map((first) => {
      let end = first + 1;
      while (records[end] === records[first]) end++;
      const groups: number[] = [];
      for (const word of words.subarray(documentStarts[first], documentStarts[end])) {
        if (tally[word % GROUPS]++ === 0) groups.push(word % GROUPS);
      }
      const counts = groups.map((group) => tally[group]);
      for (const group of groups) tally[group] = 0;
      return { time: times[first], groups, counts };
    });
}

/** Records of one date are in one era. */
function erasOf(times: number[], eraCount: number): number[] {
  const sorted = Float64Array.from(times).sort();
  const eraOfTime = new Map<number, number>();
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    eraOfTime.set(sorted[start], Math.floor((eraCount * (start + end)) / 2 / sorted.length));
  }
  return times.map((time) => eraOfTime.get(time) ?? 0);
}

/** But for a constant factor and term. */
function chiSquared(table: Float64Array[]): number {
  const ofGroups = table.reduce((sums, row) => sums.map((sum, group) => sum + row[group]));
  return table.reduce((sum, row) => {
    const ofEra = row.reduce((a, b) => a + b);
    return row.reduce((total, count, group) => (count > 0 ? total + count ** 2 / ofEra / ofGroups[group] : total), sum);
  }, 0);
}

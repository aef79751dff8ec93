// Picks the year from a path that may also hold ids, shelf marks and years that are part of a title.

import { isYear } from './spellings';

/** Four digits below this are more often an id than a year. */
const MODERN = 1500;
/** Leaves room for typing mistakes. */
const MAX_MISFIT_SHARE = 0.1;
const DIGITS = /\d+/g;

interface Candidate {
  year: number;
  /** Lower is likelier: in brackets in the name, elsewhere in the name, then in each folder outwards. */
  rank: number;
  /** Names the same number in all paths of the same form, such as the second in letter_#_#. */
  slot: string;
  /** The last year that it covers, as in 1914-1918 or 1860s. */
  until: number;
  isWholeFolder: boolean;
}

export interface PathYear {
  year: number;
  isWholeFolder: boolean;
  /** Another year in the path, which could be the one meant. */
  rival?: number;
}

export const shapeOf = (text: string) => text.replace(/\d+/g, '#');

export function tooManyMisfits(misfits: number, fitting: number): boolean {
  return misfits > Math.max(fitting > 2 ? 1 : 0, MAX_MISFIT_SHARE * fitting);
}

export function yearsOfPaths(paths: string[]): (PathYear | undefined)[] {
  const inFolders = new Map<string, Candidate[]>();
  const numbers = paths.map((path) => numbersIn(path, inFolders));
  const idSlots = findIdSlots(numbers.flat());
  const years = numbers.map((all) => choose(all.filter(({ year, slot }) => isYear(year) && !idSlots.has(slot))));

  // A few medieval years, centuries before all the others, are box numbers.
  const found = years.flatMap((each) => each?.year ?? []);
  const modern = found.filter((year) => year >= MODERN);
  const earliest =
    modern.length >= 0.75 * found.length
      ? Math.min(MODERN, modern.reduce((a, b) => Math.min(a, b), Infinity) - 300)
      : 0;
  return years.map((each) => (each && each.year >= earliest ? each : undefined));
}

function numbersIn(path: string, inFolders: Map<string, Candidate[]>): Candidate[] {
  const slash = path.lastIndexOf('/');
  const folder = path.slice(0, Math.max(0, slash));
  const above =
    inFolders.get(folder) ??
    folder
      .split('/')
      .reverse()
      .flatMap((name, up) => numbersInName(name, up + 1));
  inFolders.set(folder, above);
  return numbersInName(path.slice(slash + 1), 0).concat(above);
}

function numbersInName(name: string, depth: number): Candidate[] {
  const numbers: Candidate[] = [];
  const shape = shapeOf(name);
  for (let match, place = 0, coveredUntil = NaN; (match = DIGITS.exec(name)); place++) {
    const year = match[0].length === 4 ? Number(match[0]) : NaN;
    if (year === coveredUntil) continue;
    coveredUntil = lastYearCovered(year, name.slice(DIGITS.lastIndex));
    numbers.push({
      year,
      until: coveredUntil,
      rank: depth + (name[match.index - 1] === '(' ? 0 : 0.5),
      slot: `${depth} ${place} ${shape}`,
      isWholeFolder: depth > 0 && name === match[0],
    });
  }
  return numbers;
}

function lastYearCovered(year: number, rest: string): number {
  if (/^s\b/.test(rest)) return year + 99;
  const end = Number(/^[-–](\d{4})(?!\d)/.exec(rest)?.[1]);
  return year >= MODERN && end > year && end <= year + 100 ? end : year;
}

/** Among letter_997 to letter_1003, none is a year. */
function findIdSlots(numbers: Candidate[]): Set<string> {
  const tallies = new Map<string, { years: number; others: number }>();
  for (const { slot, year } of numbers) {
    const tally = tallies.get(slot) ?? { years: 0, others: 0 };
    tally[isYear(year) ? 'years' : 'others']++;
    tallies.set(slot, tally);
  }
  return new Set([...tallies].filter(([, { years, others }]) => tooManyMisfits(others, years)).map(([slot]) => slot));
}

function choose(candidates: Candidate[]): PathYear | undefined {
  const modern = candidates.filter(({ year }) => year >= MODERN);
  const [best, ...others] = (modern.length > 0 ? modern : candidates).sort((a, b) => a.rank - b.rank);
  if (!best) return undefined;
  // A folder such as "scans 2023" says nothing against a name. One called just "1900" does.
  const rival = others.find(
    ({ year, until, rank, isWholeFolder }) =>
      (best.year < year || best.year > until) && (isWholeFolder || Math.floor(rank) === Math.floor(best.rank)),
  );
  return { year: best.year, isWholeFolder: best.isWholeFolder, rival: rival?.year };
}

// The short columns of all files, and their folders, as one set of facets.

import { datesOfPaths } from '../../corpus/dates/path-dates';
import { MONTH_NAME } from '../../corpus/dates/spellings';
import { namesJournal, roleOf } from '../../corpus/tables/column-names';
import type { Field } from '../../corpus/types';
import type { Facet } from '../../store/run';

/** Unless it is named as a facet, a column whose values mostly occur once holds ids. */
const MAX_DISTINCT_SHARE = 0.5;
const MIN_FILLED_SHARE = 0.2;
/** No column's key, since those are in small letters. */
const JOURNAL = 'JOURNAL';
const FOLDER = 'Folder';
const PART_OF_DATE = new RegExp(`^(\\d\\d?月?|(\\d\\d?[-_. ]*)?${MONTH_NAME})$`, 'i');

class MergedFacet {
  readonly values: string[] = [];
  readonly placed: { start: number; codes: number[] }[] = [];
  private readonly codes = new Map<string, number>();

  constructor(readonly name: string) {}

  /** One journal is "NATURE" in one database and "Nature." in another. It is shown as it was first spelt. */
  codeOf(value: string): number {
    if (!value) return -1;
    const key = value.normalize('NFKC').toLowerCase().replace(/\.0?$/, '');
    if (!this.codes.has(key)) this.codes.set(key, this.values.push(value) - 1);
    return this.codes.get(key) ?? -1;
  }
}

/** Codes are for each record. With `keepAll`, the columns are the user's choice and only an empty one goes. */
export function mergeFacets(files: { facets: Field[]; lines: number[] }[], keepAll: boolean): Facet[] {
  const merged = new Map<string, MergedFacet>();
  let total = 0;
  for (const { facets, lines } of files) {
    // Each database has its own name for the journal.
    const journal = facets.find(({ name }) => namesJournal(name))?.name;
    for (const { name, values, codes } of facets) {
      const key = name === journal ? JOURNAL : name.toLowerCase();
      const facet = merged.get(key) ?? new MergedFacet(name);
      merged.set(key, facet);
      const own = values.map((value) => facet.codeOf(value));
      facet.placed.push({ start: total, codes: codes.map((code) => own[code]) });
    }
    total += lines.length;
  }

  return [...merged.values()].flatMap(({ name, values, placed }) => {
    const filled = placed.reduce((sum, { codes }) => sum + codes.filter((code) => code >= 0).length, 0);
    const repeats = values.length <= MAX_DISTINCT_SHARE * filled && filled >= MIN_FILLED_SHARE * total;
    const isTelling = values.length > 1 && (repeats || roleOf(name) === 'facet');
    if (!(keepAll ? values.length > 0 : isTelling)) return [];
    const codes = new Int32Array(total).fill(-1);
    for (const own of placed) codes.set(own.codes, own.start);
    return { name, values, codes };
  });
}

/** Adds the subfolders, such as one for each country, unless they are dates. */
export function withFolders(facets: Facet[], files: { path: string; lines: number[] }[]): Facet[] {
  const folders = branchesOf(files.map(({ path }) => path));
  const names = [...new Set(folders)].filter(Boolean);
  if (names.length < 2 || facets.some(({ name }) => name.toLowerCase() === FOLDER.toLowerCase())) return facets;
  const dates = datesOfPaths(
    names.map((name) => `${name}/_`),
    'day-first',
  );
  if (names.filter((name, at) => dates[at].date ?? PART_OF_DATE.test(name)).length > names.length / 2) return facets;
  const fields = files.map(({ lines }, file) => ({
    lines,
    facets: [{ name: FOLDER, values: [folders[file]], codes: lines.map(() => 0) }],
  }));
  return [...facets, ...mergeFacets(fields, false)];
}

/** Each file's folder at the first level that has several, or '' for a file above it. */
function branchesOf(paths: string[]): string[] {
  const steps = paths.map((path) => path.split('/').slice(0, -1));
  for (let depth = 0; ; depth++) {
    const folders = steps.map((each) => each[depth] ?? '');
    if (new Set(folders.filter(Boolean)).size !== 1) return folders;
  }
}

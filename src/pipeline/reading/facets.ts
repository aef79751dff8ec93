// The short columns of all files, as one set of facets.

import { roleOf } from '../../corpus/tables/column-names';
import type { Field } from '../../corpus/types';
import type { Facet } from '../../store/run';

/** Unless it is named as a facet, a column whose values mostly occur once holds ids. */
const MAX_DISTINCT_SHARE = 0.5;
const MIN_FILLED_SHARE = 0.2;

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
    for (const { name, values, codes } of facets) {
      const facet = merged.get(name.toLowerCase()) ?? new MergedFacet(name);
      merged.set(name.toLowerCase(), facet);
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

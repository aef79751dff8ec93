// The short columns of all files, as one set of facets.

import { roleOf } from '../../corpus/tables/column-names';
import type { Field } from '../../corpus/types';
import type { Facet } from '../../store/run';

/** Unless it is named as a facet, a column whose values mostly occur once holds ids. */
const MAX_DISTINCT_SHARE = 0.5;

/** Codes are for each record. With `keepAll`, the columns are the user's choice and none is judged. */
export function mergeFacets(files: { facets: Field[]; lines: number[] }[], keepAll: boolean): Facet[] {
  const total = files.reduce((sum, { lines }) => sum + lines.length, 0);
  const merged = new Map<string, { name: string; codeOf: Map<string, number>; placed: [number, number[]][] }>();
  let start = 0;
  for (const { facets, lines } of files) {
    for (const { name, values, codes } of facets) {
      const facet = merged.get(name.toLowerCase()) ?? { name, codeOf: new Map<string, number>(), placed: [] };
      merged.set(name.toLowerCase(), facet);
      const { codeOf } = facet;
      const own = values.map((value) => (value ? (codeOf.get(value) ?? codeOf.set(value, codeOf.size).size - 1) : -1));
      facet.placed.push([start, codes.map((code) => own[code])]);
    }
    start += lines.length;
  }

  return [...merged.values()].flatMap(({ name, codeOf, placed }) => {
    const filled = placed.reduce((sum, [, codes]) => sum + codes.filter((code) => code >= 0).length, 0);
    const repeats = roleOf(name) === 'facet' || (codeOf.size <= MAX_DISTINCT_SHARE * filled && filled >= total / 5);
    if (!keepAll && (codeOf.size < 2 || !repeats)) return [];
    const codes = new Int32Array(total).fill(-1);
    for (const [offset, own] of placed) codes.set(own, offset);
    return { name, values: [...codeOf.keys()], codes };
  });
}

// The recipe's columns, against those that the corpus's tables turn out to have.

import { findColumns } from '../../corpus/tables/table-records';
import type { ColumnLists, Problem, TableOutline } from '../../corpus/types';
import { InputError } from '../../errors';
import type { ColumnUse } from '../../store/run';
import type { Project } from '../project';
import type { Recipe } from '../recipe';

const KEYS = { text: 'textColumns', date: 'dateColumns', facets: 'facetColumns' } as const;

/** The recipe has one list of columns, or one for each kind of table. */
export function asLists(value: Recipe['textColumns']): string[][] {
  if (!value) return [];
  return Array.isArray(value[0]) ? (value as string[][]) : [value as string[]];
}

export function columnListsOf(recipe: Recipe): ColumnLists {
  return { text: asLists(recipe[KEYS.text]), date: asLists(recipe[KEYS.date]), facets: asLists(recipe[KEYS.facets]) };
}

/**
 * A list that no table has is a mistake when it was given for this fit. The recipe's may be for a file that has gone
 * or is not being read, so there it is a problem.
 */
export function checkColumns({ recipe, request }: Project, tables: TableOutline[]): Problem[] {
  const known = [...new Set(tables.flatMap(({ columns }) => columns.map(([name]) => `"${name}"`)))];
  return Object.values(KEYS).flatMap((key) =>
    asLists(recipe[key]).flatMap((list) => {
      if (list.length === 0 || tables.some(({ columns }) => findColumns(columns, list))) return [];
      const missing = list.filter((name) => !tables.some(({ columns }) => findColumns(columns, [name])));
      const names = (missing.length > 0 ? missing : list).map((name) => `"${name}"`).join(' and ');
      const lack = `No table has the column ${names}`;
      if (key in request.overrides)
        throw new InputError(
          `${lack}. ${known.length > 0 ? `There are ${known.slice(0, 60).join(', ')}.` : 'The corpus has no table.'}`,
        );
      return 'sources' in request.overrides
        ? []
        : { file: request.recipeFile, line: 1, message: `${lack}, so that list of "${key}" was not used.` };
    }),
  );
}

/** Each different choice of columns, with the first file that it was made for. */
export function columnUses(files: { path: string; table?: TableOutline; lines: number[] }[]): ColumnUse[] {
  const uses = new Map<string, ColumnUse>();
  for (const { path, table, lines } of files) {
    if (!table || lines.length === 0) continue;
    const { text, date } = table.chosen;
    const key = JSON.stringify([text, date]);
    const use = uses.get(key) ?? { file: path, files: 0, records: 0, text, date, unused: [] };
    const unused = [...new Set([...use.unused, ...table.prose.filter((name) => !text.includes(name))])];
    uses.set(key, { ...use, unused, files: use.files + 1, records: use.records + lines.length });
  }
  return [...uses.values()];
}

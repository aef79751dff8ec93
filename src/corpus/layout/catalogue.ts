// A table that lists the corpus's files, such as a metadata.csv, is no text itself. It gives the files dates and facets.

import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { formatOf, knownFormat } from '../formats/formats';
import { positionFinder } from '../lines';
import { sourceText } from '../read-file';
import type { Table } from '../tables/table';
import { metadataOf, outlineOf } from '../tables/table-records';
import type { Field, Metadata, Problem, ReadingOptions, TableOutline } from '../types';

/** Catalogues are parsed at every fit, and a corpus with more or larger tables than this is made of tables. */
const MAX_TABLES = 5;
const MAX_BYTES_PER_FILE_LISTED = 2000;
const MIN_BYTES = 1e6;

export async function findCatalogues(root: string, paths: string[], options: ReadingOptions) {
  const found = {
    tables: new Map<string, TableOutline>(),
    entries: new Map<string, Metadata>(),
    problems: [] as Problem[],
  };
  const grids = paths.filter((path) => /\.(csv|tsv|xls[xm])$/i.test(path));
  const tables = grids.length > 0 ? grids : paths.filter((path) => /\.jsonl?$/i.test(path));
  const isTable = new Set(tables);
  const documents = paths.filter((path) => !isTable.has(path) && knownFormat(path));
  if (documents.length < 2 || tables.length === 0 || tables.length > MAX_TABLES) return found;

  const fileNamed = fileFinder(documents);
  for (const path of tables) {
    if (statSync(join(root, path)).size > MIN_BYTES + MAX_BYTES_PER_FILE_LISTED * documents.length) continue;
    // What is wrong with a table is reported when it is read as one.
    const table = await sourceText(join(root, path), options.encoding)
      .then(({ text }) => formatOf(path).parse?.(text, path))
      .catch(() => undefined);
    const names = table && fileNamesIn(table, fileNamed, documents.length);
    if (!table || !names) continue;

    const outline = outlineOf(path, table, options.columns, { needsText: false });
    found.tables.set(path, outline);
    const { dates, facets } = metadataOf(table, { ...outline.chosen, text: [] }, [...names.keys()]);
    const positionOf = positionFinder(table.text);
    names.forEach((name, row) => {
      const { line } = positionOf(table.rowStarts[row]);
      const file = fileNamed(name);
      const ofRow = (field: Field) => ({ name: field.name, values: [field.values[field.codes[row]]], codes: [0] });
      if (!file) found.problems.push({ file: path, line, message: `No file is named "${name}".` });
      else
        found.entries.set(file, {
          dates: dates.map(ofRow),
          facets: facets.map(ofRow),
          datedIn: { file: path, lines: [line] },
        });
    });
  }
  return found;
}

/** Finds a file by its path or its name, with or without the ending. A name that several files have finds none. */
function fileFinder(paths: string[]): (name: string) => string | undefined {
  const keyOf = (name: string) => name.normalize().toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');
  const files = new Map<string, string | undefined>();
  for (const path of paths) {
    const steps = keyOf(path).split('/');
    const tails = steps.map((_, index) => steps.slice(index).join('/'));
    for (const key of tails.flatMap((tail) => [tail, tail.slice(0, -posix.extname(tail).length)])) {
      files.set(key, files.has(key) ? undefined : path);
    }
  }
  // A catalogue of scans lists L1.jpg for the transcript L1.txt.
  return (name) => files.get(keyOf(name)) ?? files.get(keyOf(name).replace(/\.[a-z]{3,4}$/, ''));
}

/** The values of the column that names files, if one does. Numbers may be ids that only happen to be files' names. */
function fileNamesIn(table: Table, fileNamed: (name: string) => string | undefined, fileCount: number) {
  const countFiles = (names: string[]) => new Set(names.flatMap((name) => fileNamed(name) ?? [])).size;
  return table.columns
    .filter((column) => table.sample(column, 50).some(fileNamed))
    .map((column) => table.values(column))
    .find((names) => {
      const [ofRows, ofFiles] = [names.length, fileCount].map((total) => countFiles(names) > Math.max(1, total / 2));
      return ofRows || (ofFiles && !names.some((name) => /^\d+$/.test(name)));
    });
}

// Writes a run's exports into a folder. Their names end so that none is ever read as a document.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../errors';
import { BETA } from '../../models/types';
import { counted } from '../../protocol/format';
import type { ExportFormat, Exported } from '../../protocol/worker-api';
import type { Run } from '../../store/run';
import { writeWhole } from '../../store/whole-file';
import { EXPORT_MARK } from '../../workspace-names';
import type { Explorer } from '../explorer/explorer';
import { summariseRun } from '../summary';
import { COMMAS, asCsv, type Convention } from './csv';
import { qualityTablesOf } from './quality-tables';
import { recordsTableOf } from './records-table';
import { reportOf } from './report';
import { readSourceTables, type SourceTables } from './source-tables';
import { asJson, tablesOf, type Table } from './tables';

type Content = Iterable<string> | Buffer;

const QUOTING = 'The report quotes passages of your documents. Check them before you share it.';

interface ExportOptions {
  /** By default it is that of the corpus's CSV files. */
  convention?: Convention;
  /** The start of the file's name, for a format with one file. */
  name?: string;
}

export async function exportRun(
  explorer: Explorer,
  format: ExportFormat,
  folder: string,
  { convention, name }: ExportOptions = {},
): Promise<Exported> {
  const write = (files: Record<string, Iterable<string>>) =>
    writeExports(
      explorer.run,
      Object.entries(files).map(([usual, content]) => [name ?? usual, inChunks(content)]),
      format,
      folder,
    );
  if (format === 'html') return { files: write({ report: [await reportOf(explorer)] }), notes: [QUOTING] };
  const sources = await readSourceTables(explorer.run);
  const tables = allTablesOf(explorer, sources);
  const files =
    format === 'json' ? jsonFile(explorer, tables) : csvFiles(explorer, tables, convention ?? sharedBy(sources));
  return { files: write(files), notes: sources.changed.length > 0 ? [describeChanged(sources.changed)] : [] };
}

function describeChanged([first, ...others]: string[]): string {
  const files = others.length > 0 ? `${first} and ${counted(others.length, 'other file')}` : first;
  return `Since the fit, ${files} changed or went missing, so those records lack their row numbers and own columns. Refit to get them.`;
}

/** An earlier export stays until the new one is whole. */
export function writeExports(
  run: Run,
  files: Iterable<[name: string, content: Content]>,
  ending: string,
  folder: string,
): string[] {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${folder} is a file, not a folder.`);
  checkSparesSources(run, folder, ending);
  const paths: string[] = [];
  for (const [name, content] of files) {
    paths.push(join(folder, `${name}${EXPORT_MARK}.${ending}`));
    writeWhole(paths[paths.length - 1], content);
  }
  return paths;
}

/** A file that is named like an export is read only if the user names it. It is then a source, and not to be replaced. */
function checkSparesSources({ root, corpus }: Run, folder: string, ending: string): void {
  const source = corpus.files
    .filter(({ path }) => path.toLowerCase().endsWith(`${EXPORT_MARK}.${ending}`))
    .map(({ path }) => join(root, path))
    .find((path) => [path, folder].every(existsSync) && realpathSync(dirname(path)) === realpathSync(folder));
  if (source) throw new InputError(`The export could replace ${source}, which this run reads. Choose another folder.`);
}

function allTablesOf({ index, queries }: Explorer, sources: SourceTables): Record<string, Table> {
  const overview = queries.overview();
  return {
    records: recordsTableOf(index, overview, sources),
    ...tablesOf(index, overview),
    ...qualityTablesOf(index, overview, queries.quality()),
  };
}

function jsonFile({ index, run }: Explorer, tables: Record<string, Table>) {
  const { request, settings, fit } = run;
  const methods = {
    version: fit.productVersion,
    settings,
    wordPrior: BETA,
    recipe: { ...request.recipe, ...request.overrides },
    history: fit.history,
  };
  return { run: asJson({ ...summariseRun(run, index), methods }, tables) };
}

function csvFiles({ queries }: Explorer, tables: Record<string, Table>, convention: Convention) {
  const methods = {
    columns: ['item', 'value'],
    rows: queries.methods().flatMap(({ heading, lines }) => lines.map((line) => [heading, line])),
  };
  return Object.fromEntries(
    Object.entries({ ...tables, methods }).map(([name, table]) => [name, asCsv(table, convention)]),
  );
}

function sharedBy({ conventions }: SourceTables): Convention {
  return (conventions.every(({ delimiter }) => delimiter === ';') && conventions.at(0)) || COMMAS;
}

/** A write takes longer than a row takes to make. */
function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < 2 ** 18) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

// Writes a run's exports into a folder. Their names end so that none is ever read as a document.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../errors';
import { BETA } from '../../models/types';
import type { ExportFormat, Exported } from '../../protocol/worker-api';
import type { Run } from '../../store/run';
import { writeWhole } from '../../store/whole-file';
import { EXPORT_MARK } from '../../workspace-names';
import type { Explorer } from '../explorer/explorer';
import { summariseRun } from '../summary';
import { qualityTablesOf } from './quality-tables';
import { reportOf } from './report';
import { asCsv, asJson, tablesOf } from './tables';

type Content = Iterable<string> | Buffer;

export async function exportRun(explorer: Explorer, format: ExportFormat, folder: string): Promise<Exported> {
  const files = Object.entries(await filesOf(explorer, format));
  const paths = writeExports(
    explorer.run,
    files.map(([name, content]) => [name, inChunks(content)]),
    format,
    folder,
  );
  return { files: paths, quotesDocuments: format === 'html' };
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

async function filesOf(explorer: Explorer, format: ExportFormat): Promise<Record<string, Iterable<string>>> {
  if (format === 'html') return { report: [await reportOf(explorer)] };
  const { index, queries, run } = explorer;
  const overview = queries.overview();
  const tables = { ...tablesOf(index, overview), ...qualityTablesOf(index, overview, queries.quality()) };
  if (format === 'json') {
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
  const methods = {
    columns: ['item', 'value'],
    rows: queries.methods().flatMap(({ heading, lines }) => lines.map((line) => [heading, line])),
  };
  return Object.fromEntries(Object.entries({ ...tables, methods }).map(([name, table]) => [name, asCsv(table)]));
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

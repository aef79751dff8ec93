// Writes a run's exports into a folder. Their names end so that none is ever read as a document.

import { randomUUID } from 'node:crypto';
import { createWriteStream, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../errors';
import { BETA } from '../../models/types';
import type { ExportFormat } from '../../protocol/worker-api';
import { EXPORT_MARK } from '../../workspace-names';
import type { Explorer } from '../explorer/explorer';
import { summariseRun } from '../summary';
import { qualityTablesOf } from './quality-tables';
import { reportOf } from './report';
import { asCsv, asJson, tablesOf } from './tables';

type Content = Iterable<string> | Buffer;
/** The files' paths, and whether the user must be told to check them before sharing. */
type Exported = string[] & { quotesDocuments: boolean };

export async function exportRun(explorer: Explorer, format: ExportFormat, folder: string): Promise<Exported> {
  const files = Object.entries(await filesOf(explorer, format));
  const paths = await writeExports(
    files.map(([name, content]) => [name, inChunks(content)]),
    format,
    folder,
  );
  return Object.assign(paths, { quotesDocuments: format === 'html' });
}

export async function writeExports(
  files: Iterable<[name: string, content: Content]>,
  ending: string,
  folder: string,
): Promise<string[]> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${folder} is a file, not a folder.`);
  await mkdir(folder, { recursive: true });
  const paths: string[] = [];
  for (const [name, content] of files) {
    paths.push(join(folder, `${name}${EXPORT_MARK}.${ending}`));
    await writeWhole(paths[paths.length - 1], content);
  }
  return paths;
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

/** An earlier export stays until the new one is whole. A link that lies in wait under either name is not followed. */
async function writeWhole(path: string, content: Content): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await pipeline(Readable.from(content), createWriteStream(draft, { flags: 'wx' }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A stream spends more on each piece than a row takes to make. */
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

// The .topicmodel file: a Run, packed as array-file.ts describes. The runs of a sweep have one corpus between them, which
// is then a file of its own in their folder. docs/run-format.md is the reference.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { InputError } from '../errors';
import { readOpening } from '../file-opening';
import { pathWithin } from '../paths';
import { Workspace } from '../workspace';
import { EXPORT_MARK, RUN_EXTENSION } from '../workspace-names';
import { HEADER_AT, formatVersionOf, headerEndOf, pack, unpack } from './array-file';
import { respelt } from './respelling';
import type { PreparedCorpus, Run } from './run';
import { flawInCorpus, flawInRun } from './run-checks';
import { homeOf } from './runs-folder';
import { checkWritable, writeWhole } from './whole-file';

const FORMAT_VERSION = 2;
const KINDS = { run: 'TOPICMDL', corpus: 'TOPICCRP' };
const SHARED_CORPUS = `corpus${EXPORT_MARK}.bin`;
/** Node reads no more in one go. */
const MAX_BYTES = 2 ** 31 - 1;

type Kind = keyof typeof KINDS;

/** In place of the corpus, a run of a sweep has the key of the one that it shares. */
type StoredRun = Omit<Run, 'corpus'> & { corpus: PreparedCorpus | string };

export interface SharedCorpus {
  key: string;
  corpus: PreparedCorpus;
}

/** The file appears whole or not at all. */
export function writeRun(path: string, run: Run, shared?: SharedCorpus): void {
  // Relative, so that the two can move together.
  const stored: StoredRun = { ...run, root: pathWithin(dirname(path), run.root), corpus: shared?.key ?? run.corpus };
  write(path, 'run', stored);
}

/** A run may take the place of another run, but never of any other file. */
export function checkRunCanBeSaved(path: string): void {
  if (!path.endsWith(RUN_EXTENSION)) throw new InputError(`${path}: the name of a run must end in ${RUN_EXTENSION}.`);
  const stats = statSync(path, { throwIfNoEntry: false });
  const isRun = () => stats?.size === 0 || formatVersionOf(readOpening(path, HEADER_AT), KINDS.run) !== undefined;
  if (stats && !(stats.isFile() && isRun())) {
    throw new InputError(`${path} is there already, and is not a run. Choose another name.`);
  }
  checkWritable(dirname(path));
}

/** `shared` saves reading a sweep's corpus for each of its runs. */
export function readRun(path: string, shared?: SharedCorpus): Run {
  const stored = read<StoredRun>(path, 'run');
  const corpus = corpusOf(path, stored.corpus, shared);
  refuse(path, flawInRun(stored, corpus));
  const run = { ...stored, corpus, root: resolve(dirname(path), stored.root) };
  return shared ? run : respelt(run, new Workspace(homeOf(resolve(path))));
}

function corpusOf(path: string, stored: StoredRun['corpus'], shared?: SharedCorpus): PreparedCorpus {
  if (typeof stored !== 'string') {
    refuse(path, flawInCorpus(stored));
    return stored;
  }
  if (!shared) new Workspace(homeOf(resolve(path))).check(resolve(dirname(path), SHARED_CORPUS));
  shared ??= hasSharedCorpus(dirname(path)) ? readSharedCorpus(dirname(path)) : undefined;
  if (shared?.key === stored) return shared.corpus;
  throw new InputError(`${path} is a run of a sweep, and opens only beside that sweep's ${SHARED_CORPUS}.`);
}

const tiesSchema = z.object({ fit: z.object({ lineage: z.string(), earlier: z.string().nullable() }) });

/** What ties a run to its labels and to the run before it, from its header alone. Undefined if that cannot be read. */
export function readTies(path: string): z.infer<typeof tiesSchema>['fit'] | undefined {
  try {
    const opening = readOpening(path, HEADER_AT);
    if (formatVersionOf(opening, KINDS.run) !== FORMAT_VERSION) return undefined;
    const header = readOpening(path, Math.min(headerEndOf(opening), statSync(path).size));
    return tiesSchema.parse(JSON.parse(header.toString('utf8', HEADER_AT))).fit;
  } catch {
    return undefined;
  }
}

export const hasSharedCorpus = (folder: string) => existsSync(join(folder, SHARED_CORPUS));
export const writeSharedCorpus = (folder: string, shared: SharedCorpus) =>
  write(join(folder, SHARED_CORPUS), 'corpus', shared);

export function readSharedCorpus(folder: string): SharedCorpus {
  const shared = read<SharedCorpus>(join(folder, SHARED_CORPUS), 'corpus');
  refuse(join(folder, SHARED_CORPUS), flawInCorpus(shared.corpus));
  return shared;
}

function write(path: string, kind: Kind, value: object): void {
  writeWhole(path, pack(KINDS[kind], FORMAT_VERSION, value));
}

/** The value is whole, but is yet to be checked. */
function read<Value>(path: string, kind: Kind): Value {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`The ${kind} ${path} has been moved or deleted.`);
  const version = stats.isFile() ? formatVersionOf(readOpening(path, HEADER_AT), KINDS[kind]) : undefined;
  if (version === undefined) throw new InputError(`${path} is not a saved ${kind}.`);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path} has format ${version}, and this release reads ${FORMAT_VERSION}. Update to open it.`);
  }
  if (version < FORMAT_VERSION) throw new InputError(`${path} is from before the first release. Fit the topics again.`);
  const value = stats.size <= MAX_BYTES && unpack<Value>(readFileSync(path));
  if (!value) throw new InputError(`${path} is damaged or cut short. Fit the topics again.`);
  return value;
}

function refuse(path: string, flaw: string | undefined): void {
  if (flaw === undefined) return;
  throw new InputError(`${path} is damaged: "${flaw || 'corpus'}" is not as it should be. Fit the topics again.`);
}

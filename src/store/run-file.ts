// The .topicmodel file: a Run, packed as array-file.ts describes. The runs of a sweep have one corpus between them, which
// is then a file of its own in their folder.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../errors';
import { EXPORT_MARK } from '../workspace-names';
import { formatVersionOf, pack, unpack } from './array-file';
import type { PreparedCorpus, Run } from './run';

const FORMAT_VERSION = 2;
const KINDS = { run: 'TOPICMDL', corpus: 'TOPICCRP' };
const SHARED_CORPUS = `corpus${EXPORT_MARK}.bin`;

/** In place of the corpus, a run of a sweep has the key of the one that it shares. */
type StoredRun = Omit<Run, 'corpus'> & { corpus: PreparedCorpus | string };

export interface SharedCorpus {
  key: string;
  corpus: PreparedCorpus;
}

/** The file appears whole or not at all. */
export async function writeRun(path: string, run: Run, shared?: SharedCorpus): Promise<void> {
  const stored: StoredRun = { ...run, root: pathFrom(dirname(path), run.root), corpus: shared?.key ?? run.corpus };
  await write(path, 'run', stored);
}

/** `shared` saves reading a sweep's corpus for each of its runs. */
export function readRun(path: string, shared?: SharedCorpus): Run {
  const { root, corpus, ...run } = read<StoredRun>(path, 'run');
  if (typeof corpus !== 'string') return { ...run, corpus, root: resolve(dirname(path), root) };
  shared ??= hasSharedCorpus(dirname(path)) ? readSharedCorpus(dirname(path)) : undefined;
  if (shared?.key !== corpus) {
    throw new InputError(`${path} is a run of a sweep, and opens only beside that sweep's ${SHARED_CORPUS}.`);
  }
  return { ...run, corpus: shared.corpus, root: resolve(dirname(path), root) };
}

export const hasSharedCorpus = (folder: string) => existsSync(join(folder, SHARED_CORPUS));
export const readSharedCorpus = (folder: string) => read<SharedCorpus>(join(folder, SHARED_CORPUS), 'corpus');
export const writeSharedCorpus = (folder: string, shared: SharedCorpus) =>
  write(join(folder, SHARED_CORPUS), 'corpus', shared);

/** Relative, and the same on every system, so that the two can move together. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

async function write(path: string, kind: keyof typeof KINDS, value: object): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.concat(pack(KINDS[kind], FORMAT_VERSION, value)));
}

function read<Value>(path: string, kind: keyof typeof KINDS): Value {
  if (!existsSync(path)) throw new InputError(`The ${kind} ${path} has been moved or deleted.`);
  const bytes = readFileSync(path);
  const version = formatVersionOf(bytes, KINDS[kind]);
  if (version === undefined) throw new InputError(`${path} is not a saved ${kind}.`);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path} has format ${version}, and this release reads ${FORMAT_VERSION}. Update to open it.`);
  }
  if (version < FORMAT_VERSION) throw new InputError(`${path} is from before the first release. Fit the topics again.`);
  const value = unpack<Value>(bytes);
  if (!value) throw new InputError(`${path} is damaged or cut short. Fit the topics again.`);
  return value;
}

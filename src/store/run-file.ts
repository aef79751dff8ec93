// The .topicmodel file: a Run, packed as array-file.ts describes.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../errors';
import { formatVersionOf, pack, unpack } from './array-file';
import type { Run } from './run';

const MAGIC = 'TOPICMDL';
const FORMAT_VERSION = 1;

/** The file appears whole or not at all. */
export async function writeRun(path: string, run: Run): Promise<void> {
  const root = relative(dirname(path), run.root).split(sep).join('/');
  mkdirSync(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.concat(pack(MAGIC, FORMAT_VERSION, { ...run, root })));
}

export function readRun(path: string): Run {
  if (!existsSync(path)) throw new InputError(`The run ${path} has been moved or deleted.`);
  const bytes = readFileSync(path);
  const version = formatVersionOf(bytes, MAGIC);
  if (version === undefined) throw new InputError(`${path} is not a saved run.`);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path} has format ${version}, and this release reads ${FORMAT_VERSION}. Update to open it.`);
  }
  const run = unpack<Run>(bytes);
  if (!run) throw new InputError(`${path} is damaged or cut short. Fit the topics again.`);
  return { ...run, root: resolve(dirname(path), run.root) };
}

// .topics/cache, which holds only what can be worked out again. So a cache that cannot be read or written is no error.

import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writev } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeHash } from '../built-files';
import { isInputError } from '../errors';
import { RUNS_FOLDER } from '../workspace-names';
import { pack, unpack } from './array-file';

const MAGIC = 'TOPICTMP';

/** One file of the cache. `name` says which, and `version` what its value was worked out from. */
export class Cached<Value> {
  private readonly path: string;
  private readonly version: string;

  constructor(root: string, name: string, version: unknown) {
    const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
    this.path = join(root, RUNS_FOLDER, 'cache', hash(name));
    this.version = hash(JSON.stringify([codeHash(), version]));
  }

  read(): Value | undefined {
    const stored = unlessTheDiskFails(() => unpack<{ version: string; value: Value }>(readFileSync(this.path)));
    return stored?.version === this.version ? stored.value : undefined;
  }

  /** The writing goes on in the background. A file that is left half written fails its checksum. */
  async write(value: Value): Promise<void> {
    const file = unlessTheDiskFails(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(join(dirname(this.path), '.gitignore'), '*\n');
      return openSync(this.path, 'w');
    });
    if (file === undefined) return;
    await new Promise((resolve) => writev(file, pack(MAGIC, 1, { version: this.version, value }), resolve));
    closeSync(file);
  }
}

function unlessTheDiskFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

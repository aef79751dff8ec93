// .topics/cache, which holds only what can be worked out again. So a cache that cannot be read or written is no error.

import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, statSync, writeFileSync, writev } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeHash } from '../built-files';
import { unlessRefused } from '../errors';
import { CACHE_FOLDER, RUNS_FOLDER } from '../workspace-names';
import { pack, unpack } from './array-file';

const MAGIC = 'TOPICTMP';

export const isCacheFile = (name: string) => /^[\da-f]{16}$/.test(name);

/** One file of the cache. `name` says which, and `version` what its value was worked out from. */
export class Cached<Value> {
  private readonly path: string;
  private readonly version: string;

  constructor(root: string, name: string, version: unknown) {
    const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
    this.path = join(root, RUNS_FOLDER, CACHE_FOLDER, hash(name));
    this.version = hash(JSON.stringify([codeHash(), version]));
  }

  read(): Value | undefined {
    return unlessRefused(() => {
      const stats = statSync(this.path);
      if (!stats.isFile() || stats.size >= 2 ** 31) return undefined;
      const stored = unpack<{ stamp: string; value: Value }>(readFileSync(this.path));
      return stored?.stamp === this.stamp() ? stored.value : undefined;
    });
  }

  /** The writing goes on in the background. A file that is left half written fails its checksum. */
  async write(value: Value): Promise<void> {
    const opened = unlessRefused(() => {
      const ignoreFile = join(dirname(this.path), '.gitignore');
      mkdirSync(dirname(this.path), { recursive: true });
      // New files, so that no link is followed and two writers do not mix their bytes.
      for (const path of [ignoreFile, this.path]) rmSync(path, { force: true });
      writeFileSync(ignoreFile, '*\n', { flag: 'wx' });
      return { stamp: this.stamp(), file: openSync(this.path, 'wx') };
    });
    if (!opened) return;
    const pieces = pack(MAGIC, 1, { stamp: opened.stamp, value });
    const written = await new Promise((resolve) => writev(opened.file, pieces, (_, bytes) => resolve(bytes)));
    unlessRefused(() => {
      closeSync(opened.file);
      // On a full disk, the room is better left to the run.
      if (written !== pieces.reduce((sum, { length }) => sum + length, 0)) rmSync(this.path, { force: true });
    });
  }

  remove(): void {
    unlessRefused(() => rmSync(this.path, { force: true }));
  }

  /** A cached value is not checked, so it counts only in the very folder that it was written to, and in no copy. */
  private stamp(): string {
    return `${this.version} ${statSync(dirname(this.path)).ino}`;
  }
}

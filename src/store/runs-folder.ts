import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RUNS_FOLDER, RUN_EXTENSION } from '../workspace-names';

/** Every fit gets a file of its own, so none can harm an earlier run. The name starts with the time in UTC. */
export function newRunPath(root: string): string {
  return join(root, RUNS_FOLDER, `${stamp(new Date())}-${randomBytes(2).toString('hex')}${RUN_EXTENSION}`);
}

export interface RunFile {
  path: string;
  time: Date;
  size: number;
}

/** The latest first. Copying a folder resets its files' times, so the time in a run's name counts first. */
export function runsIn(...roots: string[]): RunFile[] {
  return [...new Set(roots)]
    .map((root) => join(root, RUNS_FOLDER))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(RUN_EXTENSION))
    .map((path) => {
      const { mtime, size } = statSync(path);
      const named = new Date(basename(path).replace(/^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d).*|.*/, '$1T$2:$3:$4Z'));
      return { path, size, mtime, time: Number.isNaN(named.getTime()) ? mtime : named };
    })
    .sort((a, b) => Number(b.time) - Number(a.time) || Number(b.mtime) - Number(a.mtime));
}

export function latestRunPath(...roots: string[]): string | undefined {
  return runsIn(...roots).at(0)?.path;
}

function stamp(time: Date): string {
  return time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RUNS_FOLDER, RUN_EXTENSION } from '../workspace-names';

/** Every fit gets a file of its own, so none can harm an earlier run. The name starts with the time in UTC. */
export function newRunPath(root: string): string {
  return join(root, RUNS_FOLDER, `${stamp(new Date())}-${randomBytes(2).toString('hex')}${RUN_EXTENSION}`);
}

/** Copying a folder resets its files' times, so the time in a run's name counts first. */
export function latestRunPath(...roots: string[]): string | undefined {
  const runs = roots
    .map((root) => join(root, RUNS_FOLDER))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(RUN_EXTENSION))
    .map((path) => {
      const { mtime } = statSync(path);
      return {
        path,
        order: `${/^\d{4}-\d\d-\d\d-\d{6}/.exec(basename(path))?.[0] ?? stamp(mtime)} ${mtime.toISOString()}`,
      };
    });
  return runs.sort((a, b) => (a.order < b.order ? 1 : -1))[0]?.path;
}

function stamp(time: Date): string {
  return time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RUNS_FOLDER, RUN_EXTENSION } from '../workspace-names';

/** Every fit gets a file of its own, so none can harm an earlier run. The name starts with the time in UTC. */
export function newRunPath(root: string): string {
  return join(root, RUNS_FOLDER, `${stamp(new Date())}-${randomBytes(2).toString('hex')}${RUN_EXTENSION}`);
}

/** Copying a folder resets its files' times, so the time in a run's name counts first. */
export function latestRunPath(root: string): string | undefined {
  const folder = join(root, RUNS_FOLDER);
  if (!existsSync(folder)) return undefined;
  const runs = readdirSync(folder)
    .filter((name) => name.endsWith(RUN_EXTENSION))
    .map((name) => {
      const { mtime } = statSync(join(folder, name));
      return { name, order: `${/^\d{4}-\d\d-\d\d-\d{6}/.exec(name)?.[0] ?? stamp(mtime)} ${mtime.toISOString()}` };
    });
  const latest = runs.sort((a, b) => (a.order < b.order ? 1 : -1))[0];
  return latest && join(folder, latest.name);
}

function stamp(time: Date): string {
  return time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

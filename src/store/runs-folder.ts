import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RUNS_FOLDER, RUN_EXTENSION } from '../workspace-names';

/** Every fit gets a file of its own, so none can harm an earlier run. The name starts with the time in UTC. */
export function newRunPath(root: string): string {
  const time = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return join(root, RUNS_FOLDER, `${time}-${randomBytes(2).toString('hex')}${RUN_EXTENSION}`);
}

export function latestRunPath(root: string): string | undefined {
  const folder = join(root, RUNS_FOLDER);
  if (!existsSync(folder)) return undefined;
  const runs = readdirSync(folder)
    .filter((name) => name.endsWith(RUN_EXTENSION))
    .map((name) => ({ path: join(folder, name), saved: statSync(join(folder, name)).mtimeMs }));
  return runs.sort((a, b) => b.saved - a.saved)[0]?.path;
}

// A workspace with a user's work in it, and the means to make things go wrong there.

import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fit } from '../../src/pipeline/fit';
import { editTopic } from '../../src/store/curation';
import { CLI } from '../support/cli';
import { folderWith } from '../support/files';
import { asLineFiles, plantedDocuments } from '../support/planted';

/** The user's files are longer than a block of the disk, so that a write can be cut short. */
const LONG = 'long '.repeat(2000);

export const USERS_FILES = {
  ...asLineFiles(plantedDocuments(30)),
  'stopwords.txt': `# ${LONG}\nmule\n`,
  'topics.json': `// ${LONG}\n{ "topics": 4, "sweeps": 20, "threads": 1 }\n`,
};

export async function labelledRun(folder = folderWith(USERS_FILES)) {
  const { path, run } = await fit(folder);
  editTopic(run, 1, { label: 'Canals', note: LONG });
  return { folder, path, run };
}

/** Every file's bytes by its path, but for the cache. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !name.includes('cache') && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

export const draftsIn = (folder) => Object.keys(contentsOf(folder)).filter((name) => name.endsWith('.draft'));

/** The environment in which every Node process first runs `code`. */
export function preloading(code) {
  const path = join(folderWith({ 'preload.cjs': code }), 'preload.cjs');
  return { NODE_OPTIONS: `--require ${JSON.stringify(path)}` };
}

/** The process is killed at its nth step of changing the disk: before it, or halfway if the step is a write. */
export const killedAtStep = (step) =>
  preloading(`
    const fs = require('node:fs');
    let left = ${step};
    for (const name of ['writeFileSync', 'writev', 'renameSync', 'rmSync']) {
      const real = fs[name];
      fs[name] = (file, data, ...rest) => {
        // The pieces of a run are many and alike.
        if ((data instanceof Uint8Array && data.length < 6000) || --left > 0) return real(file, data, ...rest);
        if (name === 'writeFileSync') real(file, data.slice(0, data.length / 2), ...rest);
        if (name === 'writev') fs.writevSync(file, data.slice(0, 2));
        process.kill(process.pid, 'SIGKILL');
      };
    }`);

export function cliThrough(through, cwd, args) {
  const [command, ...rest] = [...through, process.execPath, CLI, ...args.split(' ')];
  return spawnSync(command, rest, { cwd, encoding: 'utf8' });
}

export const succeeds = (command, ...args) => spawnSync(command, args).status === 0;

/** A process whose parent has gone may stay in the table, dead, where nothing reaps it. */
export function isRunning(pid) {
  try {
    return process.platform === 'linux'
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

// The runs that the editor has open. A run names its corpus and its files, and is believed only within the workspace.

import { statSync } from 'node:fs';
import { win32 } from 'node:path';
import { InputError, isInputError } from '../errors';
import { Explorer } from '../pipeline/explorer/explorer';
import type { Run } from '../store/run';
import { readRun } from '../store/run-file';
import { homeOf } from '../store/runs-folder';
import { Workspace } from '../workspace';

/** Enough to go back and forth between a run and the one before it. */
const RUNS_KEPT = 2;
const recent = new Map<string, { explorer: Explorer; refusal?: InputError }>();

/** For what the run knows by itself. If it names files outside the workspace, it comes without any. */
export function viewRun(path: string): Explorer {
  return entryFor(path).explorer;
}

/** For what reads or writes the run's files. */
export function openRun(path: string): Explorer {
  const { explorer, refusal } = entryFor(path);
  if (!refusal) return explorer;
  // The cause may have been mended by the next time.
  recent.clear();
  throw refusal;
}

export function isRootOfOpenRun(root: string): boolean {
  return [...recent.values()].some(({ explorer, refusal }) => !refusal && explorer.run.root === root);
}

function entryFor(path: string) {
  // The user opened the run, so the folder that it lies in is theirs too. The sample's is such a one.
  const workspace = new Workspace(homeOf(path));
  const key = `${statSync(workspace.check(path), { throwIfNoEntry: false })?.mtimeMs} ${path}`;
  const entry = recent.get(key) ?? admit(readRun(path), path, workspace);
  recent.delete(key);
  recent.set(key, entry);
  if (recent.size > RUNS_KEPT) recent.delete([...recent.keys()][0]);
  return entry;
}

function admit(run: Run, path: string, around: Workspace) {
  try {
    const workspace = new Workspace(around.check(run.root));
    workspace.checkRunsFolder();
    const { files, datingFiles } = run.corpus;
    for (const file of [...files.map((each) => each.path), ...Object.keys(datingFiles)]) {
      // These are joined to the root, which for an absolute path is not the same as resolving them.
      workspace.check(`./${file}`);
    }
  } catch (error) {
    if (!isInputError(error)) throw error;
    const refusal = new InputError(`This run's files were not read: ${error.message}`);
    return { explorer: new Explorer(withoutFiles(run, path, refusal.message)), refusal };
  }
  return { explorer: new Explorer(run) };
}

/** Its root becomes the run's own file, under which nothing can be found or made. */
function withoutFiles(run: Run, path: string, note: string): Run {
  const files = run.corpus.files.map((file) => ({ ...file, path: win32.basename(file.path) }));
  return { ...run, root: path, corpus: { ...run.corpus, files }, fit: { ...run.fit, notes: [note, ...run.fit.notes] } };
}

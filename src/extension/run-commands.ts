// What a run's menu in the Runs tree does to its file.

import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { isNamedByUser } from '../store/runs-folder';
import { RUN_EXTENSION } from '../workspace-names';
import { describeRun, type RunNode } from './runs-tree';
import type { Views } from './views';

export async function renameRun({ run }: RunNode, views: Views): Promise<void> {
  const pathFor = (name: string) => join(dirname(run), name.trim() + RUN_EXTENSION);
  const name = await vscode.window.showInputBox({
    title: 'Rename Run',
    prompt: 'A run that you have named is never cleaned up.',
    value: isNamedByUser(run) ? basename(run, RUN_EXTENSION) : '',
    validateInput(typed) {
      if (/[\\/:*?"<>|]/.test(typed)) return 'A name cannot have any of \\ / : * ? " < > |';
      return pathFor(typed) !== run && existsSync(pathFor(typed)) ? 'Another run has this name.' : undefined;
    },
  });
  if (!name?.trim() || existsSync(pathFor(name))) return;
  await rename(run, pathFor(name));
  if (await closeTabsOf(run)) await views.openRun(pathFor(name));
}

export async function deleteRun({ run, file, isLabelled }: RunNode): Promise<void> {
  const detail = `This cannot be undone.${isLabelled ? ' Its labels will show only in its refits and the runs that it was refitted from.' : ''}`;
  const question = `Delete the run ${describeRun(file).label}?`;
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Delete'))) return;
  await closeTabsOf(run);
  await rm(run, { force: true });
}

/** Says whether there were any. A tab that has not been looked at since the window opened has no view yet. */
async function closeTabsOf(run: string): Promise<boolean> {
  const { fsPath } = vscode.Uri.file(run);
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputCustom && input.uri.fsPath === fsPath);
  return tabs.length > 0 && vscode.window.tabGroups.close(tabs);
}

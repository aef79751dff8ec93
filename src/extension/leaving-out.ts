// Leave Out of Topics, in the Explorer's menu.

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { holds } from '../paths';
import { counted } from '../protocol/format';
import { RECIPE_FILE, RUNS_FOLDER } from '../workspace-names';
import { asPlainText } from './plain-text';
import { saveProjectFiles } from './project-files';
import type { QueryProcess } from './worker-process';

export async function leaveOut(queries: QueryProcess, chosen: vscode.Uri[]): Promise<void> {
  await saveProjectFiles();
  const roots = new Set(chosen.flatMap(corporaAround));
  if (roots.size === 0) throw new Error('Choose a file or folder inside the corpus folder.');
  for (const root of roots) {
    const within = chosen.filter((uri) => corporaAround(uri).includes(root));
    await queries.api.leaveOut(
      root,
      within.map(({ fsPath }) => fsPath),
    );
  }
  const what = chosen.length === 1 ? basename(chosen[0].fsPath) : counted(chosen.length, 'item');
  const recipes = [...roots].map((root) => vscode.workspace.asRelativePath(join(root, RECIPE_FILE)));
  void vscode.window
    .showInformationMessage(
      asPlainText(`The next fit leaves out ${what}. To undo that, edit "exclude" in ${recipes.join(' and ')}.`),
      'Refit',
    )
    .then((answer) => answer && vscode.commands.executeCommand('topicsOverTime.refit'));
}

/** The folders above it that have been read as a corpus, or else the workspace's. */
function corporaAround(uri: vscode.Uri): string[] {
  const top = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
  const above: string[] = [];
  for (let path = uri.fsPath; top && !holds(path, top);) above.push((path = dirname(path)));
  const read = above.filter((folder) => [RECIPE_FILE, RUNS_FOLDER].some((name) => existsSync(join(folder, name))));
  return read.length > 0 ? read : above.slice(-1);
}

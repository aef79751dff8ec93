import { join } from 'node:path';
import * as vscode from 'vscode';
import { holds } from '../paths';
import { RUNS_FOLDER } from '../workspace-names';
import { debounced } from './debounce';

const QUIET_MS = 300;

/** Calls back once the files in a corpus folder have stopped changing. */
export function watchCorpus(root: string, onChange: () => void): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.file(root), '**'));
  const soon = debounced(onChange, QUIET_MS);
  const own = vscode.Uri.file(join(root, RUNS_FOLDER)).fsPath;
  const notice = ({ fsPath }: vscode.Uri) => holds(own, fsPath) || soon();
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange(notice),
    watcher.onDidCreate(notice),
    watcher.onDidDelete(notice),
    // A watcher can miss changes, as on a network drive.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => notice(uri)),
  );
}

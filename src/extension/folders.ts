import * as vscode from 'vscode';
import { unlessRefused } from '../errors';
import { Workspace, confineTo } from '../workspace';

export function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
}

/** The corpus folders whose runs can be listed without following a link out of the workspace. */
export function safeToList(roots: string[]): string[] {
  confineTo(workspaceFolders());
  return roots.filter((root) => unlessRefused(() => new Workspace(root).checkRunsFolder()));
}

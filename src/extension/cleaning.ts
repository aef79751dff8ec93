import * as vscode from 'vscode';
import type { QueryProcess } from './worker-process';

/** Asks before it removes anything. */
export async function cleanUp(queries: QueryProcess, roots: string[], openRuns: string[]): Promise<void> {
  const kept =
    'the latest run, those that you have named or labelled, those that these were refitted from, and any that is open';
  const spare = await queries.api.findSpare(roots, openRuns);
  if (!spare) return void vscode.window.showInformationMessage(`There is nothing to remove. These stay: ${kept}.`);
  const options = { modal: true, detail: `This cannot be undone. These stay: ${kept}.` };
  if (await vscode.window.showWarningMessage(`Remove ${spare.description}?`, options, 'Remove'))
    await queries.api.removeSpare(spare);
}

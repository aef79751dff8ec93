import * as vscode from 'vscode';
import { Commands } from './commands';
import { Fitter } from './fitter';
import { reportingErrors } from './messages';
import { RUN_EDITOR, Views } from './views';
import { Queries } from './worker-process';

export function activate(context: vscode.ExtensionContext): void {
  const queries = new Queries();
  const fitter = new Fitter();
  const views = new Views({ queries, refit: (view) => commands.refit(view), cancelFit: () => fitter.cancel() });
  const commands: Commands = new Commands(views, fitter, queries, context.globalStorageUri.fsPath);

  const register = (name: string, action: (target?: vscode.Uri) => Promise<unknown>) =>
    vscode.commands.registerCommand(`topicsOverTime.${name}`, reportingErrors(action));

  context.subscriptions.push(
    queries,
    fitter,
    vscode.window.registerCustomEditorProvider(RUN_EDITOR, views, {
      webviewOptions: { enableFindWidget: true },
      supportsMultipleEditorsPerDocument: true,
    }),
    register('fit', (target) => commands.fit(target)),
    register('refit', () => commands.refit()),
    register('cancel', () => Promise.resolve(fitter.cancel())),
    register('show', () => commands.show()),
    register('editStopwords', () => commands.edit('stopwords')),
    register('editRecipe', () => commands.edit('recipe')),
    register('openSample', () => commands.openSample()),
  );
}

import * as vscode from 'vscode';
import { Commands } from './commands';
import { Jobs } from './jobs';
import { reportingErrors } from './messages';
import { ProblemsPanel } from './problems-panel';
import { provideExtractedText } from './source-text';
import { RUN_EDITOR, Views } from './views';
import { Queries } from './worker-process';

export function activate(context: vscode.ExtensionContext): void {
  const queries = new Queries();
  const problems = new ProblemsPanel();
  const jobs = new Jobs(problems);
  const views = new Views({
    queries,
    refit: (view) => commands.refit(view),
    inspect: (source) => commands.inspectSource(source),
    cancelFit: () => jobs.cancel(),
  });
  const commands: Commands = new Commands(views, jobs, queries, context);

  const register = (name: string, action: (clicked?: vscode.Uri, selected?: vscode.Uri[]) => Promise<unknown>) =>
    vscode.commands.registerCommand(`topicsOverTime.${name}`, reportingErrors(action));

  context.subscriptions.push(
    queries,
    problems,
    jobs,
    provideExtractedText(queries),
    vscode.window.registerCustomEditorProvider(RUN_EDITOR, views, {
      webviewOptions: { enableFindWidget: true },
      supportsMultipleEditorsPerDocument: true,
    }),
    register('fit', (clicked, selected) => commands.fit(clicked, selected)),
    register('inspect', (clicked, selected) => commands.inspect(clicked, selected)),
    register('refit', () => commands.refit()),
    register('cancel', () => Promise.resolve(jobs.cancel())),
    register('show', () => commands.show()),
    register('editStopwords', () => commands.edit('stopwords')),
    register('editRecipe', () => commands.edit('recipe')),
    register('openSample', () => commands.openSample()),
  );
}

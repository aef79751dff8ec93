import * as vscode from 'vscode';
import { cleanUp } from './cleaning';
import { Commands } from './commands';
import { setContext } from './context-keys';
import { Colours } from './editor/colours';
import { followCursor } from './editor/reading-along';
import { EditorSettings } from './editor/settings';
import { provideExtractedText } from './editor/source-text';
import { Jobs } from './jobs';
import { judgingCommands } from './judging-commands';
import { leaveOut } from './leaving-out';
import { reportingErrors } from './messages';
import { ProblemsPanel } from './problems-panel';
import { offerRefitOnSave } from './project-files';
import { deleteRun, renameRun } from './run-commands';
import { RunsTree, type RunNode } from './runs-tree';
import { topicCommands } from './topic-commands';
import { RUN_EDITOR, Views } from './views';
import { QueryProcess } from './worker-process';

export function activate(context: vscode.ExtensionContext): void {
  const queries = new QueryProcess();
  // Before all else that listens for this, and may ask a question.
  const onNewFolders = vscode.workspace.onDidChangeWorkspaceFolders(() => {
    queries.dispose();
    views.reopenAll();
  });
  const problems = new ProblemsPanel();
  const jobs = new Jobs(problems);
  const settings = new EditorSettings(context.workspaceState);
  const views = new Views({
    queries,
    settings,
    refit: (view, overrides) => commands.refit(view, overrides),
    inspect: (source) => commands.inspectSource(source),
    cancelFit: () => jobs.cancel(),
  });
  const commands: Commands = new Commands(views, jobs, queries, context);
  const colours = new Colours(views, queries, settings);
  const tree = new RunsTree(() => commands.roots, queries, views);

  const actions: Record<string, (...args: never[]) => unknown> = {
    fit: (clicked?: vscode.Uri, selected?: vscode.Uri[]) => commands.fit(clicked, selected),
    inspect: (clicked?: vscode.Uri, selected?: vscode.Uri[]) => commands.inspect(clicked, selected),
    refit: () => commands.refit(),
    cancel: () => jobs.cancel(),
    show: () => commands.show(),
    editStopwords: () => commands.edit('stopwords'),
    editDictionary: () => commands.edit('dictionary'),
    leaveOut: (clicked: vscode.Uri, selected?: vscode.Uri[]) =>
      leaveOut(queries, selected?.length ? selected : [clicked]),
    renameRun: (node: RunNode) => renameRun(node, views).then(() => tree.refresh()),
    deleteRun: (node: RunNode) => deleteRun(node).then(() => tree.refresh()),
    editRecipe: () => commands.edit('recipe'),
    openSample: () => commands.openSample(),
    async cleanUp() {
      jobs.checkIdle();
      await cleanUp(queries, commands.roots, views.runs);
      tree.refresh();
    },
    ...judgingCommands(commands, views, jobs, queries),
    ...topicCommands(views, queries, settings, colours),
  };

  context.subscriptions.push(
    queries,
    onNewFolders,
    problems,
    jobs,
    colours,
    tree,
    commands.onDidFit(() => tree.refresh()),
    views.onDidChange(() => {
      setContext('onTopic', views.current?.route.page === 'topic');
      setContext('hasRun', views.current?.run !== undefined);
    }),
    followCursor(views, queries, settings),
    offerRefitOnSave(views),
    provideExtractedText(queries),
    vscode.window.registerCustomEditorProvider(RUN_EDITOR, views, {
      webviewOptions: { enableFindWidget: true },
      supportsMultipleEditorsPerDocument: true,
    }),
    ...Object.entries(actions).map(([name, action]) =>
      vscode.commands.registerCommand(`topicsOverTime.${name}`, reportingErrors(action)),
    ),
  );
}

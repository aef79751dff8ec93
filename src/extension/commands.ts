// The commands of the palette and of the Explorer's menu. Those that end in a run return its path.

import { statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { holds, pathWithin } from '../paths';
import type { FitSource, ProjectFile } from '../protocol/worker-api';
import { latestRunPath, runsIn } from '../store/runs-folder';
import { safeToList, workspaceFolders } from './folders';
import { InspectionView } from './inspection-view';
import type { Jobs } from './jobs';
import { reportingErrors } from './messages';
import { editProjectFile } from './project-files';
import { describeRun } from './runs-tree';
import type { TopicsView } from './topics-view';
import type { Views } from './views';
import type { QueryProcess } from './worker-process';

const SAMPLE = 'state-of-the-union';
/** A fit from the Explorer's menu keeps its runs beside its own files, where a look at the workspace finds none. */
const FITTED_ROOTS = 'fittedRoots';

export class Commands {
  private readonly inspection: InspectionView;
  private readonly fitted = new vscode.EventEmitter<void>();
  readonly onDidFit = this.fitted.event;

  constructor(
    private readonly views: Views,
    private readonly jobs: Jobs,
    private readonly queries: QueryProcess,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.inspection = new InspectionView({ queries, fit: (source, column) => this.fitSource(source, column) });
  }

  /** The folders that may have runs. */
  get roots(): string[] {
    const folders = workspaceFolders();
    const fitted = this.context.workspaceState.get<string[]>(FITTED_ROOTS, []);
    // Those of a folder that has left the workspace go with it.
    const isOpen = (root: string) => [...folders, this.sample].some((folder) => holds(folder, root));
    return safeToList([...new Set([...folders, ...fitted.filter(isOpen)])]);
  }

  /** The sample is copied to the extension's own storage, where it can have stopwords and runs like any corpus. */
  private get sample(): string {
    return join(this.context.globalStorageUri.fsPath, SAMPLE);
  }

  /** The Explorer gives what was clicked, and all that is selected. */
  async fit(clicked?: vscode.Uri, selected?: vscode.Uri[]): Promise<string | undefined> {
    const source = await chooseSource(clicked, selected);
    return source && this.fitSource(source);
  }

  async inspect(clicked?: vscode.Uri, selected?: vscode.Uri[]): Promise<void> {
    const source = await chooseSource(clicked, selected);
    if (source) await this.inspectSource(source);
  }

  async inspectSource(source: FitSource): Promise<void> {
    const result = await this.jobs.inspect(source);
    if (result) this.inspection.show(source, result);
  }

  /** Carries on from the run in view, or else from the latest. */
  async refit(view = this.views.current, overrides?: FitSource['overrides']): Promise<string | undefined> {
    if (view) return this.fitIn(view, overrides);
    const source = await this.chooseLatest();
    return source && this.fitSource(source);
  }

  async show(): Promise<string | undefined> {
    const source = await this.chooseLatest();
    return source && this.showSource(source);
  }

  async openSample(): Promise<string | undefined> {
    const target = this.sample;
    await cp(join(__dirname, SAMPLE), target, { recursive: true, force: false });
    const run = latestRunPath(target);
    return this.showSource(run ? { run } : { target });
  }

  async edit(kind: ProjectFile): Promise<void> {
    if (this.views.current) return this.views.current.edit(kind);
    const source = await this.chooseLatest();
    if (source) await editProjectFile(this.queries, source, kind);
  }

  /** The latest run in a folder of the workspace, or the folder if it has none. */
  private async chooseLatest(): Promise<FitSource | undefined> {
    const target = await chooseFolder();
    if (!target) return undefined;
    const run = latestRunPath(...this.roots.filter((root) => holds(target, root)));
    return run ? { run } : { target };
  }

  private async showSource(source: FitSource): Promise<string | undefined> {
    if ('target' in source) return this.fitSource(source);
    await this.views.openRun(source.run);
    return source.run;
  }

  async fitSource(source: FitSource, column?: vscode.ViewColumn): Promise<string | undefined> {
    this.jobs.checkIdle();
    const view = 'run' in source ? await this.views.openRun(source.run) : this.views.openLive(source, column);
    return view && this.fitIn(view, source.overrides);
  }

  private async fitIn(view: TopicsView, overrides?: FitSource['overrides']): Promise<string | undefined> {
    const isFresh = 'target' in view.source;
    const run = await this.jobs.fit(view, overrides);
    if (!run) return undefined;
    await this.context.workspaceState.update(FITTED_ROOTS, [...this.roots, dirname(dirname(run))]);
    this.fitted.fire();
    await this.views.openRun(run, view);
    if (isFresh) void reportingErrors(() => this.pointToLabels(run))();
    return run;
  }

  /** A fresh fit starts with no labels, and the user may think that theirs are lost. */
  private async pointToLabels(run: string): Promise<void> {
    const root = dirname(dirname(run));
    const before = runsIn(root).find(({ path }) => path !== run);
    if (!before || !(await this.queries.api.labelledRuns([root])).includes(before.path)) return;
    const choice = await vscode.window.showInformationMessage(
      `These topics are new, so your labels stay with the run before (${describeRun(before).label}). Refitting that run keeps them.`,
      { title: 'Open That Run', act: () => this.views.openRun(before.path) },
      { title: 'Refit That Run', act: () => this.fitSource({ run: before.path }) },
    );
    await choice?.act();
  }
}

/**
 * Several files or folders are read as one corpus, which belongs to the nearest folder that holds them all. Where they
 * are in several folders of the workspace, it belongs to that of the first.
 */
export async function chooseSource(clicked?: vscode.Uri, selected: vscode.Uri[] = []): Promise<FitSource | undefined> {
  if (selected.length < 2) {
    const target = clicked?.fsPath ?? (await chooseFolder());
    return target ? { target } : undefined;
  }
  const paths = selected.map(({ fsPath }) => fsPath);
  let target = statSync(paths[0]).isDirectory() ? paths[0] : dirname(paths[0]);
  const top = vscode.workspace.getWorkspaceFolder(selected[0])?.uri.fsPath ?? target;
  while (!holds(target, top) && !paths.every((path) => holds(target, path))) target = dirname(target);
  return { target, sources: paths.map((path) => pathWithin(target, path) || '.').sort() };
}

async function chooseFolder(): Promise<string | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) {
    void offerFolderOrSample();
    return undefined;
  }
  const folder = folders.length > 1 ? await vscode.window.showWorkspaceFolderPick() : folders[0];
  return folder?.uri.fsPath;
}

async function offerFolderOrSample(): Promise<void> {
  const choice = await vscode.window.showInformationMessage(
    'Open a folder of dated text first, or try the State of the Union addresses.',
    { title: 'Open Folder', command: 'vscode.openFolder' },
    { title: 'Open Sample', command: 'topicsOverTime.openSample' },
  );
  if (choice) await vscode.commands.executeCommand(choice.command);
}

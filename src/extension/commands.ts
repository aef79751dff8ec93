// The palette's commands. Those that end in a run return its path.

import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import type { ProjectFile } from '../protocol/worker-api';
import { latestRunPath } from '../store/runs-folder';
import type { Fitter } from './fitter';
import { editProjectFile } from './project-files';
import type { TopicsView } from './topics-view';
import type { Views } from './views';
import type { Queries } from './worker-process';

const SAMPLE = 'state-of-the-union';

export class Commands {
  constructor(
    private readonly views: Views,
    private readonly fitter: Fitter,
    private readonly queries: Queries,
    private readonly storage: string,
  ) {}

  async fit(target?: vscode.Uri): Promise<string | undefined> {
    const folder = target?.fsPath ?? (await chooseFolder());
    return folder && this.fitFolder(folder);
  }

  /** Carries on from the run in view, or else from the folder's latest. */
  async refit(view = this.views.current): Promise<string | undefined> {
    if (view) return this.fitIn(view);
    const folder = await chooseFolder();
    if (!folder) return undefined;
    const run = latestRunPath(folder);
    const opened = run && (await this.views.openRun(run));
    return opened ? this.fitIn(opened) : this.fitFolder(folder);
  }

  async show(): Promise<string | undefined> {
    const folder = await chooseFolder();
    return folder && this.showFolder(folder);
  }

  /** The sample is copied to the extension's own storage, where it can have stopwords and runs like any corpus. */
  async openSample(): Promise<string | undefined> {
    const folder = join(this.storage, SAMPLE);
    await cp(join(__dirname, SAMPLE), folder, { recursive: true, force: false });
    return this.showFolder(folder);
  }

  async edit(kind: ProjectFile): Promise<void> {
    if (this.views.current) return this.views.current.edit(kind);
    const folder = await chooseFolder();
    if (!folder) return;
    const run = latestRunPath(folder);
    await editProjectFile(this.queries, run ? { run } : { folder }, kind);
  }

  private async showFolder(folder: string): Promise<string | undefined> {
    const run = latestRunPath(folder);
    if (!run) return this.fitFolder(folder);
    await this.views.openRun(run);
    return run;
  }

  private fitFolder(folder: string): Promise<string | undefined> {
    this.fitter.checkIdle();
    return this.fitIn(this.views.openLive(folder));
  }

  private async fitIn(view: TopicsView): Promise<string | undefined> {
    const run = await this.fitter.fit(view);
    if (run) await this.views.openRun(run, view);
    return run;
  }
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

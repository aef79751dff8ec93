// The side bar's list of runs and their topics.

import { basename, relative } from 'node:path';
import * as vscode from 'vscode';
import { formatBytes, percent } from '../protocol/format';
import { leadingWords, numberedName } from '../protocol/topic-style';
import type { Overview, TopicView } from '../protocol/views';
import { isNamedByUser, runsIn, settingsInName, type RunFile } from '../store/runs-folder';
import { RUNS_FOLDER, RUN_EXTENSION } from '../workspace-names';
import { asPlainText } from './plain-text';
import type { Views } from './views';
import type { QueryProcess } from './worker-process';

/** A run, or one of its topics. */
export interface RunNode {
  run: string;
  file: RunFile;
  isLabelled?: boolean;
  topic?: TopicView;
}

export class RunsTree implements vscode.TreeDataProvider<RunNode> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('topicsOverTime.runs', { treeDataProvider: this });
  private readonly listeners: vscode.Disposable;

  /** `roots` gives the corpus folders that may have runs. */
  constructor(
    private readonly roots: () => string[],
    private readonly queries: QueryProcess,
    views: Views,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${RUNS_FOLDER}/*${RUN_EXTENSION}`);
    const events = [
      watcher.onDidCreate,
      watcher.onDidDelete,
      views.onDidCurate,
      vscode.workspace.onDidChangeWorkspaceFolders,
    ];
    this.listeners = vscode.Disposable.from(watcher, ...events.map((event) => event(() => this.refresh())), this.view);
  }

  refresh(): void {
    this.changed.fire();
  }

  async getChildren(parent?: RunNode): Promise<RunNode[]> {
    if (!parent) {
      const runs = runsIn(...this.roots());
      void this.showDiskUse(runs.length > 0);
      const labelled = runs.length > 0 ? await this.queries.api.labelledRuns(this.roots()) : [];
      return runs.map((file) => ({ run: file.path, file, isLabelled: labelled.includes(file.path) }));
    }
    const { topics } = (await this.queries.api.query(parent.run, 'overview', [])) as Overview;
    return topics.map((topic) => ({ ...parent, topic }));
  }

  getTreeItem(node: RunNode): vscode.TreeItem {
    return {
      ...(node.topic ? topicItem(node.topic) : runItem(node)),
      id: `${node.run} ${node.topic?.id}`,
      command: { command: 'topicsOverTime.openNode', title: 'Open', arguments: [node] },
    };
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** A message would hide the welcome that stands in for an empty tree. */
  private async showDiskUse(hasRuns: boolean): Promise<void> {
    const size = hasRuns && (await this.queries.api.diskUse(this.roots()).catch(() => undefined));
    this.view.message = size ? `Runs, sweeps and caches take ${size}.` : undefined;
  }
}

export function describeRun({ path, time, size, ...file }: RunFile): { label: string; description: string } {
  const root = vscode.Uri.file(file.root);
  const settings = settingsInName(basename(path));
  const model = settings && `${settings.topics} topics, ${settings.model}, seed ${settings.seed}`;
  const folder = vscode.workspace.getWorkspaceFolder(root);
  const within =
    folder && vscode.workspace.workspaceFolders?.length === 1
      ? relative(folder.uri.fsPath, root.fsPath)
      : root.path.split('/').pop();
  return {
    label: isNamedByUser(path)
      ? asPlainText(basename(path, RUN_EXTENSION))
      : time.toLocaleString(vscode.env.language, { dateStyle: 'medium', timeStyle: 'medium' }),
    description: [model, within && asPlainText(within), formatBytes(size)].filter(Boolean).join(' · '),
  };
}

function runItem({ file, isLabelled }: RunNode): vscode.TreeItem {
  const { label, description } = describeRun(file);
  return {
    label,
    description: isLabelled ? `labelled · ${description}` : description,
    tooltip: file.path,
    iconPath: new vscode.ThemeIcon(isLabelled ? 'tag' : 'graph-line'),
    contextValue: 'run',
    collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
  };
}

function topicItem(topic: TopicView): vscode.TreeItem {
  return {
    label: numberedName(topic),
    description: percent(topic.share),
    tooltip: [leadingWords(topic, 10), topic.note].filter(Boolean).join('\n'),
    iconPath: new vscode.ThemeIcon(topic.hidden ? 'eye-closed' : 'symbol-keyword'),
    contextValue: topic.hidden ? 'hiddenTopic' : 'topic',
  };
}

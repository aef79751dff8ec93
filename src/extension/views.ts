import * as vscode from 'vscode';
import type { FitSource } from '../protocol/worker-api';
import { TopicsView, type ViewServices } from './topics-view';

export const RUN_EDITOR = 'topicsOverTime.run';
const LIVE_PANEL = 'topicsOverTime.fit';

/** The open views, and the custom editor that makes one for each run file. */
export class Views implements vscode.CustomReadonlyEditorProvider {
  /** The most recently active last. */
  private readonly open = new Set<TopicsView>();
  /** The topic to show in the editor that is about to open. */
  private nextTopicId: number | null = null;

  constructor(private readonly services: ViewServices) {}

  /** The view that commands from the palette act on. */
  get current(): TopicsView | undefined {
    return [...this.open].pop();
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose() {} };
  }

  resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    this.track(new TopicsView(panel, { run: uri.fsPath }, this.services)).topicId = this.nextTopicId;
    this.nextTopicId = null;
  }

  /** A view for a fit that has no run yet. */
  openLive(source: FitSource, column = this.current?.panel.viewColumn ?? vscode.ViewColumn.Active): TopicsView {
    const panel = vscode.window.createWebviewPanel(LIVE_PANEL, 'Fitting Topics', column);
    return this.track(new TopicsView(panel, source, this.services));
  }

  /** Opens a run. Where it replaces a view, it takes that view's place and its open topic. */
  async openRun(run: string, replacing?: TopicsView): Promise<TopicsView | undefined> {
    const old = replacing?.isOpen ? replacing : undefined;
    this.nextTopicId = old?.topicId ?? null;
    const options = { viewColumn: old?.panel.viewColumn, preserveFocus: old && !old.panel.active, preview: false };
    await vscode.commands.executeCommand('vscode.openWith', vscode.Uri.file(run), RUN_EDITOR, options);
    old?.panel.dispose();
    return [...this.open].find((view) => view.run === vscode.Uri.file(run).fsPath);
  }

  private track(view: TopicsView): TopicsView {
    this.open.add(view);
    view.panel.onDidDispose(() => this.open.delete(view));
    view.panel.onDidChangeViewState(() => view.panel.active && this.open.delete(view) && this.open.add(view));
    return view;
  }
}

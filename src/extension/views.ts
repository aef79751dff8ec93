import * as vscode from 'vscode';
import type { Place } from '../protocol/view-api';
import type { FitSource } from '../protocol/worker-api';
import type { TopicEdit } from '../protocol/views';
import { debounced } from './debounce';
import { TopicsView, type ViewServices } from './topics-view';

export const RUN_EDITOR = 'topicsOverTime.run';
const LIVE_PANEL = 'topicsOverTime.fit';

/** The open views, and the custom editor that makes one for each run file. */
export class Views implements vscode.CustomReadonlyEditorProvider {
  /** The most recently active last. */
  private readonly open = new Set<TopicsView>();
  /** Where the editor that is about to open is to start. */
  private nextPlace: Place | null = null;
  private readonly services: ViewServices;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly curated = new vscode.EventEmitter<void>();
  /** Which view is current has changed, or what it shows. */
  readonly onDidChange = this.changed.event;
  readonly onDidCurate = this.curated.event;

  constructor(services: Omit<ViewServices, 'openRun' | 'curate'>) {
    this.services = {
      ...services,
      // The later run keeps its tab, so that the way back is one click too.
      openRun: (run, from) => this.openRun(run, from, false),
      curate: (run, id, edit) => this.curate(run, id, edit),
    };
  }

  /** The view that commands from the palette act on. */
  get current(): TopicsView | undefined {
    return [...this.open].pop();
  }

  get runs(): string[] {
    return [...this.open].flatMap(({ run }) => run ?? []);
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose() {} };
  }

  resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    this.track(new TopicsView(panel, { run: uri.fsPath }, this.services, this.nextPlace));
    this.nextPlace = null;
  }

  /** A view for a fit that has no run yet. */
  openLive(source: FitSource, column = this.current?.panel.viewColumn ?? vscode.ViewColumn.Active): TopicsView {
    const panel = vscode.window.createWebviewPanel(LIVE_PANEL, 'Fitting Topics', column);
    return this.track(new TopicsView(panel, source, this.services, null));
  }

  /** Opens a run. Where it follows on from a view, it starts on that view's page, and may take its tab. */
  async openRun(run: string, from?: TopicsView, replace = true): Promise<TopicsView | undefined> {
    const old = from?.isOpen ? from : undefined;
    this.nextPlace = old?.place ? forAnotherRun(old.place) : null;
    const viewColumn = (old ?? this.current)?.panel.viewColumn;
    const options = { viewColumn, preserveFocus: old && !old.panel.active, preview: false };
    await vscode.commands.executeCommand('vscode.openWith', vscode.Uri.file(run), RUN_EDITOR, options);
    this.nextPlace = null;
    if (replace) old?.panel.dispose();
    return [...this.open].find((view) => view.run === vscode.Uri.file(run).fsPath);
  }

  reopenAll(): void {
    for (const view of this.open) view.reopen().catch(() => undefined);
  }

  /** Runs of one line share their labels, so every view is told. */
  async curate(run: string, id: number, edit: TopicEdit): Promise<void> {
    await this.services.queries.api.curate(run, id, edit);
    this.refreshSoon();
  }

  /** A label is saved at every key, and the views need not follow each one. */
  private readonly refreshSoon = debounced(() => {
    for (const view of this.open) view.refresh().catch(() => undefined);
    this.curated.fire();
  }, 80);

  private track(view: TopicsView): TopicsView {
    this.open.add(view);
    view.onDidChange(() => this.changed.fire());
    view.panel.onDidDispose(() => this.open.delete(view) && this.changed.fire());
    view.panel.onDidChangeViewState(() => {
      if (view.panel.active && this.open.delete(view)) this.open.add(view);
      this.changed.fire();
    });
    return view;
  }
}

/** Another run numbers its documents otherwise, and has other answers about new text and other runs. */
function forAnotherRun(place: Place): Place {
  const visits = place.visits.map((visit) =>
    ['document', 'inference', 'runs'].includes(visit.route.page)
      ? { route: { page: 'topics' as const }, controls: {}, scroll: 0 }
      : visit,
  );
  return { ...place, visits };
}

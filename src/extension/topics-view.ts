import * as vscode from 'vscode';
import type { Connection } from '../protocol/connect';
import { USUAL_HOLDOUT } from '../protocol/metrics';
import { topicWithId } from '../protocol/topic-style';
import type { Place, Query, Route, StopwordEdit, TopicsApi, ViewEvents, ViewState } from '../protocol/view-api';
import { TOPICS_MESSAGES } from '../protocol/view-messages';
import type { FitProgress, Overview, TopicView, TopicEdit } from '../protocol/views';
import type { FitSource, ProjectFile } from '../protocol/worker-api';
import type { EditorSettings } from './editor/settings';
import { openPassage, sourceColumn } from './editor/source-editor';
import { exportRun, savePicture } from './exporting';
import { reportingErrors } from './messages';
import { showPage } from './page';
import { editProjectFile, saveProjectFiles } from './project-files';
import { watchCorpus } from './watcher';
import type { QueryProcess } from './worker-process';

export interface ViewServices {
  queries: QueryProcess;
  settings: EditorSettings;
  refit(view: TopicsView, overrides?: FitSource['overrides']): Promise<unknown>;
  inspect(source: FitSource): Promise<void>;
  openRun(run: string, replacing: TopicsView): Promise<unknown>;
  /** Edits a topic, and shows that wherever it appears. */
  curate(run: string, id: number, edit: TopicEdit): Promise<void>;
  cancelFit(): void;
}

/** One webview. It shows a saved run, or the topics so far of a first fit. */
export class TopicsView {
  readonly run: string | undefined;
  /** The corpus folder, once it is known. */
  root: string | undefined;
  private state: ViewState;
  private closed = false;
  private watcher?: vscode.Disposable;
  private readonly page: Connection<ViewEvents, TopicsApi>;
  private readonly loaded: Promise<void>;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Its page, its topics or its files have changed. */
  readonly onDidChange = this.changed.event;

  /** `place` is where to start. */
  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly source: FitSource,
    private readonly services: ViewServices,
    public place: Place | null,
  ) {
    this.run = 'run' in source ? source.run : undefined;
    this.state = { overview: null, progress: null, status: null, opened: null, editor: services.settings.current };
    // The run is read while the page loads.
    this.loaded = this.refresh();
    this.loaded.then(
      () => this.watch(),
      () => undefined,
    );
    this.page = showPage(panel, 'topics', TOPICS_MESSAGES, this.api());
    const listener = services.settings.onDidChange((editor) => this.update({ editor }));
    panel.onDidDispose(() => {
      this.closed = true;
      listener.dispose();
      this.watcher?.dispose();
    });
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  get overview(): Overview | null {
    return this.state.overview;
  }

  get opened(): number | null {
    return this.state.opened;
  }

  get route(): Route {
    return this.place?.visits[this.place.current].route ?? { page: 'topics' };
  }

  /** The topic whose page is open. */
  get topic(): TopicView | undefined {
    const { route, overview } = this;
    return route.page === 'topic' && overview ? topicWithId(overview.topics, route.id) : undefined;
  }

  /** A page that is out of sight has been unloaded, and finds the route when it loads again. */
  go(route: Route, replace = false): void {
    const { visits = [], current = -1, preferences = {} } = this.place ?? {};
    const before = visits.slice(0, current + 1);
    this.place = { visits: [...before, { route, controls: {}, scroll: 0 }], current: before.length, preferences };
    void this.page.go.asEvent(route, replace);
  }

  showProgress({ message, preview }: Pick<FitProgress, 'message' | 'preview'>): void {
    this.update({ progress: message, ...(preview && { overview: preview }) });
  }

  /** After a fit that came to nothing: back to the saved run, if there is one. */
  abandonFit(): void {
    if (this.run) this.update({ progress: null });
    else this.panel.dispose();
  }

  async refresh(): Promise<void> {
    if (!this.run) return;
    this.update({ overview: (await this.services.queries.api.query(this.run, 'overview', [])) as Overview });
    this.changed.fire();
  }

  /** The run's corpus may have joined the workspace, or left it. */
  async reopen(): Promise<void> {
    await this.refresh();
    await this.watch();
  }

  edit(kind: ProjectFile): Promise<void> {
    return editProjectFile(this.services.queries, this.source, kind, sourceColumn(this.panel));
  }

  async openPassage(document: number, token?: number): Promise<void> {
    if (!this.run) return;
    this.update({ opened: document });
    await openPassage(this.services.queries, this.run, { document, token }, sourceColumn(this.panel));
  }

  async changeStopword(word: string, edit: StopwordEdit): Promise<void> {
    await saveProjectFiles();
    await this.services.queries.api.changeStopword(this.source, word, edit);
    await this.checkFiles();
  }

  /** Returns why the run is out of date. */
  async checkFiles(): Promise<string[]> {
    if (!this.run) return [];
    const unknown = { stopwords: [], keptWords: [], ...this.state.status };
    const status = await this.services.queries.api
      .status(this.run)
      .catch(({ message }: Error) => ({ ...unknown, changes: [message.replace(/\.$/, '')] }));
    this.update({ status });
    this.changed.fire();
    return status.changes;
  }

  private async watch(): Promise<void> {
    if (!this.run) return;
    this.root = await this.services.queries.api.rootOf(this.run);
    if (this.closed) return;
    this.watcher?.dispose();
    this.watcher = watchCorpus(this.root, () => void this.checkFiles());
    await this.checkFiles();
  }

  private update(change: Partial<ViewState>): void {
    this.state = { ...this.state, ...change };
    void this.page.update.asEvent(change);
  }

  private api(): TopicsApi {
    const { queries, settings } = this.services;
    const withRun = <Args extends unknown[]>(action: (run: string, ...args: Args) => Promise<unknown>) =>
      reportingErrors(async (...args: Args) => void (this.run && (await action(this.run, ...args))));
    const runCommand = async (name: string) => void (await vscode.commands.executeCommand(`topicsOverTime.${name}`));
    return {
      load: async () => {
        await this.loaded;
        return { ...this.state, hasRun: this.run !== undefined, place: this.place };
      },
      moved: (place) => {
        const before = JSON.stringify(this.route);
        this.place = place;
        if (JSON.stringify(this.route) !== before) this.changed.fire();
      },
      query: ((name, args) => queries.api.query(this.run ?? '', name, args)) as Query,
      openPassage: withRun((_, document: number, token?: number) => this.openPassage(document, token)),
      curate: withRun((run, id: number, edit: TopicEdit) => this.services.curate(run, id, edit)),
      changeStopword: withRun((_, word: string, edit: StopwordEdit) => this.changeStopword(word, edit)),
      setEditorOptions: (options) => settings.change(options),
      openEarlierRun: withRun(async (run) => this.services.openRun((await queries.api.earlierRun(run)) ?? run, this)),
      export: withRun((run) => exportRun(queries, run)),
      savePicture: reportingErrors((picture: string, title: string) => savePicture(picture, title, this.root)),
      editStopwords: reportingErrors(() => this.edit('stopwords')),
      editRecipe: reportingErrors(() => this.edit('recipe')),
      inspect: reportingErrors(() => this.services.inspect(this.source)),
      refit: withRun(() => this.services.refit(this)),
      holdOut: withRun(() => this.services.refit(this, { holdout: USUAL_HOLDOUT })),
      chooseModel: () => runCommand('chooseModel'),
      findTopicCount: () => runCommand('findTopicCount'),
      compareRuns: () => runCommand('compareRuns'),
      cancel: () => this.services.cancelFit(),
    };
  }
}

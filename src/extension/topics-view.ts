import type * as vscode from 'vscode';
import type { Connection } from '../protocol/connect';
import type { TopicsApi, ViewEvents, ViewState } from '../protocol/view-api';
import type { FitProgress, Overview } from '../protocol/views';
import type { FitSource, ProjectFile } from '../protocol/worker-api';
import { reportingErrors } from './messages';
import { editProjectFile } from './project-files';
import { showPage } from './page';
import { revealPassage, sourceColumn } from './source-editor';
import type { Queries } from './worker-process';

export interface ViewServices {
  queries: Queries;
  refit(view: TopicsView): Promise<unknown>;
  inspect(source: FitSource): Promise<void>;
  cancelFit(): void;
}

/** One webview. It shows a saved run, and the topics so far while a fit is under way. */
export class TopicsView {
  /** The topic whose page is open. */
  topicId: number | null = null;
  private closed = false;
  private live: ViewState = { overview: null, progress: null };
  private readonly page: Connection<ViewEvents, TopicsApi>;

  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly source: FitSource,
    private readonly services: ViewServices,
  ) {
    this.page = showPage(panel, 'topics', this.hostApi());
    panel.onDidDispose(() => (this.closed = true));
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  get run(): string | undefined {
    return 'run' in this.source ? this.source.run : undefined;
  }

  showProgress({ message, preview }: Pick<FitProgress, 'message' | 'preview'>): void {
    const change = { progress: message, ...(preview && { overview: preview }) };
    this.live = { ...this.live, ...change };
    void this.page.update.asEvent(change);
  }

  /** After a fit that came to nothing: back to the saved run, if there is one. */
  async abandonFit(): Promise<void> {
    this.live = { overview: null, progress: null };
    if (this.run) await this.page.update.asEvent({ overview: await this.savedOverview(), progress: null });
    else this.panel.dispose();
  }

  edit(kind: ProjectFile): Promise<void> {
    return editProjectFile(this.services.queries, this.source, kind, sourceColumn(this.panel));
  }

  private async savedOverview(): Promise<Overview | null> {
    return this.run ? this.services.queries.api.overview(this.run) : null;
  }

  private hostApi(): TopicsApi {
    const { queries } = this.services;
    return {
      load: async () => {
        const saved = await this.savedOverview();
        return { overview: this.live.overview ?? saved, progress: this.live.progress, topicId: this.topicId };
      },
      select: (topicId) => void (this.topicId = topicId),
      passages: async (topicId, limit) => (this.run ? queries.api.passages(this.run, topicId, limit) : []),
      openPassage: reportingErrors(async (document: number) => {
        if (this.run) await revealPassage(await queries.api.locate(this.run, document), sourceColumn(this.panel));
      }),
      editStopwords: reportingErrors(() => this.edit('stopwords')),
      editRecipe: reportingErrors(() => this.edit('recipe')),
      inspect: reportingErrors(() => this.services.inspect(this.source)),
      refit: reportingErrors(async () => void (await this.services.refit(this))),
      cancel: () => this.services.cancelFit(),
    };
  }
}

import type * as vscode from 'vscode';
import type { InspectionApi } from '../protocol/view-api';
import { INSPECTION_MESSAGES } from '../protocol/view-messages';
import type { FitSource, ProjectFile, WorkerApi } from '../protocol/worker-api';
import { revealLine, sourceColumn } from './editor/source-editor';
import { savePicture } from './exporting';
import { reportingErrors } from './messages';
import { SinglePanel, showPage } from './page';
import { editProjectFile } from './project-files';
import type { QueryProcess } from './worker-process';

const ENTRIES_SHOWN = 200;

export interface InspectionServices {
  queries: QueryProcess;
  fit(source: FitSource, column?: vscode.ViewColumn): Promise<unknown>;
}

/** The webview of Inspect Corpus. There is one at a time. */
export class InspectionView {
  private readonly panel = new SinglePanel('topicsOverTime.inspection');

  constructor(private readonly services: InspectionServices) {}

  show(source: FitSource, { root, encodings, inspection }: Awaited<ReturnType<WorkerApi['inspect']>>): void {
    const panel = this.panel.open(`Corpus: ${inspection.title}`);
    const lists = inspection.lists.map((list) => ({ ...list, entries: list.entries.slice(0, ENTRIES_SHOWN) }));
    const editing = (kind: ProjectFile) =>
      reportingErrors(() => editProjectFile(this.services.queries, source, kind, sourceColumn(panel)));
    showPage<object, InspectionApi>(panel, 'inspection', INSPECTION_MESSAGES, {
      inspection: () => ({ ...inspection, lists }),
      openEntry: reportingErrors((list: number, entry: number) => {
        const { file, line } = lists[list].entries[entry];
        return revealLine({ root, path: file, encoding: encodings[file] ?? 'UTF-8' }, line, sourceColumn(panel));
      }),
      editRecipe: editing('recipe'),
      editStopwords: editing('stopwords'),
      editDictionary: editing('dictionary'),
      savePicture: reportingErrors((picture: string, title: string) => savePicture(picture, title, root)),
      fit: reportingErrors(async () => void (await this.services.fit(source, panel.viewColumn))),
    });
  }
}

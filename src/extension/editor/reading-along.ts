// Moving through the text and the view together.

import * as vscode from 'vscode';
import { debounced } from '../debounce';
import { reportingErrors } from '../messages';
import type { TopicsView } from '../topics-view';
import type { Views } from '../views';
import type { QueryProcess } from '../worker-process';
import { fromPosition } from './positions';
import type { EditorSettings } from './settings';
import { editorFileOf } from './source-text';

const CURSOR_PAUSE_MS = 120;

export async function stepThroughPassages(
  view: TopicsView | undefined,
  queries: QueryProcess,
  by: number,
): Promise<void> {
  const route = view?.route;
  if (!view?.run || route?.page !== 'topic') throw new Error('Open a topic first, to step through its passages.');
  const next = await queries.api.step(view.run, route.id, route.slice ?? null, view.opened, by);
  if (!next) throw new Error('This topic has no passages.');
  await view.openPassage(next.document);
  vscode.window.setStatusBarMessage(`Topic ${route.id}: passage ${next.place + 1} of ${next.total}`, 5000);
}

/** Whether there is a document at the cursor to show. */
export async function showDocumentAtCursor(view: TopicsView | undefined, queries: QueryProcess): Promise<boolean> {
  const editor = vscode.window.activeTextEditor;
  const file = editor && view?.root ? editorFileOf(editor.document, view.root) : undefined;
  const id =
    editor && file && view?.run
      ? await queries.api.documentAt(view.run, file, fromPosition(editor.selection.active))
      : null;
  if (id !== null) view?.go({ page: 'document', id }, view.route.page === 'document');
  return id !== null;
}

export function followCursor(views: Views, queries: QueryProcess, settings: EditorSettings): vscode.Disposable {
  const show = reportingErrors(() => showDocumentAtCursor(views.current, queries));
  const soon = debounced(() => void show(), CURSOR_PAUSE_MS);
  const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
  // A selection that the view itself makes, by opening a passage, must not lead the view away.
  return vscode.window.onDidChangeTextEditorSelection(
    ({ kind }) => settings.current.followsCursor && (kind === Keyboard || kind === Mouse) && soon(),
  );
}

// Jumping from a view to the text.

import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import type { SourceName } from '../../protocol/worker-api';
import { asPlainText } from '../plain-text';
import type { QueryProcess } from '../worker-process';
import { toRange } from './positions';
import { sourceUri } from './source-text';

/** VS Code opens a larger file, but does not show it to extensions. */
const MAX_SHARED_BYTES = 50 * 2 ** 20;
/** VS Code's names, where they are not the usual ones without their hyphens. */
const EDITOR_ENCODINGS: Record<string, string> = {
  big5: 'cp950',
  cp932: 'shiftjis',
  sjis: 'shiftjis',
  cp936: 'gbk',
  cp1252: 'windows1252',
  latin1: 'iso88591',
};

/** Always the same column. `ViewColumn.Beside` would open a third one on the second click. */
export function sourceColumn(view: vscode.WebviewPanel): vscode.ViewColumn {
  return view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
}

/** Selects a document in its file, or one token of it. */
export async function openPassage(
  queries: QueryProcess,
  run: string,
  { document, token }: { document: number; token?: number },
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const { parts: onDisk, ...source } = await queries.api.locate(run, document, token);
  const editor = await open(source, viewColumn, onDisk ? toRange(onDisk[0]) : undefined);
  // Unsaved edits may have moved it.
  const parts = editor?.document.isDirty
    ? (await queries.api.locate(run, document, token, editor.document.getText())).parts
    : onDisk;
  if (!parts) {
    void vscode.window.showWarningMessage(
      asPlainText(`This passage of ${basename(source.path)} has been changed or removed since the fit.`),
    );
  } else if (editor) {
    select(editor, parts.map(toRange));
  }
}

function select(editor: vscode.TextEditor, ranges: vscode.Range[]): void {
  // The cursor goes to the start, so that a line too long to wrap scrolls to where the passage begins.
  editor.selections = ranges.map((range) => new vscode.Selection(range.end, range.start));
  editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenter);
}

export async function revealLine(source: SourceName, line: number, viewColumn: vscode.ViewColumn): Promise<void> {
  if (statSync(join(source.root, source.path)).isDirectory()) {
    await vscode.commands.executeCommand('revealInExplorer', sourceUri(source));
  } else if (line === 1 && ['UTF-8', 'extracted'].includes(source.encoding)) {
    await vscode.commands.executeCommand('vscode.open', sourceUri({ ...source, encoding: '' }), { viewColumn });
  } else {
    const start = new vscode.Range(line - 1, 0, line - 1, 0);
    const editor = await open(source, viewColumn, start);
    if (editor) select(editor, [start]);
  }
}

/** A file that is too large to give an editor opens at `fallback`. */
async function open(source: SourceName, viewColumn: vscode.ViewColumn, fallback?: vscode.Range) {
  const uri = sourceUri(source);
  const options = { viewColumn, preview: true };
  if (uri.scheme === 'file' && statSync(uri.fsPath).size > MAX_SHARED_BYTES) {
    await vscode.commands.executeCommand('vscode.open', uri, { ...options, selection: fallback });
    return undefined;
  }
  return vscode.window.showTextDocument(await openIn(source.encoding, uri), options);
}

/** In the encoding that the fit reads it in. VS Code would take it for UTF-8, and ruin it on saving. */
export function openIn(readAs: string, uri: vscode.Uri): Thenable<vscode.TextDocument> {
  const name = readAs.toLowerCase().replace(/[-_]/g, '');
  // VS Code finds a byte order mark itself, and would drop it on saving a file that it was told is UTF-8.
  const encoding = /^(utf8|extracted)$/.test(name) ? undefined : (EDITOR_ENCODINGS[name] ?? name);
  return vscode.workspace.openTextDocument(uri, { encoding });
}

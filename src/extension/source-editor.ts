// Jumping from a view to the text.

import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import type { SourceLocation, SourceName } from '../protocol/worker-api';
import { asPlainText } from './messages';
import { sourceUri } from './source-text';

type Part = NonNullable<SourceLocation['parts']>[number];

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

export async function revealPassage(
  { parts, ...source }: SourceLocation,
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const editor = await open(source, viewColumn, parts ? rangeOf(parts[0]) : undefined);
  const ranges = parts?.map((part) => (editor?.document.isDirty ? findMoved(editor.document, part) : rangeOf(part)));
  if (!ranges?.every((range) => range !== undefined)) {
    void vscode.window.showWarningMessage(
      asPlainText(`${basename(source.path)} has changed since the fit. Refit to find this passage.`),
    );
    return;
  }
  if (!editor) return;
  // The cursor goes to the start, so that a line too long to wrap scrolls to where the passage begins.
  editor.selections = ranges.map((range) => new vscode.Selection(range.end, range.start));
  editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenter);
}

export async function revealLine(source: SourceName, line: number, viewColumn: vscode.ViewColumn): Promise<void> {
  if (statSync(join(source.root, source.path)).isDirectory()) {
    await vscode.commands.executeCommand('revealInExplorer', sourceUri(source));
  } else if (line === 1) {
    await vscode.commands.executeCommand('vscode.open', sourceUri({ ...source, encoding: '' }), { viewColumn });
  } else {
    await open(source, viewColumn, new vscode.Range(line - 1, 0, line - 1, 0));
  }
}

async function open(source: SourceName, viewColumn: vscode.ViewColumn, selection?: vscode.Range) {
  const uri = sourceUri(source);
  const options = { viewColumn, selection, preview: true };
  if (uri.scheme === 'file' && statSync(uri.fsPath).size > MAX_SHARED_BYTES) {
    await vscode.commands.executeCommand('vscode.open', uri, options);
    return undefined;
  }
  const name = source.encoding.toLowerCase().replace(/[-_]/g, '');
  // VS Code finds a byte order mark itself, and would drop it on saving a file that it was told is UTF-8.
  const encoding = /^(utf8|extracted)$/.test(name) ? undefined : (EDITOR_ENCODINGS[name] ?? name);
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri, { encoding }), options);
}

function rangeOf({ start, end }: Part): vscode.Range {
  return new vscode.Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
}

/** Unsaved edits may have moved it. */
function findMoved(document: vscode.TextDocument, { text }: Part): vscode.Range | undefined {
  const wanted = text.replace(/\r\n|\r|\n/g, document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n');
  const offset = document.getText().indexOf(wanted);
  return offset < 0
    ? undefined
    : new vscode.Range(document.positionAt(offset), document.positionAt(offset + wanted.length));
}

// Jumping from a view to the text.

import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { SourceLocation } from '../protocol/worker-api';
import { asPlainText } from './messages';

/** Always the same column. `ViewColumn.Beside` would open a third one on the second click. */
export function sourceColumn(view: vscode.WebviewPanel): vscode.ViewColumn {
  return view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
}

export async function revealPassage(
  { path, encoding, passage }: SourceLocation,
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.file(path), {
    encoding: editorEncoding(encoding),
  });
  const range = passage && rangeIn(document, passage);
  const editor = await vscode.window.showTextDocument(document, { viewColumn, preview: true });
  if (!range) {
    void vscode.window.showWarningMessage(
      asPlainText(`${basename(path)} has changed since the fit. Refit to find this passage.`),
    );
    return;
  }
  // The cursor goes to the start, so that a line too long to wrap scrolls to where the passage begins.
  editor.selection = new vscode.Selection(range.end, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
}

/** VS Code finds Unicode encodings itself, and spells the others' names in its own way. */
function editorEncoding(encoding: string): string | undefined {
  if (encoding.startsWith('UTF')) return undefined;
  return encoding === 'Big5' ? 'cp950' : encoding.toLowerCase().replace(/[-_]/g, '');
}

function rangeIn(
  document: vscode.TextDocument,
  { start, end, text }: NonNullable<SourceLocation['passage']>,
): vscode.Range | undefined {
  if (!document.isDirty) return new vscode.Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
  // Unsaved edits may have moved it.
  const wanted = text.replace(/\r\n|\r|\n/g, document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n');
  const offset = document.getText().indexOf(wanted);
  return offset < 0
    ? undefined
    : new vscode.Range(document.positionAt(offset), document.positionAt(offset + wanted.length));
}

// Workbooks, Word files and PDFs open as a read-only view of the text that was extracted from them.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { holds } from '../../paths';
import type { EditorFile, SourceName } from '../../protocol/worker-api';
import type { QueryProcess } from '../worker-process';

export const EXTRACTED_SCHEME = 'topics-text';

export function sourceUri({ root, path, encoding }: SourceName): vscode.Uri {
  const file = vscode.Uri.file(join(root, path));
  if (encoding !== 'extracted') return file;
  // The time makes a changed file another document, and the ending keeps PDF viewers from claiming it.
  const changed = statSync(file.fsPath, { throwIfNoEntry: false })?.mtimeMs;
  return file.with({
    scheme: EXTRACTED_SCHEME,
    path: `${file.path}.txt`,
    query: JSON.stringify({ root, path, changed }),
  });
}

export function provideExtractedText(queries: QueryProcess): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(EXTRACTED_SCHEME, {
    provideTextDocumentContent: ({ query }) =>
      queries.api.sourceText({ ...(JSON.parse(query) as SourceName), encoding: 'extracted' }),
  });
}

/** Undefined for a document that cannot be one of the corpus's. */
export function editorFileOf(document: vscode.TextDocument, root: string): EditorFile | undefined {
  const { scheme, fsPath } = document.uri;
  if (scheme === EXTRACTED_SCHEME) return { path: fsPath.replace(/\.txt$/, '') };
  if (scheme !== 'file' || !holds(root, fsPath)) return undefined;
  return { path: fsPath, unsaved: document.isDirty ? document.getText() : undefined };
}

// Workbooks, Word files and PDFs open as a read-only view of the text that was extracted from them.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import type { SourceName } from '../protocol/worker-api';
import type { Queries } from './worker-process';

const SCHEME = 'topics-text';

export function sourceUri({ root, path, encoding }: SourceName): vscode.Uri {
  const file = vscode.Uri.file(join(root, path));
  if (encoding !== 'extracted') return file;
  // The time makes a changed file another document, and the ending keeps PDF viewers from claiming it.
  const changed = statSync(file.fsPath, { throwIfNoEntry: false })?.mtimeMs;
  return file.with({ scheme: SCHEME, path: `${file.path}.txt`, query: JSON.stringify({ root, path, changed }) });
}

export function provideExtractedText(queries: Queries): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) =>
      queries.api.sourceText({ ...(JSON.parse(query) as SourceName), encoding: 'extracted' }),
  });
}

// The two files that users edit between fits: the stopword list and the recipe.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { FitSource, ProjectFile } from '../protocol/worker-api';
import { CLASSIC_STOPWORDS_FILE, RECIPE_FILE, STOPWORDS_FILE } from '../workspace-names';
import type { Queries } from './worker-process';

const NEW_FILES: Record<ProjectFile, string> = {
  stopwords:
    '# Words to leave out of the topics, separated by spaces or lines.\n' +
    '# Function words, such as "the" and "of", are left out already.\n' +
    '# Add yours below, then run Refit Topics.\n',
  recipe: '{\n  "model": "tot",\n  "timeWeight": "auto"\n}\n',
};

/** Those that the user opened from here, which the recipe may have given any name. */
const opened = new Set<string>();

export async function editProjectFile(
  queries: Queries,
  source: FitSource,
  kind: ProjectFile,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const path = await queries.api.projectFile(source, kind);
  if (!existsSync(path)) await writeFile(path, NEW_FILES[kind], { flag: 'wx' });
  const document = await vscode.workspace.openTextDocument(vscode.Uri.file(path));
  opened.add(document.fileName);
  const { end } = document.lineAt(document.lineCount - 1).range;
  const selection = kind === 'stopwords' ? new vscode.Range(end, end) : undefined;
  await vscode.window.showTextDocument(document, { viewColumn, selection, preview: false });
}

/** A fit reads from disk, and would otherwise ignore what the user has just typed. */
export async function saveProjectFiles(): Promise<void> {
  const isProjectFile = (path: string) =>
    opened.has(path) || [STOPWORDS_FILE, CLASSIC_STOPWORDS_FILE, RECIPE_FILE].includes(basename(path));
  const unsaved = vscode.workspace.textDocuments.filter(({ isDirty, fileName }) => isDirty && isProjectFile(fileName));
  for (const document of unsaved) await document.save();
}

// The files that users edit between fits: the stopword list, the dictionary and the recipe.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { FitSource, ProjectFile } from '../protocol/worker-api';
import {
  CLASSIC_STOPWORDS_FILE,
  DICTIONARY_FILE,
  NEW_STOPWORD_FILE,
  RECIPE_FILE,
  STOPWORDS_FILE,
} from '../workspace-names';
import { openIn } from './editor/source-editor';
import { asPlainText } from './plain-text';
import type { Views } from './views';
import type { QueryProcess } from './worker-process';

const NEW_FILES: Record<ProjectFile, string> = {
  stopwords: NEW_STOPWORD_FILE,
  dictionary:
    '# Chinese words and phrases to keep whole, one on each line, such as 深度学习 or machine translation.\n' +
    '# Add yours below, then run Refit Topics.\n',
  recipe: '{\n  "model": "tot",\n  "timeWeight": "auto"\n}\n',
};

/** Those that the user opened from here, which the recipe may have given any name. */
const opened = new Set<string>();

let isSavingForUser = false;

function isProjectFile(path: string): boolean {
  return (
    opened.has(path) || [STOPWORDS_FILE, CLASSIC_STOPWORDS_FILE, DICTIONARY_FILE, RECIPE_FILE].includes(basename(path))
  );
}

export async function editProjectFile(
  queries: QueryProcess,
  source: FitSource,
  kind: ProjectFile,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const { path, encoding } = await queries.api.projectFile(source, kind);
  if (!existsSync(path)) await writeFile(path, NEW_FILES[kind], { flag: 'wx' });
  const document = await openIn(encoding, vscode.Uri.file(path));
  opened.add(document.fileName);
  const { end } = document.lineAt(document.lineCount - 1).range;
  const selection = kind === 'recipe' ? undefined : new vscode.Range(end, end);
  await vscode.window.showTextDocument(document, { viewColumn, selection, preview: false });
}

/** A fit reads from disk, and would otherwise ignore what the user has just typed. */
export async function saveProjectFiles(): Promise<void> {
  const unsaved = vscode.workspace.textDocuments.filter(({ isDirty, fileName }) => isDirty && isProjectFile(fileName));
  isSavingForUser = true;
  try {
    for (const document of unsaved) await document.save();
  } finally {
    isSavingForUser = false;
  }
}

/** Automatic saves come in the middle of a word, and for those the view's own notice is enough. */
export function offerRefitOnSave(views: Views): vscode.Disposable {
  const savedByHand = new Set<vscode.TextDocument>();
  return vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
      if (reason === vscode.TextDocumentSaveReason.Manual && !isSavingForUser && isProjectFile(document.fileName))
        savedByHand.add(document);
    }),
    vscode.workspace.onDidSaveTextDocument(async (document) => {
      const changes = savedByHand.delete(document) ? await views.current?.checkFiles() : undefined;
      if (!changes?.length) return;
      const answer = await vscode.window.showInformationMessage(
        asPlainText(`The topics are out of date: ${changes.join(', ')}.`),
        'Refit',
      );
      if (answer) await vscode.commands.executeCommand('topicsOverTime.refit');
    }),
  );
}

import { basename, dirname, join, relative } from 'node:path';
import * as vscode from 'vscode';
import type { ExportFormat, Exported } from '../protocol/worker-api';
import { EXPORT_MARK } from '../workspace-names';
import { asPlainText } from './plain-text';
import { WorkerProcess, type QueryProcess } from './worker-process';

const TABLES_FOLDER = 'topic-tables';
const MAIN_TABLES =
  `records${EXPORT_MARK}.csv has each of your rows or files with its main topic, ` +
  `summary${EXPORT_MARK}.csv the topics, and periods${EXPORT_MARK}.csv their shares over time.`;

const FORMATS: (vscode.QuickPickItem & { format: ExportFormat })[] = [
  {
    format: 'csv',
    label: 'Tables for a spreadsheet',
    description: 'CSV',
    detail: 'Each record with its main topic, the topics and their words, shares per period, and the methods',
  },
  { format: 'json', label: 'The same in one file for scripts', description: 'JSON' },
  {
    format: 'html',
    label: 'A report for a colleague',
    description: 'HTML',
    detail: 'Topics, timeline, heatmap and quality, in any browser. It quotes passages of your documents.',
  },
];

export async function exportRun(queries: QueryProcess, run: string): Promise<void> {
  const choice = await vscode.window.showQuickPick(FORMATS, {
    title: 'Export Topics',
    placeHolder: 'A chart is saved with its own PNG button',
  });
  if (!choice) return;
  const root = await queries.api.rootOf(run);
  const defaultUri = nearTheUser(root);
  const [chosen] =
    (await vscode.window.showOpenDialog({
      title: 'Export into this folder',
      openLabel: 'Export',
      canSelectFiles: false,
      canSelectFolders: true,
      defaultUri,
    })) ?? [];
  if (!chosen) return;
  // Ten tables would be lost among the sources.
  const isCrowded =
    choice.format === 'csv' &&
    [vscode.Uri.file(root), defaultUri].some((uri) => uri && !relative(uri.fsPath, chosen.fsPath));
  const folder = isCrowded ? join(chosen.fsPath, TABLES_FOLDER) : chosen.fsPath;

  // A large export takes seconds, and the views go on answering meanwhile.
  const child = new WorkerProcess();
  const progress = { location: vscode.ProgressLocation.Notification, title: 'Exporting topics' };
  try {
    const exported = await vscode.window.withProgress(progress, () => child.api.export(run, choice.format, folder));
    void offerToShow(exported);
  } finally {
    child.dispose();
  }
}

async function offerToShow({ files, notes }: Exported): Promise<void> {
  const written =
    files.length > 1
      ? `${files.length} tables to ${basename(dirname(files[0]))}. ${MAIN_TABLES}`
      : `${basename(files[0])}.`;
  const message = asPlainText([`Exported ${written}`, ...notes].join(' '));
  const uri = vscode.Uri.file(files[0]);
  if (!(await vscode.window.showInformationMessage(message, 'Show'))) return;
  await vscode.commands.executeCommand(
    vscode.workspace.getWorkspaceFolder(uri) ? 'revealInExplorer' : 'revealFileInOS',
    uri,
  );
}

export async function savePicture(picture: string, title: string, root?: string): Promise<void> {
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, '-').toLowerCase()}${EXPORT_MARK}.png`;
  const folder = nearTheUser(root);
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.file(join(folder.fsPath, name)),
    filters: { PNG: ['png'] },
  });
  if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(picture, 'base64'));
}

/** The sample lies in the extension's own storage, where no one would look. */
function nearTheUser(root?: string): vscode.Uri | undefined {
  const uri = root ? vscode.Uri.file(root) : undefined;
  return uri && vscode.workspace.getWorkspaceFolder(uri) ? uri : vscode.workspace.workspaceFolders?.[0]?.uri;
}

import * as vscode from 'vscode';
import type { ReadingProblems } from '../protocol/worker-api';
import { sourceUri } from './editor/source-text';

/** VS Code itself shows no more than this for one file, and slows down with many times more in all. */
const MAX_SHOWN = 1000;

/** Puts what reading found wrong at its lines. Each reading replaces the one before. */
export class ProblemsPanel {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('topics');

  show({ root, problems, encodings }: ReadingProblems): void {
    this.diagnostics.clear();
    this.diagnostics.set(
      problems.slice(0, MAX_SHOWN).map(({ file, line, message }) => {
        const range = new vscode.Range(line - 1, 0, line - 1, 200);
        const diagnostic = new vscode.Diagnostic(range, message, vscode.DiagnosticSeverity.Warning);
        diagnostic.source = 'Topics';
        // A binary file's own problems, such as a password, are with the file itself.
        return [sourceUri({ root, path: file, encoding: line > 1 ? encodings[file] : '' }), [diagnostic]];
      }),
    );
  }

  dispose(): void {
    this.diagnostics.dispose();
  }
}

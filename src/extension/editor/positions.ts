// VS Code counts lines and columns from 0, and the child process from 1.

import * as vscode from 'vscode';
import type { TextRange } from '../../protocol/worker-api';

export function toRange({ start, end }: TextRange): vscode.Range {
  return new vscode.Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
}

export function fromPosition({ line, character }: vscode.Position): TextRange['start'] {
  return { line: line + 1, column: character + 1 };
}

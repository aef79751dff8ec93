import * as vscode from 'vscode';
import type { Question } from '../errors';
import type { ModelChoice } from '../protocol/worker-api';
import { asPlainText } from './plain-text';

/** Undefined if the user closes it. */
export async function ask({ title, many, options }: Question, token: vscode.CancellationToken) {
  const items = options.map((option) => ({
    ...option,
    label: asPlainText(option.label),
    detail: asPlainText(option.detail ?? ''),
  }));
  const settings = {
    title: asPlainText(title),
    placeHolder: 'Your choice is kept in topics.json',
    ignoreFocusOut: true,
    matchOnDetail: true,
  };
  if (!many) return (await vscode.window.showQuickPick(items, settings, token))?.value;
  const picked = await vscode.window.showQuickPick(items, { ...settings, canPickMany: true }, token);
  return picked?.length ? picked.flatMap(({ value }) => value as string[]) : undefined;
}

export function modelItem({ model, name, purpose }: ModelChoice) {
  return { model, label: name, description: model, detail: purpose };
}

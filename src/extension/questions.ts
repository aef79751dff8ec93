import * as vscode from 'vscode';
import type { Question } from '../errors';
import type { ModelChoice } from '../protocol/worker-api';

/** Quick Picks draw $(name) as an icon, and these labels come from users' files. */
const asText = (text: string) => text.replaceAll('$(', '$\u200b(');

/** Undefined if the user closes it. */
export async function ask({ title, many, options }: Question, token: vscode.CancellationToken) {
  const items = options.map((option) => ({
    ...option,
    label: asText(option.label),
    detail: asText(option.detail ?? ''),
  }));
  const settings = {
    title,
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

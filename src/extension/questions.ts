import * as vscode from 'vscode';
import type { Answer, Question } from '../errors';
import type { ModelChoice } from '../protocol/worker-api';
import { asPlainText } from './plain-text';

/** Undefined if the user closes it. */
export async function ask(
  { title, file, many, options }: Question,
  token: vscode.CancellationToken,
): Promise<Answer | undefined> {
  const leaving = file ? [{ label: 'Leave this file out', detail: file, value: { leaveOut: file } }] : [];
  const items = [...options, ...leaving].map((option) => ({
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
  if (!picked?.length) return undefined;
  // It outweighs the columns that were ticked from the start.
  const left = leaving.find((item) => picked.some(({ value }) => value === item.value));
  return left?.value ?? picked.flatMap(({ value }) => value as string[]);
}

export function modelItem({ model, name, purpose }: ModelChoice) {
  return { model, label: name, description: model, detail: purpose };
}

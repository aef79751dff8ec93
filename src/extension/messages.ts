import * as vscode from 'vscode';
import { asPlainText } from './plain-text';

/** Wraps something that the user started, so that its failure reaches them as a message. */
export function reportingErrors<Args extends unknown[], Result>(action: (...args: Args) => Result | Promise<Result>) {
  return async (...args: Args): Promise<Result | undefined> => {
    try {
      return await action(...args);
    } catch (error) {
      void vscode.window.showErrorMessage(asPlainText((error as Error).message));
      return undefined;
    }
  };
}

import * as vscode from 'vscode';

/** The `when` clauses of package.json show commands and keys by these. */
export function setContext(key: 'fitting' | 'hasRun' | 'inCorpus' | 'onTopic', value: boolean): void {
  void vscode.commands.executeCommand('setContext', `topicsOverTime.${key}`, value);
}

import * as vscode from 'vscode';
import { DEFAULT_EDITOR_OPTIONS, type EditorOptions } from '../../protocol/view-api';

const KEY = 'editorOptions';

/** How text editors go along with the view. It is kept for each workspace. */
export class EditorSettings {
  private readonly changed = new vscode.EventEmitter<EditorOptions>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: vscode.Memento) {}

  get current(): EditorOptions {
    return { ...DEFAULT_EDITOR_OPTIONS, ...this.storage.get<EditorOptions>(KEY) };
  }

  change(options: Partial<EditorOptions>): void {
    void this.storage.update(KEY, { ...this.current, ...options });
    this.changed.fire(this.current);
  }
}

// The page's only way out: the extension host, and the state that VS Code keeps for it across reloads.

import { connect } from '../src/protocol/connect';
import type { HostApi, ViewEvents } from '../src/protocol/view-api';

interface SavedState {
  topicId: number | null;
}

declare function acquireVsCodeApi(): {
  postMessage(message: object): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
};

export const vscode = acquireVsCodeApi();

/** The app puts its listener here. */
export const events: ViewEvents = { update() {} };

export const host = connect<HostApi, ViewEvents>(events, {
  send: (message) => vscode.postMessage(message),
  listen: (receive) => addEventListener('message', (event) => receive(event.data)),
});

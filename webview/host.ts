// The page's only way out: the extension host, and the state that VS Code keeps for it across reloads.

import { connect } from '../src/protocol/connect';
import type { InspectionApi, TopicsApi, ViewEvents } from '../src/protocol/view-api';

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

/** Each page is served its own part of this. */
export const host = connect<TopicsApi & InspectionApi, ViewEvents>(events, {
  send: (message) => vscode.postMessage(message),
  listen: (receive) => addEventListener('message', (event) => receive(event.data)),
});

// The page's only way out: the extension host and the state that VS Code keeps across reloads, or in a report, the
// answers that were written into it.

import { connect } from '../src/protocol/connect';
import { queryKey, type QueryName } from '../src/protocol/queries';
import type { InspectionApi, Place, SweepApi, TopicsApi, ViewEvents } from '../src/protocol/view-api';

interface Storage {
  getState(): Place | undefined;
  setState(state: Place): void;
}
/** Each page is served its own part of this. */
type Host = ReturnType<typeof connect<TopicsApi & InspectionApi & SweepApi, ViewEvents>>;

declare function acquireVsCodeApi(): Storage & { postMessage(message: object): void };

/** A report is read in a browser. It cannot open files, change anything, or ask anything new. */
export const isReport = document.body.dataset.page === 'report';

/** The app puts its listeners here. */
export const events: ViewEvents = { update() {}, go() {} };

export const { host, storage } = isReport ? inReport() : inEditor();

function inEditor(): { host: Host; storage: Storage } {
  const vscode = acquireVsCodeApi();
  return {
    storage: vscode,
    host: connect(events, {
      send: (message) => vscode.postMessage(message),
      listen: (receive) => addEventListener('message', (event) => receive(event.data)),
    }),
  };
}

function inReport(): { host: Host; storage: Storage } {
  const answers = JSON.parse(document.getElementById('answers')?.textContent ?? '{}') as Record<string, unknown>;
  const query = (name: QueryName, args: unknown[]) => Promise.resolve(answers[queryKey(name, args)]);
  const methods = {
    query,
    load: async () => ({ overview: await query('overview', []), progress: null, hasRun: true, place: null }),
    moved() {},
    savePicture(picture: string, title: string) {
      Object.assign(document.createElement('a'), {
        href: `data:image/png;base64,${picture}`,
        download: `${title}.png`,
      }).click();
    },
  };
  return {
    host: methods as unknown as Host,
    storage: {
      getState: () => (history.state as Place | null) ?? undefined,
      setState: (place) => history.replaceState(place, ''),
    },
  };
}

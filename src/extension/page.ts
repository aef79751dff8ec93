import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { connect, type Connection } from '../protocol/connect';
import { accepting, type Messages } from '../protocol/view-messages';

type PageName = 'topics' | 'inspection' | 'sweep';

/** A kind of webview of which one is open at a time. */
export class SinglePanel {
  private panel?: vscode.WebviewPanel;

  constructor(private readonly viewType: string) {}

  open(title: string): vscode.WebviewPanel {
    const old = this.panel;
    const column = old?.viewColumn ?? vscode.ViewColumn.Active;
    const panel = (this.panel = vscode.window.createWebviewPanel(this.viewType, title, column, {
      enableFindWidget: true,
    }));
    old?.dispose();
    panel.onDidDispose(() => this.panel === panel && (this.panel = undefined));
    return panel;
  }
}

/** Loads a page in the panel, serves it `api`, and returns the page's own methods. */
export function showPage<Events extends object, Api extends object>(
  panel: vscode.WebviewPanel,
  page: PageName,
  messages: Messages<Api>,
  api: Api,
): Connection<Events, Api> {
  const { webview } = panel;
  let closed = false;
  panel.onDidDispose(() => (closed = true));
  loadPage(webview, page);
  return connect<Events, Api>(accepting(messages, api), {
    send: (message) => closed || webview.postMessage(message),
    listen: (receive) => webview.onDidReceiveMessage(receive),
  });
}

/** The page holds no data, and may load nothing but the webview's bundle. */
function loadPage(webview: vscode.Webview, page: PageName): void {
  const dist = vscode.Uri.file(__dirname);
  const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  const nonce = randomUUID();
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  // The toolkit gives its style elements the nonce that it finds in the csp-nonce tag.
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link nonce="${nonce}" rel="stylesheet" href="${address('webview.css')}">
    <title>Topics</title>
  </head>
  <body data-page="${page}"><script nonce="${nonce}" src="${address('webview.js')}"></script></body>
</html>`;
}

import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

/** Loads the webview's bundle. The page holds no data, and may load nothing else. */
export function loadPage(webview: vscode.Webview): void {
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
  <body><script nonce="${nonce}" src="${address('webview.js')}"></script></body>
</html>`;
}

// VS Code as code-server, shown in headless Chromium. CODE_SERVER names the conda environment that holds it.

import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const CODE_SERVER = process.env.CODE_SERVER;

const SERVER_FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];
const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export async function startCodeServer({ home, flags }, vsix?) {
  // Its own wrapper script would pick up whichever Node is on the PATH.
  const node = join(CODE_SERVER, 'bin/node');
  const args = [join(CODE_SERVER, 'share/code-server/out/node/entry.js'), '--config', join(home, 'c.yaml'), ...flags];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  if (vsix) execFileSync(node, [...args, '--install-extension', vsix], { env });

  // In a process group of its own, so that its extension hosts end with it.
  const server = spawn(node, [...args, ...SERVER_FLAGS], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const host = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('code-server did not start')));
    server.stdout.on('data', (text) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(text)?.[1];
      if (address) resolve(address);
    });
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: BROWSER_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  return {
    page,
    host,
    open: (folder, query = {}) =>
      page.goto(
        `http://${host}/?${new URLSearchParams({ [folder.endsWith('.code-workspace') ? 'workspace' : 'folder']: folder, ...query })}`,
      ),
    async close() {
      await browser.close();
      process.kill(-server.pid, 'SIGKILL');
    },
  };
}

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error('Chromium is not on the PATH. Set CHROMIUM to its executable.');
  return path;
}

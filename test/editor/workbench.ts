// Drives a VS Code window as a user does, with the packaged extension installed.

import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { _electron } from 'playwright-core';
import { name, version } from '../../package.json';
import { CODE_SERVER, startCodeServer } from './code-server';
import { createProfile } from './profile';

const VSIX = resolve(`${name}-${version}.vsix`);

const appears = (locator, timeout) =>
  locator.waitFor({ timeout }).then(
    () => true,
    () => false,
  );

export async function openWorkbench(folder, settings = {}) {
  const profile = createProfile(settings);
  const { page, close } = await (CODE_SERVER ? inBrowser : onDesktop)(profile, folder);
  const ready = () => page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
  page.setDefaultTimeout(60_000);
  await ready();

  async function pick(text, typed = text) {
    await page.locator('.quick-input-box input').fill(typed);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click();
  }

  /** A palette that opens before the extensions have been scanned lacks their commands, and a view that opens closes it. */
  async function command(title, tries = 10) {
    // Keys that are pressed in a webview reach the workbench only some of the time.
    await page.locator('.part.statusbar').click({ position: { x: 500, y: 10 } });
    await page.keyboard.press('F1');
    try {
      await page.locator('.quick-input-box input').fill(`>${title}`, { timeout: 3000 });
      await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click({ timeout: 5000 });
    } catch (error) {
      if (tries === 1) throw error;
      await page.keyboard.press('Escape');
      await command(title, tries - 1);
    }
  }

  /** A menu that opens before the extensions have been scanned lacks their items. */
  async function menu(target, title) {
    const item = page.getByRole('menuitem', { name: title });
    for (let tries = 0; tries < 20; tries++) {
      await target.click({ button: 'right' });
      if (await appears(item, 1000)) break;
      await page.keyboard.press('Escape');
    }
    await item.hover();
    await page.keyboard.press('Enter');
  }

  return {
    page,
    menu,
    pick,
    command,
    view: page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame'),
    tabs: () => page.locator('.tabs-container .tab .label-name').allTextContents(),
    async restart() {
      await Promise.all([page.waitForEvent('load'), command('Developer: Reload Window')]);
      await ready();
    },
    async close() {
      await close();
      rmSync(profile.home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function inBrowser(profile, folder) {
  const server = await startCodeServer(profile, VSIX);
  await server.open(folder);
  return server;
}

async function onDesktop({ flags }, folder) {
  const executablePath = await downloadAndUnzipVSCode();
  await runVSCodeCommand([...flags, '--install-extension', VSIX]);
  const app = await _electron.launch({
    executablePath,
    args: [...flags, '--no-sandbox', folder],
  });
  return { page: await app.firstWindow(), close: () => app.close() };
}

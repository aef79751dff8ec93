import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/files';
import { asLineFiles, plantedDocuments } from '../support/planted';
import { CODE_SERVER, startCodeServer } from './code-server';
import { createProfile } from './profile';

// Inside the extension's folder, the suite is given the same `vscode` object as the extension, and can watch its calls.
const paths = { extensionDevelopmentPath: resolve('.'), extensionTestsPath: resolve('dist/host-suite.js') };

test('the extension-host suite passes', async () => {
  await build({
    entryPoints: ['test/editor/host-suite.ts'],
    outfile: paths.extensionTestsPath,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  const folder = folderWith(asLineFiles(plantedDocuments()));
  const profile = createProfile();
  onTestFinished(() => rmSync(profile.home, { recursive: true, force: true, maxRetries: 5 }));

  if (CODE_SERVER) await runInCodeServer(profile, folder);
  else await runTests({ ...paths, launchArgs: [folder, ...profile.flags] });

  const results = Object.entries(JSON.parse(readFileSync(join(folder, '.results.json'), 'utf8')));
  console.log(results.map(([name, result]) => `${name}: ${result}`).join('\n'));
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter(([, result]) => result !== 'passed')).toEqual([]);
});

async function runInCodeServer(profile, folder) {
  const { page, host, open, close } = await startCodeServer(profile);
  onTestFinished(close);
  let ended;
  const end = new Promise((resolve) => (ended = resolve));
  await page.exposeFunction('codeAutomationExit', ended);
  await page.exposeFunction('codeAutomationLog', (kind, details) => kind === 'error' && console.error(...details));
  const payload = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${host}${path}`]);
  await open(folder, { payload: JSON.stringify(payload) });
  await end;
}

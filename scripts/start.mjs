// Fits the sample, prints its topics, and opens them in VS Code with this extension loaded.

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';

const SAMPLE = 'sample/state-of-the-union';
const RUN = `${SAMPLE}/.topics/sample.topicmodel`;

cpSync('dist/state-of-the-union', SAMPLE, { recursive: true, force: false });
execFileSync(process.execPath, ['dist/cli.js', 'fit', SAMPLE, '--out', RUN], { stdio: 'inherit' });

const args = [`--extensionDevelopmentPath=${resolve('.')}`, resolve(SAMPLE), resolve(RUN)];
// On Windows, code is a batch file, which only a shell can start.
const { status } =
  process.platform === 'win32'
    ? spawnSync(`code ${args.map((arg) => `"${arg}"`).join(' ')}`, { shell: true })
    : spawnSync('code', args, { stdio: 'inherit' });
if (status !== 0)
  console.log("\nTo explore these topics, put VS Code's `code` command on the PATH and run this again.");

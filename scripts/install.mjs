// Installs the dependencies if they are missing or the lock file has changed, so that every script works on a fresh clone.

import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const LOCK = 'package-lock.json';
const INSTALLED = 'node_modules/.installed-lock.json';

// npm prepares the package after its own install, and that has the tools unless it was global or left them out.
const npmHasInstalled = ['ci', 'install'].includes(process.env.npm_command) && existsSync('node_modules/esbuild');
const isCurrent = existsSync(INSTALLED) && readFileSync(INSTALLED).equals(readFileSync(LOCK));

if (!npmHasInstalled && !isCurrent) {
  // Its output goes to standard error, to leave standard output to the script that was asked for. No dependency needs
  // its scripts, and this package's own would lead back here.
  const flags = '--include=dev --ignore-scripts --global=false --location=project --dry-run=false --no-audit --no-fund';
  execSync(`npm ci --prefix . ${flags}`, { stdio: ['ignore', 2, 2] });
}
if (!isCurrent) copyFileSync(LOCK, INSTALLED);

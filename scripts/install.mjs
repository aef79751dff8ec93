// Installs the dependencies if they are missing or the lock file has changed, so that every script works on a fresh clone.

import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const LOCK = 'package-lock.json';
const INSTALLED = 'node_modules/.installed-lock.json';

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
  // Its output goes to standard error, to leave standard output to the script that was asked for.
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
  copyFileSync(LOCK, INSTALLED);
}

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const SAMPLE = resolve('dist/state-of-the-union');

/** A folder with these files, by relative path, that is removed after the test. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'topics test ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

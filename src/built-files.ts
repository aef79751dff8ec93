import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** `#dist` is mapped in package.json, so that the bundles and the tests find the same built files. */
export function builtFile(name: string): string {
  return createRequire(__filename).resolve(`#dist/${name}`);
}

export function readBuiltFile(name: string): Buffer<ArrayBuffer> {
  return readFileSync(builtFile(name));
}

/** Of the code that reads text and fits models, since another release may do either otherwise. */
export function codeHash(): string {
  return readBuiltFile('code-hash.txt').toString();
}

// The peers that are Python packages, on the same tokens. Starting Python and loading the tokens are left out of their time.

import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TokenLists } from '../src/models/types';
import { linesOf } from './trial';

const PYTHON = process.env.PYTHON ?? 'python3';

/** Returns a way to run the peer's job in peers.py. Undefined where the peer is not installed. */
export function preparePython<Result>(peer: 'tomotopy' | 'gensim', documents: TokenLists, folder: string) {
  if (spawnSync(PYTHON, ['-c', `import ${peer}`]).status !== 0) {
    console.log(`${peer} is left out: set PYTHON to an interpreter that has it.`);
    return undefined;
  }
  const tokens = join(folder, `${peer}.txt`);
  writeFileSync(tokens, linesOf(documents).join('\n'));
  return (options: object) => {
    const args = [join(__dirname, '../bench/peers.py'), peer, tokens, JSON.stringify(options)];
    return JSON.parse(execFileSync(PYTHON, args, { encoding: 'utf8', maxBuffer: Infinity })) as Result;
  };
}

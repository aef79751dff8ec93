import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');
/** Arguments are a list, or a string with spaces between them. */
const argv = (args) => [CLI, ...(Array.isArray(args) ? args : args.split(' '))];

export const cli = (cwd, args, env = {}) =>
  spawnSync(process.execPath, argv(args), { cwd, encoding: 'utf8', env: { ...process.env, ...env } });

export const json = (cwd, args, env?) => JSON.parse(cli(cwd, [...argv(args).slice(1), '--json'], env).stdout);

export const startCli = (cwd, args, env = {}) =>
  spawn(process.execPath, argv(args), { cwd, stdio: 'ignore', env: { ...process.env, ...env } });

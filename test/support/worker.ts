import { fork } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../../src/protocol/connect';

export const WORKER = resolve('dist/worker.js');

/** The extension's child, for an editor with these folders open. `through` is a command that runs it, as to set a limit. */
export function startWorker(folders = [], { env = {}, through = [] } = {}) {
  const [execPath, ...execArgv] = [...through, process.execPath];
  const child = fork(WORKER, folders, { execPath, execArgv, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const api = connect(
    { progress() {} },
    { send: (message) => child.send(message, () => undefined), listen: (receive) => child.on('message', receive) },
  );
  child.on('exit', () => api.$close(new Error('killed')));
  return api;
}

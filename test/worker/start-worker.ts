import { fork } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../../src/protocol/connect';

/** The extension's child process, for an editor that has these folders open. */
export function startWorker(...folders) {
  const child = fork(resolve('dist/worker.js'), folders, { execArgv: [] });
  onTestFinished(() => child.disconnect());
  return connect(
    { progress() {} },
    { send: (message) => child.send(message), listen: (receive) => child.on('message', receive) },
  );
}

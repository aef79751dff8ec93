import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { connect, type Connection } from '../protocol/connect';
import type { WorkerApi, WorkerEvents } from '../protocol/worker-api';
import { workspaceFolders } from './folders';

/** A child process that does the heavy work. When it ends, for any reason, its open calls reject. */
export class WorkerProcess {
  readonly api: Connection<WorkerApi, WorkerEvents>;
  private readonly child: ChildProcess;

  /** Only a job reports its progress and asks questions. */
  constructor(events = {} as WorkerEvents) {
    // The host's own flags, such as a debug port, are not for the child. Its environment is: it makes Electron act as Node.
    this.child = fork(join(__dirname, 'worker.js'), workspaceFolders(), {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.api = connect<WorkerApi, WorkerEvents>(events, {
      send: (message) => this.child.send(message),
      // What was on its way when the child was told to stop is of no interest.
      listen: (receive) => this.child.on('message', (message) => this.child.killed || receive(message)),
    });

    let errorOutput = '';
    this.child.stderr?.on('data', (text: Buffer) => (errorOutput = (errorOutput + text.toString()).slice(-10_000)));
    const end = (cause: string) => this.api.$close(new Error(`The topics process stopped unexpectedly (${cause}).`));
    // A failed send to a dead child is followed by 'close', which knows more.
    this.child.on('error', (error) => this.child.pid === undefined && end(error.message));
    this.child.on('close', (code, signal) =>
      end(/^.*error\b.*$/im.exec(errorOutput)?.[0] ?? signal ?? `exit code ${code}`),
    );
  }

  dispose(): void {
    this.child.kill();
  }
}

/** The process that answers questions about runs. It starts when first needed, and again if it has died. */
export class QueryProcess {
  private process?: WorkerProcess;

  get api(): WorkerProcess['api'] {
    if (!this.process || this.process.api.$closed) this.process = new WorkerProcess();
    return this.process.api;
  }

  /** The next question starts a new process, which knows the workspace's folders as they then are. */
  dispose(): void {
    this.process?.dispose();
    this.process = undefined;
  }
}

// Runs a sweep's tasks on this machine, each in a process of its own, so that one that fails takes no other with it.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, closeSync, openSync } from 'node:fs';
import { builtFile } from '../../built-files';
import { settingsName } from '../../store/runs-folder';
import { logPathOf, type Plan, type Task } from './plan';

/** A fit to a core does more than cores to a fit, so threads are used only where there are cores to spare. */
export async function runLocally(plan: Plan, tasks: Task[], cores: number): Promise<void> {
  const waiting = [...tasks];
  const threads = Math.max(1, Math.floor(cores / tasks.length));
  const work = async () => {
    for (let task; (task = waiting.shift());) await runTask(plan, task, threads);
  };
  await Promise.all(Array.from({ length: cores }, work));
}

async function runTask(plan: Plan, task: Task, threads: number): Promise<void> {
  const log = openSync(logPathOf(plan, task), 'w');
  const child = fork(builtFile('sweep-task.js'), [plan.folder, settingsName(task), String(threads)], {
    execArgv: [],
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const [, signal] = (await once(child, 'exit')) as [unknown, string | null];
  if (signal) appendFileSync(logPathOf(plan, task), `It was ended by ${signal}, perhaps for lack of memory.\n`);
}

// Runs a sweep's tasks on this machine, each in a process of its own, so that one that fails takes no other with it.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { builtFile } from '../../built-files';
import { settingsName } from '../../store/runs-folder';
import type { Outputs, Plan, Task } from './plan';

const OUTPUT_KEPT = 100_000;

/** A fit to a core does more than cores to a fit, so threads are used only where there are cores to spare. */
export async function runLocally(plan: Plan, tasks: Task[], cores: number): Promise<Outputs> {
  const outputs: Outputs = new Map();
  const waiting = [...tasks];
  const threads = Math.max(1, Math.floor(cores / tasks.length));
  const work = async () => {
    for (let task; (task = waiting.shift());) outputs.set(task, await runTask(plan, task, threads));
  };
  await Promise.all(Array.from({ length: cores }, work));
  return outputs;
}

/** What it prints comes through a pipe, since a log could not tell of a full disk. */
async function runTask(plan: Plan, task: Task, threads: number): Promise<string> {
  const child = fork(builtFile('sweep-task.js'), [plan.folder, settingsName(task), String(threads)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let output = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-OUTPUT_KEPT)));
  const [, signal] = (await once(child, 'close')) as [unknown, string | null];
  return signal ? `${output}\nIt was ended by ${signal}, perhaps for lack of memory.` : output;
}

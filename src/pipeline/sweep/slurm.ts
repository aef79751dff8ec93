// Runs a sweep's tasks as a Slurm job array. The sweep's folder, Node and this program must be at the same paths on the
// nodes. sbatch itself takes the partition, the account and limits from SBATCH_* variables.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { builtFile } from '../../built-files';
import { InputError } from '../../errors';
import { settingsName } from '../../store/runs-folder';
import { writeWhole } from '../../store/whole-file';
import { EXPORT_MARK } from '../../workspace-names';
import { isDone, logPathOf, type Outputs, type Plan, type Task } from './plan';

/** Every path comes as an argument, so that none is ever read as code. */
const SCRIPT = `#!/bin/sh
node=$1 program=$2 folder=$3
shift $((3 + SLURM_ARRAY_TASK_ID))
exec "$node" "$program" "$folder" "$1" "\${SLURM_CPUS_PER_TASK:-1}" >"$folder/$1${EXPORT_MARK}.log" 2>&1
`;
/** The controller is asked less and less often, as clusters' rules want. */
const POLL_MS = { first: 1000, longest: 30_000 };
const LOOK_MS = 250;

export async function runOnSlurm(plan: Plan, tasks: Task[], threads: number): Promise<Outputs> {
  await runArray(plan, tasks, threads);
  for (const task of plan.tasks) if (isDone(plan, task)) rmSync(logPathOf(plan, task), { force: true });
  const logged = tasks.filter((task) => existsSync(logPathOf(plan, task)));
  return new Map(logged.map((task) => [task, readFileSync(logPathOf(plan, task), 'utf8')]));
}

async function runArray(plan: Plan, tasks: Task[], threads: number): Promise<void> {
  const jobName = `topics-${createHash('sha256').update(plan.folder).digest('hex').slice(0, 12)}`;
  // The array of a sweep that was interrupted goes on without it.
  await awaitArray(jobName, () => tasks.every((task) => isDone(plan, task)));
  const left = tasks.filter((task) => !isDone(plan, task));
  if (left.length === 0) return;
  for (const task of left) rmSync(logPathOf(plan, task), { force: true });
  const options = [
    `--job-name=${jobName}`,
    `--array=0-${left.length - 1}`,
    `--cpus-per-task=${threads}`,
    '--output=/dev/null',
  ];
  const args = [process.execPath, builtFile('sweep-task.js'), plan.folder, ...left.map(settingsName)];
  const script = join(plan.folder, `task${EXPORT_MARK}.sh`);
  writeWhole(script, SCRIPT);
  await slurm('sbatch', [...options, script, ...args]);
  await awaitArray(jobName, () => left.every((task) => isDone(plan, task)));
}

async function awaitArray(jobName: string, isFinished: () => boolean): Promise<void> {
  for (let pause = POLL_MS.first; !isFinished(); pause = Math.min(POLL_MS.longest, 1.3 * pause)) {
    if (!(await slurm('squeue', ['--me', '--noheader', '--format=%i', `--name=${jobName}`])).trim()) return;
    for (let waited = 0; waited < pause && !isFinished(); waited += LOOK_MS) await setTimeout(LOOK_MS);
  }
}

async function slurm(command: string, args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args)).stdout;
  } catch (error) {
    const { code, stderr } = error as { code: unknown; stderr: string };
    const cause = code === 'ENOENT' ? `${command} is not on the PATH` : stderr.trim().replaceAll('\n', ' ');
    throw new InputError(`Slurm cannot be used: ${cause}. The finished fits are kept.`);
  }
}

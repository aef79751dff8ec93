// Fits of several numbers of topics, seeds and models, on one corpus and one held-out split: planned, run, collected.

import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { SweepResult } from '../../protocol/judgements';
import type { SweepGrid } from '../../protocol/worker-api';
import type { FitRequest } from '../fit';
import { ProgressReporter } from '../progress';
import type { Project } from '../project';
import { prepareAsking } from '../reading/questions';
import { collect } from './collect';
import { runLocally } from './local';
import { isDone, logPathOf, planSweep, type Plan } from './plan';
import { runOnSlurm } from './slurm';

const REPORT_MS = 250;

export interface SweepRequest extends FitRequest {
  grid?: SweepGrid;
  slurm?: boolean;
}

export async function sweep(opened: Project, request: SweepRequest = {}): Promise<SweepResult> {
  const reporter = new ProgressReporter(request);
  const { project, corpus } = await prepareAsking(opened, request.ask, (fraction) => reporter.reading(fraction));
  return finishSweep(await planSweep(project, corpus, request.grid ?? {}, request.out), request);
}

/** Runs the tasks that are not done, which includes those that failed. */
export async function finishSweep(plan: Plan, request: SweepRequest = {}): Promise<SweepResult> {
  const reporter = new ProgressReporter(request);
  const threads = request.overrides?.threads ?? plan.request.recipe.threads;
  // The longest first, so that no core is left waiting for one at the end.
  const tasks = plan.tasks.filter((task) => !isDone(plan, task)).sort((a, b) => b.topics - a.topics);
  const report = () => reporter.sweeping(plan.tasks.filter((task) => isDone(plan, task)).length, plan.tasks.length);
  const timer = setInterval(report, REPORT_MS);
  try {
    for (const task of tasks) rmSync(logPathOf(plan, task), { force: true });
    await (request.slurm
      ? runOnSlurm(plan, tasks, threads ?? 1)
      : runLocally(plan, tasks, threads ?? availableParallelism()));
  } finally {
    clearInterval(timer);
  }
  for (const task of plan.tasks) if (isDone(plan, task)) rmSync(logPathOf(plan, task), { force: true });
  return collect(plan, tasks.length);
}

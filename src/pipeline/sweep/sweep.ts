// Fits of several numbers of topics, seeds and models, on one corpus and one held-out split: planned, run, collected.

import { availableParallelism } from 'node:os';
import type { SweepResult } from '../../protocol/judgements';
import type { SweepGrid } from '../../protocol/worker-api';
import type { FitRequest } from '../fit';
import { ProgressReporter } from '../progress';
import type { Project } from '../project';
import { prepareAsking } from '../reading/questions';
import { planTidying } from '../tidying';
import { collect } from './collect';
import { runLocally } from './local';
import { isDone, planSweep, type Plan } from './plan';
import { runOnSlurm } from './slurm';

const REPORT_MS = 250;

export interface SweepRequest extends FitRequest {
  grid?: SweepGrid;
  slurm?: boolean;
}

export async function sweep(opened: Project, request: SweepRequest = {}): Promise<SweepResult> {
  const reporter = new ProgressReporter(request);
  const { project, corpus } = await prepareAsking(opened, request.ask, (fraction) => reporter.reading(fraction));
  const result = await finishSweep(planSweep(project, corpus, request.grid ?? {}, request.out), request);
  const tidying = planTidying(project.root);
  tidying.carryOut();
  return { ...result, facts: [...result.facts, ...tidying.notes.map((note) => note.replace(/\.$/, ''))] };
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
    const outputs = await (request.slurm
      ? runOnSlurm(plan, tasks, threads ?? 1)
      : runLocally(plan, tasks, threads ?? availableParallelism()));
    return collect(plan, tasks.length, outputs);
  } finally {
    clearInterval(timer);
  }
}

// What a sweep's finished runs say, side by side.

import { resolve } from 'node:path';
import { stabilityBetween } from '../../analysis/matching';
import { mean } from '../../analysis/sums';
import { isInputError } from '../../errors';
import { MODELS } from '../../models/catalogue';
import type { SweepPoint, SweepResult } from '../../protocol/judgements';
import { METRICS, namesOf, type Measures } from '../../protocol/metrics';
import { readRun, readSharedCorpus, type SharedCorpus } from '../../store/run-file';
import { settingsName } from '../../store/runs-folder';
import { qualityOf } from '../explorer/quality';
import { RunIndex } from '../explorer/run-index';
import { corpusFacts, titleOf } from '../facts';
import { sizeOf } from '../summary';
import { isDone, runPathOf, type Outputs, type Plan, type Task } from './plan';
import { recommend } from './recommend';

/** `attempted` is how many tasks were not done already. */
export function collect(plan: Plan, attempted: number, outputs: Outputs): SweepResult {
  const shared = readSharedCorpus(plan.folder);
  const groups = new Map<string, Task[]>();
  for (const task of plan.tasks) {
    const key = `${task.model} ${task.topics}`;
    groups.set(key, [...(groups.get(key) ?? []), task]);
  }
  const failed: SweepResult['failed'] = [];
  const points = [...groups.values()].flatMap((tasks) => {
    const runs = tasks.flatMap((task) => {
      const outcome = outcomeOf(plan, task, shared, outputs);
      if (typeof outcome !== 'string') return { path: runPathOf(plan, task), index: outcome };
      failed.push({ task: settingsName(task), message: outcome });
      return [];
    });
    return runs.length > 0 ? pointOf(tasks[0], runs) : [];
  });
  return {
    title: titleOf(resolve(plan.folder, plan.root), shared.corpus),
    facts: corpusFacts(sizeOf(shared.corpus)),
    folder: plan.folder,
    holdout: plan.request.overrides.holdout ?? 0,
    isCalendar: shared.corpus.dates[0]?.precision !== 'number',
    reused: plan.tasks.length - attempted,
    points,
    recommendation: recommend(points),
    failed,
  };
}

/** The run, or why there is none. */
function outcomeOf(plan: Plan, task: Task, shared: SharedCorpus, outputs: Outputs): RunIndex | string {
  if (!isDone(plan, task)) {
    const log = outputs.get(task)?.trim() ?? '';
    const cause = /^(FATAL ERROR|\w*Error)\b.*/m.exec(log)?.[0] ?? log.split('\n').pop();
    return cause || 'It did not start, or was stopped from outside, as by a limit on time or memory.';
  }
  try {
    return new RunIndex(readRun(runPathOf(plan, task), shared));
  } catch (error) {
    if (isInputError(error)) return `${runPathOf(plan, task)} cannot be read. Delete it, and it is fitted again.`;
    throw error;
  }
}

function pointOf({ model, topics }: Task, fitted: { path: string; index: RunIndex }[]): SweepPoint {
  const runs = fitted.map(({ path, index }) => ({
    seed: index.run.settings.seed,
    run: path,
    metrics: qualityOf(index).measures,
  }));
  // Each seed with the next, so that the work grows with their number and not with its square.
  const neighbours = fitted.length > 2 ? fitted : fitted.slice(1);
  const stabilities = neighbours.map((run) =>
    stabilityBetween(run.index.topicWords, fitted[(fitted.indexOf(run) + 1) % fitted.length].index.topicWords),
  );
  const means = namesOf(METRICS).map((name) => [name, mean(runs.map(({ metrics }) => metrics[name]))]);
  return {
    model,
    modelName: MODELS[model].name,
    topics,
    metrics: Object.fromEntries(means) as Measures,
    stability: mean(stabilities),
    runs,
  };
}

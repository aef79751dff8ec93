// The entry point of one task of a sweep, on this machine or on a cluster's: sweep-task.js <folder> <task> <threads>

import { isInputError } from '../../errors';
import { readSharedCorpus, writeRun } from '../../store/run-file';
import { settingsInName } from '../../store/runs-folder';
import { ProgressReporter } from '../progress';
import { train } from '../training';
import { isDone, projectOf, readPlan, runPathOf } from './plan';

async function runTask(folder: string, name: string, threads: string): Promise<void> {
  const [plan, task] = [readPlan(folder), settingsInName(name)];
  if (!task) throw new Error(`There is no task "${name}".`);
  if (isDone(plan, task)) return;
  const began = performance.now();
  const shared = readSharedCorpus(folder);
  const project = projectOf(plan, task);
  const recipe = { ...project.recipe, threads: Number(threads) };
  const run = await train({ ...project, recipe }, shared.corpus, { reporter: new ProgressReporter({}), began });
  writeRun(runPathOf(plan, task), run, shared);
}

// A local task ends with the sweep that started it. The channel is not to keep it alive.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();

const [folder, name, threads] = process.argv.slice(2);
runTask(folder, name, threads).catch((error: unknown) => {
  console.error(isInputError(error) ? error.message : error);
  process.exitCode = 1;
});

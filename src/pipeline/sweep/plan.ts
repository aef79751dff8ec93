// A sweep's folder, which is all that its tasks share.
//
//   corpus.topics.bin        the prepared corpus, written once
//   plan.topics.json         the recipe, and the list of tasks
//   <task>.topicmodel        a finished task's run, which appears whole or not at all
//   <task>.topics.log        what a task on Slurm printed, until it succeeds

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { codeHash } from '../../built-files';
import { InputError, unlessRefused } from '../../errors';
import { MODELS, MODEL_KEYS, MODEL_NAMES } from '../../models/catalogue';
import { pathWithin } from '../../paths';
import { USUAL_HOLDOUT } from '../../protocol/metrics';
import type { SweepGrid } from '../../protocol/worker-api';
import type { PreparedCorpus } from '../../store/run';
import { hasSharedCorpus, readSharedCorpus, writeSharedCorpus } from '../../store/run-file';
import { prepareRunsFolder, settingsName } from '../../store/runs-folder';
import { checkWritable, writeWhole } from '../../store/whole-file';
import { EXPORT_MARK, RUNS_FOLDER, RUN_EXTENSION, SWEEPS_FOLDER } from '../../workspace-names';
import type { Project } from '../project';
import { isPathKey, recipeSchema } from '../recipe';
import { defaultTopicCount, roundTopicCount, settle } from '../settings';

const PLAN_FILE = `plan${EXPORT_MARK}.json`;
const SEEDS = 3;
/** Times the number that a fit would take by default. */
const TOPIC_FACTORS = [0.25, 0.4, 0.65, 1, 1.5, 2.25];
/** Slurm's job arrays end here unless the site says otherwise. */
const MAX_TASKS = 1000;

const taskSchema = recipeSchema.pick({ model: true, topics: true, seed: true }).required();
const planSchema = z.object({
  /** The corpus folder, relative to the sweep's. */
  root: z.string(),
  request: z.object({ recipeFile: z.string(), recipe: recipeSchema, overrides: recipeSchema }),
  tasks: z.array(taskSchema),
});

export type Task = z.infer<typeof taskSchema>;
/** What the tasks printed, which says why one has failed. */
export type Outputs = Map<Task, string>;
export type Plan = z.infer<typeof planSchema> & { folder: string };

export const runPathOf = ({ folder }: Plan, task: Task) => join(folder, `${settingsName(task)}${RUN_EXTENSION}`);
export const logPathOf = ({ folder }: Plan, task: Task) => join(folder, `${settingsName(task)}${EXPORT_MARK}.log`);
export const isDone = (plan: Plan, task: Task) => existsSync(runPathOf(plan, task));
export const isSweepFolder = (folder: string) => existsSync(join(folder, PLAN_FILE));

/** The same input and settings lead to the same folder, where the fits that are done are found again. */
export function planSweep(project: Project, corpus: PreparedCorpus, grid: SweepGrid, out?: string): Plan {
  const { root, request } = project;
  const holdout = project.recipe.holdout || USUAL_HOLDOUT;
  const recipe = { ...project.recipe, holdout };
  const tasks = tasksOf({ ...project, recipe }, corpus, grid);
  const key = keyOf({ ...project, recipe }, corpus);
  const folder = resolve(out ?? join(root, RUNS_FOLDER, SWEEPS_FOLDER, key));
  if (!out) prepareRunsFolder(root);
  checkWritable(folder);
  // A folder that is named for its key can only hold this corpus, so a damaged copy is written again.
  const readKey = () => (hasSharedCorpus(folder) ? readSharedCorpus(folder).key : undefined);
  const keptKey = out ? readKey() : unlessRefused(readKey);
  if (keptKey === undefined) writeSharedCorpus(folder, { key, corpus });
  else if (keptKey !== key) {
    throw new InputError(`${folder} holds a sweep of other text or with other settings. Choose another folder.`);
  }
  const plan = {
    root: pathWithin(folder, root),
    request: { ...request, overrides: { ...request.overrides, holdout } },
    tasks,
  };
  writeWhole(join(folder, PLAN_FILE), `${JSON.stringify(plan, null, 2)}\n`);
  // Not read back, since a second sweep of the same text may have written its own by now.
  return { ...planSchema.parse(plan), folder };
}

export function readPlan(folder: string): Plan {
  const text = readFileSync(join(folder, PLAN_FILE), 'utf8');
  try {
    return { ...planSchema.parse(JSON.parse(text)), folder: resolve(folder) };
  } catch {
    throw new InputError(
      `${join(folder, PLAN_FILE)} is damaged. Give the sweep its corpus again, and this folder as --out.`,
    );
  }
}

export function projectOf({ folder, root, request }: Plan, task: Task): Project {
  const overrides = { ...request.overrides, ...task };
  return {
    root: resolve(folder, root),
    recipe: { ...request.recipe, ...overrides },
    request: { ...request, overrides },
  };
}

export function defaultTopicCounts({ tokens, documents }: PreparedCorpus): number[] {
  const usual = defaultTopicCount(tokens.words.length, documents.files.length);
  return [...new Set(TOPIC_FACTORS.map((factor) => roundTopicCount(factor * usual, tokens.words.length)))];
}

function tasksOf(project: Project, corpus: PreparedCorpus, grid: SweepGrid): Task[] {
  const { recipe } = project;
  const counts = [...new Set(grid.topics ?? defaultTopicCounts(corpus))].sort((a, b) => a - b);
  const seeds = Array.from({ length: grid.seeds ?? SEEDS }, (_, step) => ((recipe.seed ?? 1) + step) % 2 ** 32);
  // Without dates, two models may come to the same. This also refuses now what a task would refuse later.
  const settled = (model: Task['model'] | undefined) =>
    settle({ ...project, recipe: { ...recipe, model, topics: counts[counts.length - 1] } }, corpus).settings.model;
  const models = [...new Set((grid.models ?? [recipe.model]).map(settled))];
  const total = models.length * counts.length * seeds.length;
  if (total > MAX_TASKS) throw new InputError(`That is ${total} fits, and a sweep may have ${MAX_TASKS}.`);
  return models.flatMap((model) => counts.flatMap((topics) => seeds.map((seed) => ({ model, topics, seed }))));
}

/** A hash of all that a sweep's fits have in common. */
function keyOf({ root, recipe }: Project, corpus: PreparedCorpus): string {
  const { vocabulary, words, documentStarts } = corpus.tokens;
  const modelKeys = Object.entries(recipe)
    .filter(([key, value]) => key in MODEL_KEYS && !MODEL_NAMES.some((name) => MODELS[name].defaults[key] === value))
    .map(([key, value]) => [key, value, isPathKey(key) && statSync(resolve(root, value as string)).size]);
  const facets = corpus.facets.map(({ name }) => name);
  const settings = [
    codeHash(),
    corpus.reading.inputHash,
    vocabulary,
    facets,
    recipe.holdout,
    recipe.sweeps,
    modelKeys.sort(),
  ];
  return createHash('sha256')
    .update(JSON.stringify(settings))
    .update(words)
    .update(documentStarts)
    .digest('hex')
    .slice(0, 12);
}

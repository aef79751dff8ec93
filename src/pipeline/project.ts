import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { toCorpusPath } from '../corpus/layout/find-files';
import { positionFinder } from '../corpus/lines';
import { readTextFile } from '../corpus/text-file';
import { InputError } from '../errors';
import type { Run, RunRequest } from '../store/run';
import { RECIPE_FILE } from '../workspace-names';
import { isPathKey, recipeSchema, type Recipe } from './recipe';

const FOR_ONE_FIT = ['sweeps', 'threads'];
const MAX_RECIPE_BYTES = 1e6;

/** A corpus folder, and what is asked for in it. Paths in the recipe are relative to the folder. */
export interface Project {
  root: string;
  /** What holds for this fit: the recipe file's keys, then the overrides. */
  recipe: Recipe;
  request: RunRequest;
}

/** `target` is a folder, a recipe, or one file. */
export function openProject(target: string, overrides: Recipe = {}): Project {
  const [path, recipe] = [resolve(target), recipePathOf(target)];
  const isOneFile = path !== recipe && path !== dirname(recipe);
  return projectAt(dirname(recipe), basename(recipe), {
    ...(isOneFile && { sources: [basename(path)] }),
    ...overrides,
  });
}

/** The recipe need not exist. */
export function recipePathOf(target: string): string {
  const path = resolve(target);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path} does not exist.`);
  if (stats.isDirectory()) return join(path, RECIPE_FILE);
  return isRecipe(path, stats.size) ? path : join(dirname(path), RECIPE_FILE);
}

/** A recipe may have any name, and so may a corpus in JSON. */
function isRecipe(path: string, size: number): boolean {
  if (basename(path) === RECIPE_FILE) return true;
  if (!/\.json$/i.test(path) || size > MAX_RECIPE_BYTES) return false;
  const { text } = readTextFile(path);
  const value: unknown = parse(text);
  if (!value || Array.isArray(value)) return false;
  const keys = Object.keys(value);
  return keys.filter((key) => key in recipeSchema.shape).length >= keys.length / 2;
}

/** A run's project as it is now. The run's overrides still hold, except where the recipe has been edited since. */
export function reopenProject({ root, request }: Run, overrides: Recipe = {}): Project {
  if (!existsSync(root)) {
    throw new InputError(
      `The run's corpus is not at ${root}. A run finds it by a relative path, so move the two together.`,
    );
  }
  if (request.recipeFile !== RECIPE_FILE && !existsSync(join(root, request.recipeFile))) {
    throw new InputError(`The run's recipe, ${join(root, request.recipeFile)}, has been moved or deleted.`);
  }
  const now: Record<string, unknown> = projectAt(root, request.recipeFile, {}).recipe;
  const stillHolds = (key: string) => !FOR_ONE_FIT.includes(key) && isDeepStrictEqual(now[key], request.recipe[key]);
  const standing = Object.entries(request.overrides).filter(([key]) => stillHolds(key));
  return projectAt(root, request.recipeFile, { ...recipeSchema.parse(Object.fromEntries(standing)), ...overrides });
}

export function projectAt(root: string, recipeFile: string, given: Recipe): Project {
  const path = join(root, recipeFile);
  const recipe = existsSync(path) ? readRecipe(path) : {};
  const overrides = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, isPathKey(key) ? toCorpusPath(root, value as string) : value]),
  );
  return { root, recipe: { ...recipe, ...overrides }, request: { recipeFile, recipe, overrides } };
}

function readRecipe(path: string): Recipe {
  const { text } = readTextFile(path);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const { line } = positionFinder(text)(errors[0].offset);
    throw new InputError(`${path}, line ${line}: this is not valid JSON (${printParseErrorCode(errors[0].error)}).`);
  }
  const recipe = recipeSchema.safeParse(value ?? {});
  if (recipe.success) return recipe.data;
  const [{ path: key, message }] = recipe.error.issues;
  throw new InputError(`${path}: ${key.length > 0 ? `"${key.join('.')}": ` : ''}${message}.`);
}

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { toCorpusPath } from '../corpus/layout/find-files';
import type { Selection } from '../corpus/layout/open-corpus';
import { positionFinder } from '../corpus/lines';
import { readTextFile } from '../corpus/text-file';
import { InputError } from '../errors';
import { holds } from '../paths';
import { spellingsIn } from '../store/respelling';
import type { Run, RunRequest } from '../store/run';
import { Workspace, allowNamed } from '../workspace';
import { RECIPE_FILE } from '../workspace-names';
import { isPathKey, nearestKey, pathsIn, recipeSchema, type Recipe } from './recipe';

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
  allowNamed(path);
  const isOneFile = path !== recipe && path !== dirname(recipe);
  return projectAt(dirname(recipe), basename(recipe), {
    ...(isOneFile && { sources: [basename(path)] }),
    ...overrides,
  });
}

/** The recipe need not exist. */
export function recipePathOf(target: string): string {
  const path = resolve(target);
  if (!existsSync(path)) throw new InputError(`${new Workspace(path).check(path)} does not exist.`);
  const stats = statSync(path);
  if (stats.isDirectory()) return join(path, RECIPE_FILE);
  return isRecipe(path, stats.size) ? path : join(dirname(path), RECIPE_FILE);
}

export function findRecipe(root: string, name: string) {
  const path = new Workspace(root).check(`./${name}`);
  return { path, read: () => readTextFile(path) };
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
  const path = new Workspace(root).check(`./${request.recipeFile}`);
  if (request.recipeFile !== RECIPE_FILE && !existsSync(path)) {
    throw new InputError(`The run's recipe, ${path}, has been moved or deleted.`);
  }
  const now: Record<string, unknown> = projectAt(root, request.recipeFile, {}).recipe;
  const stillHolds = (key: string) => !FOR_ONE_FIT.includes(key) && isDeepStrictEqual(now[key], request.recipe[key]);
  const standing = Object.entries(request.overrides).filter(([key]) => stillHolds(key));
  const flags = asRecipe(Object.fromEntries(standing), "The run's flags");
  return projectAt(root, request.recipeFile, { ...flags, ...overrides });
}

/** Every project is made here, so every file that one names is known to be in the workspace. */
export function projectAt(root: string, recipeFile: string, given: Recipe): Project {
  for (const named of [...(given.sources ?? []), ...pathsIn(given)]) allowNamed(resolve(root, named));
  const workspace = new Workspace(root);
  workspace.checkRunsFolder();
  const path = workspace.check(`./${recipeFile}`);
  const recipe = existsSync(path) ? readRecipe(path) : {};
  const overrides = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, isPathKey(key) ? toCorpusPath(root, value as string) : value]),
  );
  const inForce = { ...withLocalPaths(recipe, spellingsIn(root, workspace)), ...overrides };
  for (const named of pathsIn(inForce)) workspace.check(named);
  return { root, recipe: inForce, request: { recipeFile, recipe, overrides } };
}

export function selectionOf({ root, recipe, request }: Project): Selection {
  const notDocuments = [request.recipeFile, ...pathsIn(recipe)].map((path) => toCorpusPath(root, path));
  const sources = recipe.sources ?? ['.'];
  const excluded = (recipe.exclude ?? [])
    .filter((path) => !holdsAllSources({ root, recipe }, path))
    .map((path) => toCorpusPath(root, path));
  return { sources, notDocuments, excluded };
}

/** What the user points at is read, though it is left out of the folder around it. */
export function holdsAllSources({ root, recipe }: Omit<Project, 'request'>, path: string): boolean {
  return (recipe.sources ?? ['.']).every((source) => holds(resolve(root, path), resolve(root, source)));
}

/** A recipe may have been typed on another system, with its backslashes, letter case and accents. */
function withLocalPaths(recipe: Recipe, onDisk: (path: string) => string): Recipe {
  const local = (path: string) => onDisk(path.replaceAll('\\', '/').replace(/^\.\/(?=[^/])/, ''));
  return Object.fromEntries(
    Object.entries(recipe).map(([key, value]) => [
      key,
      key === 'sources' || key === 'exclude'
        ? recipe[key]?.map(local)
        : isPathKey(key)
          ? local(value as string)
          : value,
    ]),
  );
}

function readRecipe(path: string): Recipe {
  const { text } = readTextFile(path);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const { line } = positionFinder(text)(errors[0].offset);
    throw new InputError(`${path}, line ${line}: ${describeFault(text, errors[0])}.`);
  }
  return asRecipe(value ?? {}, path);
}

/** Chinese input methods and word processors type marks that look like JSON's own. */
function describeFault(text: string, { error, offset, length }: ParseError): string {
  const code = printParseErrorCode(error);
  const mark = /[“”＂，、：［］【】｛｝\u3000]/.exec(text.slice(offset, offset + length))?.[0];
  if (!mark || !['InvalidSymbol', 'UnexpectedEndOfString'].includes(code)) return `this is not valid JSON (${code})`;
  const plain = { '“': '"', '”': '"', '、': ',', '【': '[', '】': ']' }[mark] ?? mark.normalize('NFKC');
  return `JSON needs the plain '${plain}' in place of the full-width or curly '${mark}'`;
}

/** `origin` is where the value came from, for the message. */
export function asRecipe(value: unknown, origin: string): Recipe {
  const recipe = recipeSchema.safeParse(value);
  if (recipe.success) return recipe.data;
  const [issue] = recipe.error.issues;
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    throw new InputError(`${origin}: Unrecognized key: "${key}". The nearest is "${nearestKey(key)}".`);
  }
  throw new InputError(`${origin}: ${issue.path.length > 0 ? `"${issue.path.join('.')}": ` : ''}${issue.message}.`);
}

// Reading with someone there to ask. Their answers, and the columns that needed no asking, go into the recipe, so that
// the next fit and the command line read the corpus in the same way.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser';
import { toCorpusPath } from '../../corpus/layout/find-files';
import { roleOf } from '../../corpus/tables/column-names';
import { findColumns } from '../../corpus/tables/table-records';
import { readTextFile } from '../../corpus/text-file';
import { OpenQuestion, isInputError, type Answer, type Question } from '../../errors';
import type { PreparedCorpus } from '../../store/run';
import { editThroughLink } from '../../store/whole-file';
import { holdsAllSources, projectAt, type Project } from '../project';
import type { Recipe } from '../recipe';
import { asLists } from './columns';
import { prepare } from './prepare';

export type Ask = (question: Question) => Promise<Answer>;

/** The project that comes back has the recipe as it now is. With no one to ask, a question is an error. */
export async function prepareAsking(
  project: Project,
  ask: Ask | undefined,
  onProgress?: (fraction: number) => void,
): Promise<{ project: Project; corpus: PreparedCorpus }> {
  try {
    const corpus = await prepare(project, onProgress);
    return { project: ask ? recordEvident(project, corpus) : project, corpus };
  } catch (error) {
    if (!ask || !(error instanceof OpenQuestion)) throw error;
    const { file, ...question } = error.question;
    const answer = await ask(file && !holdsAllSources(project, file) ? error.question : question);
    const answered = recordAnswer(project, question.key, answer);
    // A flag of the run's outweighs the recipe, so the same question would come again.
    if (isDeepStrictEqual(answered.recipe, project.recipe)) throw error;
    return prepareAsking(answered, ask, onProgress);
  }
}

function recordAnswer(project: Project, key: Question['key'], answer: Answer): Project {
  if (Array.isArray(answer))
    return recordInRecipe(project, { [key]: withList(project.recipe[key as ColumnKey], answer) });
  return typeof answer === 'object' ? leaveOut(project, [answer.leaveOut]) : recordInRecipe(project, { [key]: answer });
}

export function leaveOut(project: Project, paths: string[]): Project {
  const added = paths.map((path) => toCorpusPath(project.root, path));
  return recordInRecipe(project, { exclude: [...new Set([...(project.recipe.exclude ?? []), ...added])] });
}

const STAND_IN = '\0';

type ColumnKey = 'textColumns' | 'dateColumns';

/** Longer lists go first, since a table takes the first that it has in full. */
function withList(value: Recipe[ColumnKey], list: string[]): string[] | string[][] {
  const lists = [...asLists(value), list].sort((a, b) => b.length - a.length);
  return lists.length === 1 ? lists[0] : lists;
}

function recordEvident(project: Project, { reading }: PreparedCorpus): Project {
  const changes: Recipe = {};
  // Files of one record each have fields that come and go, and a list for one would be wrong for the next.
  for (const use of reading.columns.filter(({ files, records }) => records > files)) {
    for (const [key, list] of [
      ['textColumns', use.text],
      ['dateColumns', use.date],
    ] as const) {
      const value = changes[key] ?? project.recipe[key];
      const isRecorded = asLists(value).some(
        (known) =>
          findColumns(
            list.map((name) => [name]),
            known,
          )?.length === list.length,
      );
      // "Title" alone would also be taken by a later export that has abstracts.
      const isSafe = list.some((name) => roleOf(name) !== 'title');
      if (!isRecorded && isSafe && !(key in project.request.overrides)) changes[key] = withList(value, list);
    }
  }
  try {
    return Object.keys(changes).length > 0 ? recordInRecipe(project, changes) : project;
  } catch (error) {
    // A read-only folder can still be inspected.
    if (isInputError(error)) return project;
    throw error;
  }
}

/** Keeps the user's comments and layout. */
export function recordInRecipe({ root, request }: Project, changes: Recipe): Project {
  const path = join(root, request.recipeFile);
  editThroughLink(path, () => withChanges(existsSync(path) ? readTextFile(path).text : '{}\n', changes));
  return projectAt(root, request.recipeFile, request.overrides);
}

function withChanges(before: string, changes: Recipe): string {
  return Object.entries(changes).reduce((text, [key, value]) => {
    // By way of a stand-in, since a list would be given a line for each item.
    const edits = modify(text, [key], STAND_IN, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
    return applyEdits(text, edits).replace(JSON.stringify(STAND_IN), () => inOneLine(value));
  }, before);
}

function inOneLine(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(inOneLine).join(', ')}]` : JSON.stringify(value);
}

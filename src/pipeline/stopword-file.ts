// Which file holds the user's stopwords.

import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { stopwordListsIn } from '../corpus/find-files';
import type { Layout, Problem } from '../corpus/types';
import { CLASSIC_STOPWORDS_FILE, STOPWORDS_FILE } from '../workspace-names';
import type { Project } from './project';

const stemOf = (path: string) => posix.basename(path.toLowerCase(), '.txt');

/** `path` need not exist yet. `problems` names the other lists, which the user may believe are in use. */
export function findStopwordFile(
  { root, recipe }: Project,
  layout: Layout,
): { path: string; exists: boolean; problems: Problem[] } {
  // A list may lie beside text that is in a subfolder.
  const folders = new Set(['.', posix.dirname(layout.files[0].path)]);
  const lists = [...folders].flatMap((folder) => stopwordListsIn(root, folder));
  const named = (name: string) => lists.find((list) => stemOf(list) === stemOf(name));
  const chosen = recipe.stopwords ?? named(CLASSIC_STOPWORDS_FILE) ?? named(STOPWORDS_FILE) ?? STOPWORDS_FILE;
  const path = resolve(root, chosen);
  const problems = lists
    .filter((list) => join(root, list) !== path)
    .map((file) => ({ file, line: 1, message: `Not used: the stopword file is ${chosen}.` }));
  return { path, exists: existsSync(path), problems };
}

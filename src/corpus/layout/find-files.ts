// Walks a corpus folder, leaving out what no one would take for a document.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, resolve, sep } from 'node:path';
import { InputError } from '../../errors';
import { pathWithin } from '../../paths';
import { Workspace } from '../../workspace';
import { EXPORT_MARK, RECIPE_FILE, RUNS_FOLDER, RUN_EXTENSION } from '../../workspace-names';
import type { WordListFiles } from '../types';
import { isExportedTable } from './exported-tables';

const DEPENDENCY_FOLDER = /^(node_modules|bower_components|site-packages|__pycache__|__MACOSX|renv|_site)$/;
const HIDDEN = /^\.|^~\$|^(thumbs\.db|desktop\.ini)$/i;
const README = /^(read[-_ ]?me|说明|自述)([-_ .][\w.-]*)?$/i;
/** In a subfolder, these could be documents. */
const ABOUT_A_PROJECT =
  /^(licen[cs]e|copying|changelog|contributing|citation|requirements)(\.\w+)?$|^(package(-lock)?|[jt]sconfig|datapackage)\.json$/i;
const EXPORT = new RegExp(`\\${EXPORT_MARK}\\.(csv|json|html|png|bin|log|sh)\\b`);
const STOPWORD_LIST = /(stop[-_]?words[^/]*|stop words(\.txt)?|停用词[^/]*)$/i;
const DICTIONARY =
  /^((user|custom|my|jieba)[-_ ]?dict(ionary)?|(用户|自定义|专业|领域|分词)+(词典|词库|词表)|词典)([-_ \d()（）]|copy|副本)*(\.txt)?$/i;

export interface Found extends WordListFiles {
  /** Why each other file or folder was left out. The product's own files need no mention. */
  ignored: Map<string, string>;
}

export function toCorpusPath(root: string, path: string): string {
  return pathWithin(root, resolve(root, path));
}

/** The files that the sources name or hold. What git ignores is read, since researchers often ignore their data. */
export function findFiles(root: string, sources: string[]): Found {
  const workspace = new Workspace(root);
  const ignored = new Map<string, string>();
  /** Links can lead to one file or folder by many paths. It is taken once, by the first. */
  const taken = new Set<string>();
  const paths: string[] = [];
  const links: string[] = [];
  const listsMet: string[] = [];

  const visit = (path: string, realPath: string, isFolder: boolean) => {
    if (taken.has(realPath)) return;
    taken.add(realPath);
    if (!isFolder) return void paths.push(path);
    for (const entry of readdirSync(realPath, { withFileTypes: true })) {
      const [child, realChild] = [path ? `${path}/${entry.name}` : entry.name, realPath + sep + entry.name];
      if (isWordList(entry.name) && entry.isFile()) listsMet.push(child);
      if (isWordList(entry.name) || isOwn(entry.name)) continue;
      const reason =
        reasonToIgnore(child, entry.isDirectory() ? realChild : undefined) ??
        (entry.isFile() && isExportedTable(realChild) && 'it is a table that was exported from a run');
      if (reason) ignored.set(child, reason);
      else if (entry.isSymbolicLink()) links.push(child);
      else if (entry.isFile() || entry.isDirectory()) visit(child, realChild, entry.isDirectory());
    }
  };
  const follow = (path: string) => {
    const realPath = realpathSync.native(workspace.check(path));
    visit(path, realPath, statSync(realPath).isDirectory());
  };

  for (const source of sources) {
    const [whole, path] = [workspace.check(source), toCorpusPath(root, source)];
    if (!existsSync(whole)) throw new InputError(`${whole} does not exist.`);
    if (isAbsolute(path)) throw new InputError(`${whole} is on another drive than ${root}. A corpus must be on one.`);
    follow(path);
  }
  while (links.length > 0) {
    for (const link of links.splice(0).sort()) {
      if (existsSync(resolve(root, link))) follow(link);
      else ignored.set(link, 'it is a link that leads to nothing, or round in a circle');
    }
  }
  paths.sort();
  // A list may lie beside text that is in a subfolder.
  const lists = [...new Set(['.', posix.dirname(paths[0] ?? '.')])].flatMap((folder) => filesIn(root, folder, true));
  for (const list of listsMet.filter((path) => !lists.includes(path)))
    ignored.set(list, 'a word list in a subfolder is used only if the recipe names it');
  const stopwordLists = lists.filter((path) => STOPWORD_LIST.test(path));
  return { paths, ignored, stopwordLists, dictionaries: lists.filter((path) => !stopwordLists.includes(path)) };
}

function reasonToIgnore(path: string, folder?: string): string | undefined {
  const name = posix.basename(path);
  if (HIDDEN.test(name)) return 'it is hidden';
  if (DEPENDENCY_FOLDER.test(name) || (folder && existsSync(join(folder, 'pyvenv.cfg'))))
    return "it holds a program's files";
  return !folder && (README.test(name) || ABOUT_A_PROJECT.test(path)) ? 'it is about the corpus' : undefined;
}

function isOwn(spelling: string): boolean {
  const name = spelling.toLowerCase();
  return name === RECIPE_FILE || name === RUNS_FOLDER || name.endsWith(RUN_EXTENSION) || EXPORT.test(name);
}

function isWordList(name: string): boolean {
  return STOPWORD_LIST.test(name) || DICTIONARY.test(name);
}

/**
 * The files directly in a folder that could be part of a corpus, or else the user's lists there. A list that is a link
 * out of the workspace is refused when it is used, so that it is not passed over in silence.
 */
export function filesIn(root: string, folder: string, lists = false): string[] {
  const workspace = new Workspace(root);
  // The user may have named one file of a folder that is not in the workspace.
  if (!workspace.has(folder)) return [];
  const isLinkToFile = (path: string) =>
    (lists || workspace.has(path)) && existsSync(resolve(root, path)) && statSync(resolve(root, path)).isFile();
  return readdirSync(resolve(root, folder), { withFileTypes: true })
    .filter(({ name }) => isWordList(name) === lists && !isOwn(name))
    .filter((entry) => entry.isFile() || (entry.isSymbolicLink() && isLinkToFile(posix.join(folder, entry.name))))
    .map(({ name }) => posix.join(folder, name))
    .filter((path) => !reasonToIgnore(path))
    .sort();
}

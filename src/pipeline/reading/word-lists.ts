// The user's two lists: stopwords, and the dictionary of words and phrases to keep whole.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { findFiles } from '../../corpus/layout/find-files';
import { readTextFile, statusOf } from '../../corpus/text-file';
import type { Problem, WordListFiles } from '../../corpus/types';
import { InputError } from '../../errors';
import { entriesIn } from '../../text/words';
import { Workspace } from '../../workspace';
import { CLASSIC_STOPWORDS_FILE, STOPWORDS_FILE } from '../../workspace-names';
import { selectionOf, type Project } from '../project';

/** Before a word that is to stay, though a built-in list has it. */
export const KEEP_MARK = '!';
/** For use in a character class. */
export const SEPARATORS = '\\s,;，、；';
const KEPT = new RegExp(`(?<![^${SEPARATORS}])[${KEEP_MARK}！][^${SEPARATORS}]+`, 'g');
const COMMENT = /#.*/g;
const stemOf = (path: string) => posix.basename(path.toLowerCase(), '.txt');
/** jieba's own dictionaries give a frequency and a part of speech after each word. */
const JIEBA_FIELDS = /(?<=\p{sc=Han}\S*)(?:[ \t]+\d+)?(?:[ \t]+[a-z]{1,3})?[ \t]*$|[ \t]+\d+[ \t]+[a-z]{1,3}[ \t]*$/gmu;

/** `path` need not exist yet. `problems` names the other lists, which the user may believe are in use. */
export function findStopwordFile(
  project: Project,
  { stopwordLists: lists }: WordListFiles = findFiles(project.root, selectionOf(project).sources),
): { path: string; problems: Problem[] } {
  const { root, recipe } = project;
  const named = (name: string) => lists.find((list) => stemOf(list) === stemOf(name));
  const chosen = recipe.stopwords ?? named(CLASSIC_STOPWORDS_FILE) ?? named(STOPWORDS_FILE) ?? STOPWORDS_FILE;
  const path = new Workspace(root).check(chosen);
  const problems = lists
    .filter((list) => join(root, list) !== path)
    .map((file) => ({ file, line: 1, message: `Not used: the stopword file is ${chosen}.` }));
  return { path, problems };
}

export function parseStopwords(list: string): { stopwords: string[]; keptWords: string[] } {
  const text = list.replace(COMMENT, '');
  const entries = (part: string) => entriesIn(part, /^[-_]?$/);
  return { stopwords: entries(text.replace(KEPT, ' ')), keptWords: entries(text.match(KEPT)?.join(' ') ?? '') };
}

export function readWordLists(project: Project, files: WordListFiles) {
  const { root, recipe } = project;
  const read = (path: string, kind: string, isNamed: boolean) => {
    if (isNamed && !existsSync(path)) throw new InputError(`The ${kind} ${path} does not exist.`);
    return existsSync(path) && statusOf(path).size > 0 ? readTextFile(path).text : '';
  };
  const { path, problems } = findStopwordFile(project, files);
  const own = parseStopwords(read(path, 'stopword file', recipe.stopwords !== undefined));

  const dictionary = recipe.dictionary ?? files.dictionaries[0];
  const entries = dictionary
    ? read(new Workspace(root).check(dictionary), 'dictionary', true).replace(COMMENT, '').replace(JIEBA_FIELDS, '')
    : '';
  const phrases = entriesIn([entries, ...(recipe.phrases ?? [])].join('\n'), /^(?:[-_]| *)$/);
  return { ...own, phrases, problems };
}

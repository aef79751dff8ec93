// The user's two lists: stopwords, and the dictionary of words and phrases to keep whole.

import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { formatOf, knownFormat } from '../../corpus/formats/formats';
import { findFiles } from '../../corpus/layout/find-files';
import { readTextFile, statusOf, type DecodedFile } from '../../corpus/text-file';
import type { Problem, WordListFiles } from '../../corpus/types';
import { InputError } from '../../errors';
import { entriesIn } from '../../text/words';
import { Workspace } from '../../workspace';
import { CLASSIC_STOPWORDS_FILE, DICTIONARY_FILE, STOPWORDS_FILE } from '../../workspace-names';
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

const OPENING_BYTES = 1e6;

export type WordListKind = 'stopwords' | 'dictionary';
const NOUNS = { stopwords: 'stopword file', dictionary: 'dictionary' };

export interface WordList {
  /** It need not exist yet. */
  path: string;
  read: () => DecodedFile;
  /** Names the other lists of its kind, which the user may believe are in use. */
  problems: Problem[];
}

export function findWordList(
  project: Project,
  kind: WordListKind,
  files: WordListFiles = findFiles(project.root, selectionOf(project).sources),
): WordList {
  const { root, recipe } = project;
  const lists = kind === 'stopwords' ? files.stopwordLists : files.dictionaries;
  const named = (name: string) => lists.find((list) => stemOf(list) === stemOf(name));
  const usual =
    kind === 'stopwords'
      ? (named(CLASSIC_STOPWORDS_FILE) ?? named(STOPWORDS_FILE) ?? STOPWORDS_FILE)
      : (named(DICTIONARY_FILE) ?? lists.at(0) ?? DICTIONARY_FILE);
  const chosen = recipe[kind] ?? usual;
  const path = new Workspace(root).check(chosen);
  const problems = lists
    .filter((list) => join(root, list) !== path)
    .map((file) => ({ file, line: 1, message: `Not used: the ${NOUNS[kind]} is ${chosen}.` }));
  return { path, read: () => readList(path, project, files.paths), problems };
}

/** A few words are too little to detect an encoding by, so a list that is not in Unicode goes by its corpus. */
function readList(path: string, { root, recipe }: Project, corpus: string[]): DecodedFile {
  const isUnicode = (encoding: string) => /^utf/i.test(encoding);
  const list = readTextFile(path);
  if (isUnicode(list.encoding)) return list;
  const encoding = recipe.encoding ?? encodingOfLargest(root, corpus);
  return encoding && !isUnicode(encoding) ? readTextFile(path, encoding) : list;
}

function encodingOfLargest(root: string, paths: string[]): string | undefined {
  const largest = paths
    .filter((path) => (knownFormat(path) || !posix.extname(path)) && !formatOf(path).extract)
    .map((path) => ({ path, size: statSync(join(root, path)).size }))
    .sort((a, b) => b.size - a.size)
    .at(0);
  return largest && readTextFile(join(root, largest.path), undefined, OPENING_BYTES).encoding;
}

export function parseStopwords(list: string): { stopwords: string[]; keptWords: string[] } {
  const text = list.replace(COMMENT, '');
  const entries = (part: string) => entriesIn(part, /^[-_]?$/);
  return { stopwords: entries(text.replace(KEPT, ' ')), keptWords: entries(text.match(KEPT)?.join(' ') ?? '') };
}

export function readWordLists(project: Project, files: WordListFiles) {
  const { recipe } = project;
  const [stopwords, dictionary] = (['stopwords', 'dictionary'] as const).map((kind) => {
    const { path, read, problems } = findWordList(project, kind, files);
    if (recipe[kind] && !existsSync(path)) throw new InputError(`The ${NOUNS[kind]} ${path} does not exist.`);
    return { text: existsSync(path) && statusOf(path).size > 0 ? read().text : '', problems };
  });
  const entries = dictionary.text.replace(COMMENT, '').replace(JIEBA_FIELDS, '');
  const phrases = entriesIn([entries, ...(recipe.phrases ?? [])].join('\n'), /^(?:[-_]| *)$/);
  return { ...parseStopwords(stopwords.text), phrases, problems: [...stopwords.problems, ...dictionary.problems] };
}

import { realpathSync, statSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../errors';

const DEPENDENCY_FOLDERS = ['**/node_modules/**', '**/__MACOSX/**', '**/__pycache__/**', '**/site-packages/**'];
/** Files about the corpus, and the product's own. */
const NOT_DOCUMENTS =
  /^(licen[cs]e|copying|changelog|requirements)(\.\w+)?$|(^|\/)(read[-_ ]?me(\.\w+)?|topics\.json)$|\.topicmodel$/i;

export function toCorpusPath(root: string, path: string): string {
  return relative(root, resolve(root, path)).split(sep).join('/');
}

/** The files that the sources name or hold, without hidden ones, in an order that is the same everywhere. */
export function findFiles(root: string, sources: string[]): string[] {
  const paths = sources.flatMap((source) => {
    const stats = statSync(resolve(root, source), { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${resolve(root, source)} does not exist.`);
    return stats.isDirectory() ? list(root, source, '**').filter(mayBeCorpus) : [toCorpusPath(root, source)];
  });
  // Links can lead to one file by many paths. It is read once, by the shortest.
  const longestFirst = paths.sort().sort((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((path) => [realpathSync.native(resolve(root, path)), path])).values()].sort();
}

/** The files directly in a folder of the corpus. */
export function filesIn(root: string, folder: string): string[] {
  return list(root, folder, '*').filter(mayBeCorpus).sort();
}

export function stopwordListsIn(root: string, folder: string): string[] {
  return list(root, folder, '*').filter(isStopwordList).sort();
}

function isStopwordList(path: string): boolean {
  return /(stop[-_]?words[^/]*|stop words(\.txt)?)$/i.test(path);
}

function mayBeCorpus(path: string): boolean {
  return !NOT_DOCUMENTS.test(path) && !isStopwordList(path);
}

function list(root: string, folder: string, pattern: string): string[] {
  const prefix = toCorpusPath(root, folder);
  return globSync(pattern, { cwd: resolve(root, folder), ignore: DEPENDENCY_FOLDERS }).map((path) =>
    posix.join(prefix, path),
  );
}

import { posix } from 'node:path';
import { InputError } from '../errors';
import type { DateOrder } from './dates/spellings';
import { fileLayout } from './file-layout';
import { findFiles, toCorpusPath } from './find-files';
import { lineLayout } from './line-layout';
import type { Layout, Problem } from './types';

const TEXT_FILE = /\.(txt|md|markdown)$/i;

export interface CorpusOptions {
  /** Files and folders, relative to the root. */
  sources: string[];
  notDocuments: string[];
  dateOrder: DateOrder | undefined;
}

/** Recognises the corpus's layout, and lists the files to read and those that are passed over. */
export function openCorpus(root: string, { sources, notDocuments, dateOrder }: CorpusOptions): Layout {
  const paths = findFiles(root, sources).filter((path) => !notDocuments.includes(path));
  const named = sources.map((source) => toCorpusPath(root, source)).filter((source) => paths.includes(source));
  const lines = lineLayout(root, paths, named, dateOrder);
  const others = paths.filter((path) => !lines.stampPaths.has(path));
  const isText = (path: string) => TEXT_FILE.test(path) || (others.length === 1 && !posix.extname(path));
  const files = lines.files.length > 0 ? lines.files : fileLayout(root, others.filter(isText), dateOrder);

  if (files.length === 0) {
    const found =
      paths.length > 0 ? ` It has ${paths.slice(0, 3).join(', ')}${paths.length > 3 ? ' and more' : ''}.` : '';
    throw new InputError(
      `${root} has no text to read. Expected .txt or .md files, or a file with one document per line beside a ` +
        `timestamp file.${found}`,
    );
  }

  const used = new Set([...files.map(({ path }) => path), ...lines.files.map(({ stampPath }) => stampPath)]);
  const reasonToSkip = (path: string) => {
    if (used.has(path)) return undefined;
    if (lines.stampPaths.has(path)) return 'it holds timestamps for no text file beside it';
    return TEXT_FILE.test(path) ? 'no timestamp file dates it' : 'only .txt and .md files are read';
  };
  return { files, problems: skippedFiles(paths, reasonToSkip) };
}

/** One problem for each reason and kind of file, since a folder can hold thousands of scans. */
function skippedFiles(paths: string[], reasonToSkip: (path: string) => string | undefined): Problem[] {
  const groups = new Map<string, { file: string; reason: string; more: number }>();
  for (const file of paths) {
    const reason = reasonToSkip(file);
    if (!reason) continue;
    const key = reason + posix.extname(file).toLowerCase();
    const group = groups.get(key);
    if (group) group.more++;
    else groups.set(key, { file, reason, more: 0 });
  }
  return Array.from(groups.values(), ({ file, reason, more }) => ({
    file,
    line: 1,
    message: `Skipped${more > 0 ? `, with ${more} more like it` : ''}: ${reason}.`,
  }));
}

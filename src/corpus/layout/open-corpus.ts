// Works out what each file of a folder is for.

import { join, posix } from 'node:path';
import { InputError } from '../../errors';
import { formatOf, knownFormat } from '../formats/formats';
import { statusOf } from '../text-file';
import type { CorpusFile, Layout, Problem, ReadingOptions } from '../types';
import { findCatalogues } from './catalogue';
import { findFiles, toCorpusPath } from './find-files';
import { lineLayout, type LineLayout } from './line-layout';

const OLD_FORMATS: Record<string, string> = {
  '.xls': 'save it as .xlsx or .csv',
  '.ods': 'save it as .xlsx or .csv',
  '.doc': 'save it as .docx',
  '.odt': 'save it as .docx',
  '.rtf': 'save it as .docx',
  '.zip': 'unpack it first',
  '.gz': 'unpack it first',
};

/** All are relative to the root. */
export interface Selection {
  /** The files and folders to read. */
  sources: string[];
  /** Files that the recipe uses for something else. */
  notDocuments: string[];
  /** Files and folders that it leaves out. */
  excluded: string[];
}

/** For paths in the corpus's own form, which need no resolving. */
export const liesIn = (path: string, fileOrFolder: string) =>
  path === fileOrFolder || path.startsWith(`${fileOrFolder}/`);

export async function openCorpus(
  root: string,
  { sources, notDocuments, excluded, ...options }: ReadingOptions & Selection,
): Promise<Layout> {
  const { paths: found, ignored, ...lists } = findFiles(root, sources);
  for (const path of notDocuments) ignored.delete(path);
  const all = found.filter((path) => {
    const exclusion = excluded.find((each) => liesIn(path, each));
    if (exclusion) ignored.set(exclusion, 'the recipe leaves it out, under "exclude"');
    return !exclusion && !notDocuments.includes(path);
  });
  const named = sources.map((source) => toCorpusPath(root, source)).filter((source) => all.includes(source));
  const catalogues = await findCatalogues(root, all, options);
  const paths = all.filter((path) => !catalogues.tables.has(path));

  for (const path of catalogues.tables.keys()) ignored.set(path, 'it lists the files, and gives them dates and facets');

  const lines = lineLayout(root, paths, named, options.encoding);
  const stampsOf = new Map(lines.files.map(({ path, stampPath }) => [path, stampPath]));
  const reasonToSkip = stampsOf.size > 0 ? lineSkipper(lines) : skipper(paths, named, lines.stampPaths);
  const skipped = new Map<string, string>();
  for (const path of paths) {
    const reason = reasonToSkip(path);
    if (reason) skipped.set(path, reason);
  }

  const toRead = stampsOf.size > 0 ? [...stampsOf.keys()] : paths.filter((path) => !skipped.has(path));
  const files = toRead.map((path): CorpusFile => {
    const stampPath = stampsOf.get(path);
    const stamps = stampPath && { stamps: { path: stampPath, version: statusOf(join(root, stampPath)).version } };
    return { path, ...statusOf(join(root, path)), alone: toRead.length === 1, ...stamps };
  });
  const problems = [...catalogues.problems, ...grouped(skipped)];
  if (files.length === 0)
    throw nothingToRead(root, excluded.length > 0 ? [...problems, ...grouped(ignored)] : problems);
  return {
    files,
    paths: found,
    datingPaths: [...stampsOf.values(), ...catalogues.tables.keys()],
    catalogue: catalogues.entries,
    catalogueTables: [...catalogues.tables.values()],
    problems,
    ignored: grouped(ignored),
    ...lists,
  };
}

export function nothingToRead(root: string, [first]: Problem[]): InputError {
  const cause = first
    ? `${first.file}${first.line > 1 ? `, line ${first.line}` : ''}: ${first.message}`
    : 'Expected text, Markdown, HTML, Word or PDF files, a table, JSON, or a bibliographic export.';
  return new InputError(`${root} has no text to read. ${cause}`);
}

const STAMPS_ALONE = 'it holds timestamps for no text file beside it';

function lineSkipper({ files, stampPaths }: LineLayout): (path: string) => string | undefined {
  const used = new Set(files.flatMap(({ path, stampPath }) => [path, stampPath]));
  return (path) => (used.has(path) ? undefined : stampPaths.has(path) ? STAMPS_ALONE : 'no timestamp file dates it');
}

function skipper(paths: string[], named: string[], stampPaths: Set<string>): (path: string) => string | undefined {
  const known = paths.filter(knownFormat);
  const kindOf = (path: string) => `${path.slice(0, path.lastIndexOf('.'))} ${formatOf(path).holds}`;
  let textFiles: Set<string> | undefined;
  const hasTextTwin = (path: string) =>
    (textFiles ??= new Set(known.filter((each) => !formatOf(each).extract).map(kindOf))).has(kindOf(path));
  // Beside other documents, a file with no ending is more often a script or a Makefile.
  const readsBare = paths.filter((path) => !posix.extname(path)).length > known.length;
  return (path) => {
    const ending = posix.extname(path).toLowerCase();
    if (stampPaths.has(path) && formatOf(path).holds === 'document') return STAMPS_ALONE;
    if (named.includes(path) && !OLD_FORMATS[ending]) return undefined;
    if (formatOf(path).extract && hasTextTwin(path)) return 'a text file has the same name, and is read instead';
    if (knownFormat(path) || (!ending && readsBare)) return undefined;
    const kind = ending ? `${ending} files` : 'files with no ending';
    return `${kind} are not read${OLD_FORMATS[ending] ? `, so ${OLD_FORMATS[ending]}` : ''}`;
  };
}

/** One entry for each reason, since a folder can hold thousands of scans. */
function grouped(reasons: Map<string, string>): Problem[] {
  const groups = new Map<string, { file: string; more: number }>();
  for (const [file, reason] of [...reasons].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const group = groups.get(reason);
    if (group) group.more++;
    else groups.set(reason, { file, more: 0 });
  }
  return Array.from(groups, ([reason, { file, more }]) => ({
    file,
    line: 1,
    message: `Skipped${more > 0 ? `, with ${more} more like it` : ''}: ${reason}.`,
  }));
}

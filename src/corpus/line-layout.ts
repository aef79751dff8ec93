// The layout with one record per line, dated by a timestamp file in the same folder.

import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../errors';
import { align, dateLines } from './dated-lines';
import { datesOfPaths } from './dates/path-dates';
import type { DateOrder } from './dates/spellings';
import { filesIn } from './find-files';
import { readTextFile } from './text-file';
import { hasTimeName, isTimestampFile, parseTimestampFile, type TimestampFile } from './timestamp-file';
import type { CorpusFile } from './types';

/** Among more files than this, only a file named like a timestamp file is checked for being one. */
const MAX_FILES_TO_SNIFF = 20;
const MAY_HOLD_LINES = /(^|\/)[^./]+$|\.(txt|md)$/i;
const MAY_HOLD_STAMPS = /(^|\/)[^./]+$|\.(txt|csv|tsv|dat)$/i;

export interface LineLayout {
  files: CorpusFile[];
  /** Every timestamp file, whether or not it dates anything. */
  stampPaths: Set<string>;
}

export function lineLayout(root: string, paths: string[], order?: DateOrder): LineLayout {
  const textOf = (path: string) => readTextFile(join(root, path)).text;
  const layout: LineLayout = { files: [], stampPaths: new Set() };

  for (const [folder, members] of groupByFolder(paths)) {
    // A file that is named alone as the source is still dated by the timestamp file beside it.
    const neighbours = paths.length === 1 ? filesIn(root, folder) : members;
    const stampPaths = neighbours
      .filter(
        (path) =>
          MAY_HOLD_STAMPS.test(path) &&
          (hasTimeName(path) || Math.max(neighbours.length, paths.length) <= MAX_FILES_TO_SNIFF),
      )
      .filter((path) => isTimestampFile(path, textOf(path)));
    if (stampPaths.length === 0) continue;
    for (const path of stampPaths) layout.stampPaths.add(path);

    const candidates = members.filter(
      (path) => MAY_HOLD_LINES.test(path) && !layout.stampPaths.has(path) && /\p{L}/u.test(textOf(path)),
    );
    const named = stampPaths.filter(hasTimeName);
    const datedBy = new Map<string, string>();
    for (const stampPath of named.length > 0 ? named : stampPaths) {
      if (candidates.length === 0 || holdsDatedFiles(candidates, stampPath, order)) continue;
      const stamps = parseTimestampFile(stampPath, textOf(stampPath));
      const path = choosePartner(root, stamps, candidates);
      if (datedBy.has(path)) {
        throw new InputError(`Both ${datedBy.get(path)} and ${stampPath} could date ${path}. Move one of them away.`);
      }
      datedBy.set(path, stampPath);
      layout.files.push({ path, read: () => dateLines(stamps, path, textOf(path), order) });
    }
  }
  return layout;
}

function groupByFolder(paths: string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    const folder = posix.dirname(path);
    if (!folders.get(folder)?.push(path)) folders.set(folder, [path]);
  }
  return folders;
}

/** A list of dates among files that carry their own is only an index of them. */
function holdsDatedFiles(candidates: string[], stampPath: string, order?: DateOrder): boolean {
  const datedNames = (paths: string[]) =>
    datesOfPaths(
      paths.map((path) => posix.basename(path)),
      order,
    ).filter(Boolean);
  return datedNames(candidates).length > 1 && datedNames([stampPath]).length === 0;
}

/** The text file that a timestamp file belongs to. Where none fits it is the likeliest, whose reading says why not. */
function choosePartner(root: string, stamps: TimestampFile, candidates: string[]): string {
  const digitsOf = (path: string) => posix.basename(path).replace(/\D/g, '');
  const narrowings = [
    (path: string) => /^alltitles\b/i.test(posix.basename(path)),
    (path: string) => digitsOf(path) === digitsOf(stamps.path),
  ];
  for (const keep of narrowings) if (candidates.some(keep)) candidates = candidates.filter(keep);
  if (candidates.length === 1) return candidates[0];

  const fitting = candidates.filter((path) => align(stamps, readTextFile(join(root, path)).text));
  if (fitting.length > 1) {
    throw new InputError(`${stamps.path} could date ${fitting.join(' or ')}. Name one under "sources" in topics.json.`);
  }
  const sizeOf = (path: string) => statSync(join(root, path)).size;
  return fitting[0] ?? candidates.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
}

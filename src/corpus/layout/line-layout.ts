// The layout with one record per line, dated by a timestamp file in the same folder.

import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../../errors';
import { align } from './dated-lines';
import { datesOfPaths } from '../dates/path-dates';
import { filesIn } from './find-files';
import { parseTagged } from '../formats/tagged';
import { readTextFile } from '../text-file';
import { hasTimeName, isTimestampFile, parseTimestampFile } from './timestamp-file';

/** Among more files than this, only a file named like a timestamp file is checked for being one. */
const MAX_FILES_TO_SNIFF = 20;
const OPENING_BYTES = 20_000;
const MAY_HOLD_LINES = /(^|\/)[^./]+$|\.(txt|md)$/i;
const MAY_HOLD_STAMPS = /(^|\/)[^./]+$|\.(txt|csv|tsv|dat)$/i;

const folderOf = (path: string) => posix.dirname(path);

type TextReader = (path: string) => string;

export interface LineLayout {
  /** None if the corpus does not have this layout. */
  files: { path: string; stampPath: string }[];
  /** Every timestamp file, whether or not it dates anything. */
  stampPaths: Set<string>;
}

/** `named` are those of the paths that the user gave one by one. */
export function lineLayout(root: string, paths: string[], named: string[], encoding?: string): LineLayout {
  if (!paths.some((path) => MAY_HOLD_LINES.test(path))) return { files: [], stampPaths: new Set() };
  const textOf = (path: string) => readTextFile(join(root, path), encoding).text;
  const openingOf = (path: string) => readTextFile(join(root, path), encoding, OPENING_BYTES).text;
  // A named file is dated by the timestamp file beside it, which need not be named too.
  const inReach = [
    ...new Set([...paths, ...[...new Set(named.map(folderOf))].flatMap((folder) => filesIn(root, folder))]),
  ];
  const stampPaths = new Set(
    inReach
      .filter((path) => MAY_HOLD_STAMPS.test(path) && (hasTimeName(path) || inReach.length <= MAX_FILES_TO_SNIFF))
      .filter((path) => isTimestampFile(path, openingOf(path))),
  );
  const texts = paths.filter((path) => MAY_HOLD_LINES.test(path) && !stampPaths.has(path));
  if (stampPaths.size === 0 || areDatedByPath(texts, stampPaths.size)) return { files: [], stampPaths };

  // An export has its own dates.
  const isProse = (path: string) => /\p{L}/u.test(openingOf(path)) && !parseTagged(openingOf(path));
  const files: LineLayout['files'] = [];
  for (const folder of new Set([...stampPaths].map(folderOf))) {
    const inFolder = (path: string) => folderOf(path) === folder;
    const stamps = preferring([...stampPaths].filter(inFolder), (path) => Number(hasTimeName(path)));
    const candidates = texts.filter((path) => inFolder(path) && isProse(path));
    for (const [path, stampPath] of pairUp(root, stamps, candidates, named, textOf)) {
      files.push({ path, stampPath });
    }
  }
  return { files, stampPaths };
}

/** Where more files carry their own dates than the timestamp files could account for, those are only an index. */
function areDatedByPath(texts: string[], stampFileCount: number): boolean {
  const dated = datesOfPaths(texts, 'day-first').filter(({ date }) => date).length;
  return dated > stampFileCount && dated >= texts.length / 2;
}

/** Each text file of one folder that has a timestamp file, with that file. */
function pairUp(
  root: string,
  stampPaths: string[],
  candidates: string[],
  named: string[],
  textOf: TextReader,
): Map<string, string> {
  const pairs = new Map<string, string>();
  const closestStamps = candidates.map((path) => preferring(stampPaths, (stampPath) => likeness(path, stampPath)));
  for (const stampPath of stampPaths) {
    const closest = candidates.filter((_, index) => closestStamps[index].includes(stampPath));
    const alike = preferring(closest, (path) => likeness(path, stampPath));
    for (const path of alike.length > 1 ? narrowByLength(root, stampPath, alike, named, textOf) : alike) {
      if (pairs.has(path)) {
        throw new InputError(`Both ${pairs.get(path)} and ${stampPath} could date ${path}. Move one of them away.`);
      }
      pairs.set(path, stampPath);
    }
  }
  return pairs;
}

/** Where no file has the right number of lines, it is the largest, whose reading then gives the numbers. */
function narrowByLength(
  root: string,
  stampPath: string,
  candidates: string[],
  named: string[],
  textOf: TextReader,
): string[] {
  if (candidates.every((path) => named.includes(path))) return candidates;
  const stamps = parseTimestampFile(stampPath, textOf(stampPath));
  const fitting = candidates.filter((path) => align(stamps, textOf(path)));
  if (fitting.length > 1) {
    throw new InputError(`${stampPath} could date ${fitting.join(' or ')}. Name yours under "sources" in topics.json.`);
  }
  return fitting.length > 0 ? fitting : preferring(candidates, (path) => statSync(join(root, path)).size).slice(0, 1);
}

/** How many words two names share, as titles_2020 and times_2020 do, or alltitles and alltimes. */
function likeness(a: string, b: string): number {
  const wordsOf = (path: string): string[] =>
    posix
      .parse(path)
      .name.toLowerCase()
      .match(/^all|\p{L}+|\d+/gu) ?? [];
  return wordsOf(a).filter((word) => wordsOf(b).includes(word)).length;
}

/** The paths with the highest score. */
function preferring(paths: string[], score: (path: string) => number): string[] {
  const best = paths.reduce((highest, path) => Math.max(highest, score(path)), 0);
  return paths.filter((path) => score(path) === best);
}

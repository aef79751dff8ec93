// What takes up room in a corpus's .topics folder, and which of it the user could do without.

import { lstatSync, readdirSync, rmSync, type Stats } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { unlessMissing, unlessRefused } from '../errors';
import { holds } from '../paths';
import { CACHE_FOLDER, EXPORT_MARK, RUNS_FOLDER, RUN_EXTENSION, SWEEPS_FOLDER } from '../workspace-names';
import { isCacheFile } from './cache';
import { readCuration } from './curation';
import { readTies } from './run-file';
import { isNamedByUser, runsIn } from './runs-folder';
import { isDraft } from './whole-file';

const SWEEP_KEY = /^[\da-f]{12}$/;
const FILE_OF_SWEEP = new RegExp(
  `^([a-z]+-k\\d+-s\\d+(\\${RUN_EXTENSION}|\\${EXPORT_MARK}\\.log)|(corpus|plan|task)\\${EXPORT_MARK}\\.(bin|json|sh))$`,
);

/** A run, a sweep's whole folder, or one file of the cache. */
export interface Holding {
  kind: 'run' | 'sweep' | 'cache';
  path: string;
  bytes: number;
  /** In milliseconds since 1970. */
  modified: number;
}

/** "earlier" is for what a run that is kept was refitted from. */
export type Reason = 'named' | 'labelled' | 'unreadable' | 'latest' | 'earlier';

/** Each kind with its latest first. No link is followed, so all of it really lies in the folder. */
export function holdingsOf(root: string): Holding[] {
  const [sweeps, cache] = [SWEEPS_FOLDER, CACHE_FOLDER].map((name) => entriesOf(join(root, RUNS_FOLDER, name)));
  const holding = (kind: Holding['kind'], path: string, files: Stats[]): Holding => ({
    kind,
    path,
    bytes: files.reduce((sum, { size }) => sum + size, 0),
    modified: files.reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0),
  });
  const latestFirst = (holdings: Holding[]) => holdings.sort((a, b) => b.modified - a.modified);
  const isFolder = (path: string) => statsOf(path)[0]?.isDirectory();
  return [
    ...runsIn(root).map(({ path }) => holding('run', path, statsOf(path))),
    ...latestFirst(
      sweeps.filter(isFolder).map((path) => holding('sweep', path, [path, ...entriesOf(path)].flatMap(statsOf))),
    ),
    ...latestFirst(
      cache
        .filter((path) => isCacheFile(basename(path)) && !isFolder(path))
        .map((path) => holding('cache', path, statsOf(path))),
    ),
  ];
}

/** Why each holding is to stay, for those that are. `isLatest` is the caller's choice of those that are too new to go. */
export function reasonsToKeep(
  root: string,
  holdings: Holding[],
  isLatest: (holding: Holding) => boolean,
): Map<Holding, Reason> {
  const reasons = new Map<Holding, Reason>();
  const earlierRuns: string[] = [];
  for (const holding of holdings) {
    const ties = runsOf(holding).map(readTies);
    const reason =
      (isNamed(holding) && 'named') ||
      (ties.includes(undefined) && 'unreadable') ||
      (ties.some((fit) => fit && isLabelled(root, fit.lineage)) && 'labelled') ||
      (isLatest(holding) && 'latest');
    if (!reason) continue;
    reasons.set(holding, reason);
    earlierRuns.push(...ties.flatMap((fit) => (fit?.earlier ? resolve(root, fit.earlier) : [])));
  }
  for (const holding of holdings) {
    if (!reasons.has(holding) && earlierRuns.some((run) => holds(holding.path, run))) reasons.set(holding, 'earlier');
  }
  return reasons;
}

export function removeHolding({ path }: Holding): void {
  rmSync(path, { recursive: true, force: true });
}

/** The Runs tree asks at every change of a label, and a run's header can take megabytes. */
const lineages = new Map<string, string | undefined>();

export function labelledRunsIn(root: string): string[] {
  return runsIn(root).flatMap(({ path, time, size }) => {
    const key = `${time.getTime()} ${size} ${path}`;
    if (!lineages.has(key)) lineages.set(key, readTies(path)?.lineage);
    const lineage = lineages.get(key);
    return lineage && isLabelled(root, lineage) ? path : [];
  });
}

function runsOf({ kind, path }: Holding): string[] {
  return (kind === 'sweep' ? entriesOf(path) : [path]).filter((file) => file.endsWith(RUN_EXTENSION));
}

/** A sweep is the user's too if they have renamed a run in it, or put anything there. */
function isNamed({ kind, path }: Holding): boolean {
  if (kind !== 'sweep') return kind === 'run' && isNamedByUser(path);
  const isOurs = (name: string) => FILE_OF_SWEEP.test(name) || isDraft(name) || name === '.DS_Store';
  return !SWEEP_KEY.test(basename(path)) || !entriesOf(path).every((file) => isOurs(basename(file)));
}

/** Labels that cannot be read may yet be mended. */
function isLabelled(root: string, lineage: string): boolean {
  return unlessRefused(() => Object.keys(readCuration({ root, fit: { lineage } })).length > 0) ?? true;
}

/** None for what is not there, as another process may have just removed it. */
function statsOf(path: string): Stats[] {
  return unlessMissing(() => [lstatSync(path)]) ?? [];
}

function entriesOf(folder: string): string[] {
  const names = unlessMissing(() => (lstatSync(folder).isDirectory() ? readdirSync(folder) : []));
  return names?.map((name) => join(folder, name)) ?? [];
}

import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { EXPORT_MARK, RUNS_FOLDER, RUN_EXTENSION, SWEEPS_FOLDER } from '../workspace-names';
import type { RunSettings } from './run';
import { checkWritable, writeWhole } from './whole-file';

type Named = Pick<RunSettings, 'model' | 'topics' | 'seed'>;

/** Part of a run's name, so that a list of runs can tell them apart without opening them. */
export function settingsName({ model, topics, seed }: Named): string {
  return `${model}-k${topics}-s${seed}`;
}

/** Undefined for a run that the user has named. */
export function settingsInName(name: string): Named | undefined {
  const [, model, topics, seed] = /([a-z]+)-k(\d+)-s(\d+)/.exec(name) ?? [];
  return model ? { model: model as Named['model'], topics: Number(topics), seed: Number(seed) } : undefined;
}

/** Every fit gets a file of its own, so none can harm an earlier run. The name starts with the time in UTC. */
export function newRunPath(root: string, settings: Named): string {
  const name = [stamp(new Date()), settingsName(settings), randomBytes(2).toString('hex')].join('-');
  return join(root, RUNS_FOLDER, `${name}${RUN_EXTENSION}`);
}

/** Whether a file has any other name than `newRunPath` gives. */
export function isNamedByUser(path: string): boolean {
  return !/^\d{4}-\d\d-\d\d-\d{6}-[a-z]+-k\d+-s\d+-[\da-f]{4}$/.test(basename(path, RUN_EXTENSION));
}

/** A repository that says `* text` would have git change the line ends in a run, and so ruin it. */
export function prepareRunsFolder(root: string): void {
  const attributes = join(root, RUNS_FOLDER, '.gitattributes');
  checkWritable(join(root, RUNS_FOLDER));
  if (!existsSync(attributes)) writeWhole(attributes, `*${RUN_EXTENSION} binary\n*${EXPORT_MARK}.bin binary\n`);
}

/** The folder whose .topics a run lies in, or else its own. */
export function homeOf(runPath: string): string {
  const at = runPath.lastIndexOf(sep + RUNS_FOLDER + sep);
  return at < 0 ? dirname(runPath) : runPath.slice(0, at + 1);
}

export interface RunFile {
  path: string;
  /** The corpus folder. */
  root: string;
  time: Date;
  size: number;
}

/** The latest first. */
export function runsIn(...roots: string[]): RunFile[] {
  return latestFirst(roots, (root) => entriesOf(join(root, RUNS_FOLDER)));
}

export function sweepRunsIn(...roots: string[]): RunFile[] {
  return latestFirst(roots, (root) => entriesOf(join(root, RUNS_FOLDER, SWEEPS_FOLDER)).flatMap(entriesOf));
}

export function latestRunPath(...roots: string[]): string | undefined {
  return runsIn(...roots).at(0)?.path;
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory()
    ? readdirSync(folder).map((name) => join(folder, name))
    : [];
}

/** Copying a folder resets its files' times, so the time in a run's name counts first. */
function latestFirst(roots: string[], pathsIn: (root: string) => string[]): RunFile[] {
  return [...new Set(roots)]
    .flatMap((root) => pathsIn(root).map((path) => ({ root, path })))
    .filter(({ path }) => path.endsWith(RUN_EXTENSION))
    .flatMap(({ root, path }) => {
      // Another process may have just removed it.
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) return [];
      const { mtime, size } = stats;
      const named = new Date(basename(path).replace(/^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d).*|.*/, '$1T$2:$3:$4Z'));
      return { path, root, size, mtime, time: Number.isNaN(named.getTime()) ? mtime : named };
    })
    .sort((a, b) => Number(b.time) - Number(a.time) || Number(b.mtime) - Number(a.mtime));
}

function stamp(time: Date): string {
  return time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

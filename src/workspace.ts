// The workspace: the folders that a recipe, a run or a link may lead to. Any of those may have come from a stranger.
// Paths are checked where they enter: when a project or a run is opened, and when a folder is walked.

import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { InputError } from './errors';
import { holds, pathWithin } from './paths';
import { RUNS_FOLDER } from './workspace-names';

/** Git's own files hold passwords and commands. git-annex keeps a corpus's text among them. */
const GITS_OWN = /(^|\/)\.git(?!\/annex\/)(\/|$)/i;

let editorFolders: string[] | undefined;
const namedByUser = new Set<string>();

/** From now on, this process works for an editor that has these folders open. */
export function confineTo(folders: string[]): void {
  editorFolders = folders;
}

/** What a flag names is the user's to name. In the editor, flags come from a run's file, and count for nothing. */
export function allowNamed(path: string): void {
  namedByUser.add(path);
}

export class Workspace {
  private readonly folders: string[];

  /** `root` is a folder that the user chose. With none, there are only the editor's folders. */
  constructor(private readonly root?: string) {
    const others = editorFolders ?? [
      ...(root ? [folderAround(root)] : []),
      ...namedByUser,
      ...(process.env.TOPICS_WORKSPACE?.split(delimiter).filter(Boolean) ?? []),
    ];
    this.folders = [...(root ? [root] : []), ...others].flatMap((folder) =>
      [resolve(folder), realPathOf(folder) ?? []].flat(),
    );
  }

  /** The path as written comes first, since on Windows even a look at \\host\share signs in to that host. */
  has(path: string): boolean {
    return this.covers(this.resolved(path)) && this.covers(realPathOf(this.resolved(path)));
  }

  /** Returns the whole path. It need not exist yet. */
  check(path: string): string {
    const whole = this.resolved(path);
    if (this.has(whole)) return whole;
    const real = this.covers(whole) ? realPathOf(whole) : whole;
    if (!real) throw new InputError(`${whole} is a link that leads to nothing, or round in a circle.`);
    const remedy = editorFolders
      ? 'add its folder to the workspace'
      : 'put its folder in the variable TOPICS_WORKSPACE';
    const subject = real === whole ? whole : `${whole} is a link to ${real}, which`;
    throw new InputError(`${subject} is outside the workspace. If you mean it to be used, ${remedy}.`);
  }

  /** The product writes all over its own folder and makes no links there, so one could only lead a write astray. */
  checkRunsFolder(): this {
    const visit = (folder: string) => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, entry.name);
        if (entry.isSymbolicLink())
          throw new InputError(`${path} is a link, and ${RUNS_FOLDER} may hold none. Remove it.`);
        if (entry.isDirectory()) visit(path);
      }
    };
    visit(this.check(RUNS_FOLDER));
    return this;
  }

  private resolved(path: string): string {
    if (path.includes('\0')) throw new InputError(`${JSON.stringify(path)} is not a path.`);
    return resolve(this.root ?? '', path);
  }

  private covers(path: string | undefined): boolean {
    return (
      path !== undefined &&
      this.folders.some((folder) => holds(folder, path) && !GITS_OWN.test(pathWithin(folder, path)))
    );
  }
}

/** With no editor: the repository that holds the corpus, or else the current folder if that does and is not all of home. */
function folderAround(root: string): string {
  for (let folder = resolve(root); !holds(folder, homedir()) && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return holds('.', root) && !holds('.', homedir()) ? '.' : root;
}

/** Where a path leads, or would lead once it is made. Undefined if a link on the way is broken. */
function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path) === path ? undefined : realPathOf(dirname(path));
    const isBroken = parent && existsSync(join(parent, '/')) && lstatSync(path, { throwIfNoEntry: false });
    return parent && !isBroken ? join(parent, basename(path)) : undefined;
  }
}

// Writing a file so that it is the old one or the new one, whatever happens meanwhile. The content goes to a hidden
// draft beside it, which then takes its name. The draft's name says whose it is, so a killed writer's can be cleared.
// The write-file-atomic package will not do: it takes a write that a full disk has cut short for a whole one.

import { createHash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError, unlessRefused } from '../errors';

const DRAFT = /^\.(?<file>[\da-f]{8})-(?<machine>[\da-f]{8})-(?<pid>\d+)-[\da-f]{8}\.draft$/;
/** Whether a writer on another machine is alive cannot be asked. */
const ABANDONED_AFTER_MS = 3_600_000;
/** An edit takes milliseconds. A writer that has hung for this long loses its draft, and is told that it failed. */
const PATIENCE_MS = 10_000;

const CAUSES: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your quota on the disk is used up',
  EFBIG: 'it is larger than a file may be here',
  EROFS: 'the disk is read-only',
  EACCES: 'it is read-only for you',
  EPERM: 'it is read-only for you, or in use',
};

type Content = string | Uint8Array | Iterable<string | Uint8Array>;

const tagOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** Makes the folder if need be. A link at `path` is replaced, and what it led to is left alone. */
export function writeWhole(path: string, content: Content): void {
  withDraft(path, (draft) => publish(draft, path, content));
}

/** `change` reads the file and gives its new content, or undefined to leave it. No other edit comes between the two. */
export function editWhole(path: string, change: () => Content | undefined): void {
  withDraft(path, (draft) => {
    awaitTurn(draft, path);
    const content = change();
    if (content !== undefined) publish(draft, path, content);
  });
}

/** As `editWhole`, but a link stays and what it leads to is edited, since several corpora may share one list or recipe. */
export function editThroughLink(path: string, change: () => Content | undefined): void {
  editWhole(fs.existsSync(path) ? fs.realpathSync(path) : path, change);
}

/** Better to hear of a read-only folder before long work than after it. */
export function checkWritable(folder: string): void {
  explainingFailure(`Nothing can be saved in ${folder}`, () => {
    // Asking for permission would not do: Windows and network drives say yes, and then refuse.
    fs.rmSync(newDraft(join(folder, 'trial')));
  });
}

export const isDraft = (name: string) => DRAFT.test(name);

/** Gives the names of the drafts that are still being written. */
export function clearAbandonedDrafts(folder: string): string[] {
  return fs.readdirSync(folder).filter((name) => {
    const writer = DRAFT.exec(name)?.groups;
    const stats = writer && fs.lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (!writer || !stats?.isFile()) return false;
    const hasDied = writer.machine === tagOf(hostname()) && !isAlive(Number(writer.pid));
    if (!hasDied && Date.now() - stats.mtimeMs < ABANDONED_AFTER_MS) return true;
    unlessRefused(() => fs.rmSync(join(folder, name), { force: true }));
    return false;
  });
}

/** Makes an empty one, and gives its path. */
function newDraft(path: string): string {
  const parts = [tagOf(basename(path)), tagOf(hostname()), process.pid, randomBytes(4).toString('hex')];
  const draft = join(dirname(path), `.${parts.join('-')}.draft`);
  fs.mkdirSync(dirname(path), { recursive: true });
  clearAbandonedDrafts(dirname(path));
  fs.writeFileSync(draft, '', { flag: 'wx' });
  return draft;
}

function withDraft(path: string, work: (draft: string) => void): void {
  explainingFailure(`${path} cannot be saved`, () => {
    // Renaming would replace even a file that the user has made read-only.
    if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
    const draft = newDraft(path);
    try {
      work(draft);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

function explainingFailure(failure: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
    throw new InputError(`${failure}: ${cause}. What was saved before is unchanged.`);
  }
}

/** Each writer puts down its draft before it looks for others, so of any two, at least one sees the other and yields. */
function awaitTurn(draft: string, path: string): void {
  const [folder, deadline] = [dirname(path), performance.now() + PATIENCE_MS];
  const isRival = (name: string) =>
    name !== basename(draft) && DRAFT.exec(name)?.groups?.file === tagOf(basename(path));
  for (let rivals; (rivals = clearAbandonedDrafts(folder).filter(isRival)).length > 0;) {
    if (performance.now() > deadline) return rivals.forEach((name) => fs.rmSync(join(folder, name), { force: true }));
    fs.rmSync(draft);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + 30 * Math.random());
    fs.writeFileSync(draft, '', { flag: 'wx' });
  }
}

function publish(draft: string, path: string, content: Content): void {
  const file = fs.openSync(draft, 'r+');
  try {
    const before = fs.statSync(path, { throwIfNoEntry: false });
    // Not every file system has owners, and only root may give a file away.
    if (before) unlessRefused(() => fs.fchmodSync(file, before.mode));
    if (before) unlessRefused(() => fs.fchownSync(file, before.uid, before.gid));
    const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for (const piece of pieces) fs.writeFileSync(file, piece);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  fs.renameSync(draft, path);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

// How one path lies to another, as they are written. Nothing here follows a link.

import { isAbsolute, relative, sep } from 'node:path';

/** The same on every system. */
export function pathWithin(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

/** A folder holds itself. On Windows, the way to another drive is an absolute path. */
export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

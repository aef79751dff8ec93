// A file's name may be spelt otherwise after a move to another system: macOS takes accents apart, git puts them
// together, and only some systems tell capitals from small letters.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unlessRefused } from '../errors';
import type { Workspace } from '../workspace';
import type { Run } from './run';

/** From a name to the folder's entry for it. */
type Finder = (name: string) => string | undefined;

const folded = (name: string) => name.normalize().toLowerCase();

/** The run, with its files named as the disk now has them. */
export function respelt(run: Run, workspace: Workspace): Run {
  const { root, corpus, request } = run;
  const known = new Set([...corpus.files.map(({ path }) => path), ...corpus.otherFiles]);
  const onDisk = spellingsIn(root, workspace);
  // Where the corpus had both a.txt and A.txt, neither stands in for the other.
  const spell = (path: string) => {
    const found = onDisk(path);
    return known.has(found) ? path : found;
  };
  const { sources } = request.overrides;
  return {
    ...run,
    request: {
      ...request,
      recipeFile: onDisk(request.recipeFile),
      overrides: {
        ...request.overrides,
        ...(Array.isArray(sources) && { sources: sources.map((source) => onDisk(String(source))) }),
      },
    },
    corpus: {
      ...corpus,
      files: corpus.files.map((file) => ({ ...file, path: spell(file.path) })),
      otherFiles: corpus.otherFiles.map(spell),
      datingFiles: Object.fromEntries(Object.entries(corpus.datingFiles).map(([path, state]) => [spell(path), state])),
    },
  };
}

/** For paths from `root`, with forward slashes. A name stays as it is if it has no single match in the workspace. */
export function spellingsIn(root: string, workspace: Workspace): (path: string) => string {
  const folders = new Map<string, Finder>();
  return (path) => {
    const names = path.split('/');
    for (let depth = 0, folder = ''; depth < names.length; folder += `${names[depth++]}/`) {
      if (!folders.has(folder)) folders.set(folder, finderIn(join(root, folder), workspace));
      const found = folders.get(folder)?.(names[depth]);
      if (found === undefined) break;
      names[depth] = found;
    }
    return names.join('/');
  };
}

function finderIn(folder: string, workspace: Workspace): Finder {
  // A run opens without its corpus.
  const names = new Set(unlessRefused(() => (workspace.has(folder) ? readdirSync(folder) : [])));
  let alike: Map<string, string | undefined> | undefined;
  return (name) => {
    if (names.has(name)) return name;
    if (!alike) {
      alike = new Map();
      for (const each of names) alike.set(folded(each), alike.has(folded(each)) ? undefined : each);
    }
    return alike.get(folded(name));
  };
}

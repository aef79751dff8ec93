// Whether a run still matches its files, its recipe and its stopwords.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { crc32 } from 'node:zlib';
import { findFiles } from '../../corpus/layout/find-files';
import { counted } from '../../protocol/format';
import type { RunStatus } from '../../protocol/views';
import type { FileState, Run } from '../../store/run';
import { stepBetween } from '../history';
import { reopenProject, selectionOf } from '../project';
import { asLists } from '../reading/columns';
import { readWordLists } from '../reading/word-lists';
import type { Recipe } from '../recipe';
import { withOtherLineEnds } from './source-files';

/** With every line end doubled, this still fits in a string. */
const MAX_CONVERTED_BYTES = 250e6;

export function statusOfRun(run: Run): RunStatus {
  const project = reopenProject(run);
  const { sources, notDocuments } = selectionOf(project);
  const found = findFiles(run.root, sources);
  const { stopwords, keptWords, phrases } = readWordLists(project, found);
  const { dropped, restored } = stepBetween(run.corpus.reading, { stopwords, keptWords });

  const states = {
    ...Object.fromEntries(run.corpus.files.map((file) => [file.path, file])),
    ...run.corpus.datingFiles,
  };
  const changed = Object.entries(states).filter(([path, state]) => !isIntact(join(run.root, path), state)).length;
  const known = new Set([...run.corpus.files.map(({ path }) => path), ...run.corpus.otherFiles, ...notDocuments]);
  const added = found.paths.filter((path) => !known.has(path)).length;

  const changes = [
    dropped.length > 0 && `${counted(dropped.length, 'word')} to leave out`,
    restored.length > 0 && `${counted(restored.length, 'word')} to bring back`,
    changed > 0 && `${counted(changed, 'file')} changed`,
    added > 0 && `${counted(added, 'new file')}`,
    isDeepStrictEqual(withoutEvidentColumns(project.request.recipe, run), run.request.recipe)
      ? !isDeepStrictEqual(phrases, run.corpus.wording.phrases) && 'the dictionary changed'
      : 'the recipe changed',
  ];
  return { changes: changes.filter((change) => change !== false), stopwords, keptWords };
}

/** The editor records the columns that it finds. That changes nothing for a run that had found the same. */
function withoutEvidentColumns(recipe: Recipe, { request, corpus }: Run): Recipe {
  const rest = { ...recipe };
  for (const [key, use] of [
    ['textColumns', 'text'],
    ['dateColumns', 'date'],
  ] as const) {
    const wasUsed = (list: string[]) => corpus.reading.columns.some((columns) => isDeepStrictEqual(columns[use], list));
    if (!(key in request.recipe) && asLists(recipe[key]).every(wasUsed)) delete rest[key];
  }
  return rest;
}

function isIntact(path: string, state: FileState): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  return (stats.size === state.size && stats.mtimeMs === state.modified) || hasSameContent(path, state);
}

/** Copying a folder gives its files new times, and git may give them other line ends. */
export function hasSameContent(path: string, { size, checksum }: FileState): boolean {
  const now = statSync(path).size;
  if (now === size) return crc32(readFileSync(path)) === checksum;
  if (now > Math.min(2 * size, MAX_CONVERTED_BYTES)) return false;
  return crc32(Buffer.from(withOtherLineEnds(readFileSync(path, 'latin1')), 'latin1')) === checksum;
}

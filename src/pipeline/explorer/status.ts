// Whether a run still matches its files, its recipe and its stopwords.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findFiles } from '../../corpus/layout/find-files';
import type { RunStatus } from '../../protocol/views';
import type { Run } from '../../store/run';
import { counted } from '../facts';
import { stepBetween } from '../history';
import { reopenProject } from '../project';
import { readWordLists } from '../reading/word-lists';
import type { SourceFiles } from './source-files';

export async function statusOfRun(run: Run, files: SourceFiles): Promise<RunStatus> {
  const project = reopenProject(run);
  const found = findFiles(run.root, project.recipe.sources ?? ['.']);
  const { stopwords, keptWords } = readWordLists(project, found);
  const { dropped, restored } = stepBetween(run.corpus.reading, { stopwords, keptWords });

  let changed = 0;
  for (const [file, { path, size, modified }] of run.corpus.files.entries()) {
    const stats = statSync(join(run.root, path), { throwIfNoEntry: false });
    if (stats?.size !== size || (stats.mtimeMs !== modified && !(await isIntact(files, file)))) changed++;
  }
  const known = new Set([...run.corpus.files.map(({ path }) => path), ...run.corpus.otherFiles]);
  const lists = [project.request.recipeFile, project.recipe.stopwords, project.recipe.dictionary];
  const added = found.paths.filter((path) => !known.has(path) && !lists.includes(path)).length;

  const changes = [
    dropped.length > 0 && `${counted(dropped.length, 'word')} to leave out`,
    restored.length > 0 && `${counted(restored.length, 'word')} to bring back`,
    changed > 0 && `${counted(changed, 'file')} changed`,
    added > 0 && `${counted(added, 'new file')}`,
    !isDeepStrictEqual(project.request.recipe, run.request.recipe) && 'the recipe changed',
  ];
  return { changes: changes.filter((change) => change !== false), stopwords, keptWords };
}

/** Copying a folder gives its files new times and the same text. */
async function isIntact(files: SourceFiles, file: number): Promise<boolean> {
  const current = await files.open(file);
  for (let document = current.documents.start; document < current.documents.end; document++) {
    if (current.shiftOf(document, 0) !== 0) return false;
  }
  return true;
}

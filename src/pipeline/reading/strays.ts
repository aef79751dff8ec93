// Files that may not belong in the corpus, and exclusions that miss their file.

import { posix } from 'node:path';
import type { indexDates } from '../../corpus/dates/date-index';
import { formatPeriod, middleOf } from '../../corpus/dates/period';
import { liesIn } from '../../corpus/layout/open-corpus';
import type { Problem } from '../../corpus/types';
import { selectionOf, type Project } from '../project';

/** With fewer different dates, no gap between them is unusual. */
const MIN_DATES = 10;

/**
 * A file of one record with the first or last date, after a gap of over 1.5 times any other. Among many files in its
 * folder, the gap must also be over half of their span. `dated` is what `indexDates` gives.
 */
export function findStrays(
  paths: string[],
  fileOfRecord: Uint32Array,
  dated: ReturnType<typeof indexDates>,
): Problem[] {
  const { dates, indices } = dated;
  if (dates.length < MIN_DATES) return [];
  const last = dates.length - 1;
  const time = (index: number) => middleOf(dates[index]);
  let widestGap = 0;
  for (let at = 2; at < last; at++) widestGap = Math.max(widestGap, time(at) - time(at - 1));

  return [
    { end: 0, next: 1, side: 'before' },
    { end: last, next: last - 1, side: 'after' },
  ].flatMap(({ end, next, side }) => {
    const gap = Math.abs(time(end) - time(next));
    if (gap <= 1.5 * widestGap) return [];
    const record = indices.indexOf(end);
    const file = fileOfRecord[record];
    if (indices.lastIndexOf(end) !== record || fileOfRecord.indexOf(file) !== fileOfRecord.lastIndexOf(file)) return [];
    const folder = posix.dirname(paths[file]);
    const neighbours = paths.filter((path) => posix.dirname(path) === folder).length - 1;
    if (neighbours >= MIN_DATES && gap <= (time(last - 1) - time(1)) / 2) return [];
    const message =
      `Dated ${formatPeriod(dates[end])}, long ${side} all the other files (${formatPeriod(dates[next])}). ` +
      'If it does not belong, choose Leave Out of Topics in its menu, or list it under "exclude" in topics.json.';
    return { file: paths[file], line: 1, message };
  });
}

/** Only a reading of the whole folder can tell. */
export function checkExclusions(project: Project, found: string[]): Problem[] {
  if (project.recipe.sources) return [];
  return selectionOf(project)
    .excluded.filter((exclusion) => !found.some((path) => liesIn(path, exclusion)))
    .map((name) => ({
      file: project.request.recipeFile,
      line: 1,
      message: `"exclude" has "${name}", which is no file or folder of the corpus.`,
    }));
}

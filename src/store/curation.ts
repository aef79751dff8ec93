// The user's own work on a run's topics. It lives apart from the model, in a small file for each line of runs: a first
// fit and the refits that carry on from it, whose topics have the same ids.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { InputError, unlessMissing } from '../errors';
import type { TopicEdit } from '../protocol/views';
import { LABELS_FOLDER, RUNS_FOLDER } from '../workspace-names';
import type { Run } from './run';
import { editWhole, writeWhole } from './whole-file';

const FORMAT_VERSION = 1;

const editSchema = z
  .object({ label: z.string(), note: z.string(), hidden: z.boolean(), mergedInto: z.int().min(1).nullable() })
  .partial() satisfies z.ZodType<TopicEdit>;
const fileSchema = z.object({
  format: z.literal(FORMAT_VERSION),
  topics: z.record(z.string().regex(/^\d+$/), editSchema),
});

/** By topic id. */
export type Curation = Record<number, TopicEdit | undefined>;

type Line = Pick<Run, 'root'> & { fit: Pick<Run['fit'], 'lineage'> };

export function curationPath({ root, fit }: Line): string {
  return join(root, RUNS_FOLDER, LABELS_FOLDER, `${fit.lineage.replace(/[^\w-]/g, '')}.json`);
}

export function readCuration(run: Line): Curation {
  const path = curationPath(run);
  const stats = unlessMissing(() => statSync(path));
  if (!stats) return {};
  const text = stats.isFile() ? new TextDecoder().decode(readFileSync(path)) : '';
  try {
    return fileSchema.parse(JSON.parse(text)).topics;
  } catch {
    throw new InputError(`The labels in ${path} are damaged, or from a later release. Mend the file, or move it away.`);
  }
}

export function writeCuration(run: Line, curation: Curation): void {
  writeWhole(curationPath(run), asFile(curation));
}

/** The file is read afresh, since another window may have written to it. */
export function editTopic(run: Line, id: number, edit: TopicEdit): void {
  if (!Number.isSafeInteger(id) || id < 1) throw new InputError(`This run has no topic ${id}.`);
  editWhole(curationPath(run), () => {
    const curation = readCuration(run);
    // With its own merge undone, a topic is the end of every chain that runs through it.
    if (edit.mergedInto && survivorOf({ ...curation, [id]: undefined }, edit.mergedInto) === id) return undefined;
    return asFile({ ...curation, [id]: { ...curation[id], ...editSchema.parse(edit) } });
  });
}

function asFile(curation: Curation): string {
  const topics = Object.entries(curation)
    .map(([id, edit]) => [id, Object.fromEntries(Object.entries(edit ?? {}).filter(([, value]) => value))] as const)
    .filter(([, edit]) => Object.keys(edit).length > 0);
  return `${JSON.stringify({ format: FORMAT_VERSION, topics: Object.fromEntries(topics) }, null, 2)}\n`;
}

/** The topic that one has ended up in, through any number of merges. In a circle of them, each stays itself. */
export function survivorOf(curation: Curation, id: number, topicCount = Infinity): number {
  const met = new Set<number>();
  let at = id;
  for (let next; (next = curation[at]?.mergedInto) && next <= topicCount; at = next) {
    if (met.has(at)) return id;
    met.add(at);
  }
  return at;
}

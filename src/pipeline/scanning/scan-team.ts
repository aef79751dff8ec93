// Shares the scanning of files among threads. What is found does not depend on who finds it.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../built-files';
import { formatOf } from '../../corpus/formats/formats';
import { readTextFile } from '../../corpus/text-file';
import type { CorpusFile } from '../../corpus/types';
import { Scanner, type ScanOptions, type Scanned, type Task } from './scanner';

/** A thread takes a tenth of a second to start, in which the main one reads about this much. */
const BYTES_PER_THREAD = 1.5e6;
/** Every share of a file holds all its text, so the shares of one are together at most this large. */
const MAX_SHARED_BYTES = 300e6;

export interface ThreadSetup {
  tasks: Task[];
  options: ScanOptions;
  /** The index of the next task that no one has taken. */
  next: Int32Array;
}

/** Gives the tasks, in the order of the files, and what each thread found. */
export async function scanInThreads(
  files: CorpusFile[],
  options: ScanOptions,
  maxThreads: number,
  onProgress?: (fraction: number) => void,
): Promise<{ tasks: Task[]; found: Scanned[] }> {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const threads = Math.min(maxThreads, Math.ceil(bytes / BYTES_PER_THREAD));
  const tasks = files.flatMap((file) => {
    const wanted = Math.min(Math.round((threads * file.size) / bytes), Math.floor(MAX_SHARED_BYTES / file.size));
    const shares = wanted > 1 && needsSegmenting(options.root, file, options.encoding) ? wanted : 1;
    return Array.from({ length: shares }, (_, share) => ({ file, share, shares }));
  });
  const next = new Int32Array(new SharedArrayBuffer(4));
  const workerData: ThreadSetup = { tasks, options, next };
  const helpers = Array.from(
    { length: Math.min(threads, tasks.length) - 1 },
    () => new Worker(builtFile('scan-thread.js'), { workerData }),
  );
  const reports = helpers.map(
    (helper) =>
      new Promise<Scanned[]>((resolve) =>
        helper.on('message', (found: Scanned) => resolve([found])).on('error', () => resolve([])),
      ),
  );

  const scanner = new Scanner(options);
  const found = [scanner.scanned];
  const isDone = (index: number) => found.some(({ results }) => results.has(index));
  const scan = (index: number) => {
    // The other shares of a file are under way at the same time.
    const { share, shares } = tasks[index];
    return scanner.scan(tasks[index], index, (fraction) =>
      onProgress?.((index - share + fraction * shares) / tasks.length),
    );
  };
  try {
    for (let index; (index = Atomics.add(next, 0, 1)) < tasks.length;) await scan(index);
    if (scanner.scanned.results.size < tasks.length) found.push(...(await Promise.all(reports)).flat());
    for (const index of tasks.keys()) if (!isDone(index)) await scan(index);
    return { tasks, found };
  } finally {
    for (const helper of helpers) void helper.terminate();
  }
}

/** Every share parses the whole file, which pays only where cutting Chinese into words takes far longer. */
function needsSegmenting(root: string, { path }: CorpusFile, encoding?: string): boolean {
  if (formatOf(path).extract) return false;
  const { text } = readTextFile(join(root, path), encoding, 20_000);
  return (text.match(/\p{sc=Han}|\\u[4-9]/gu)?.length ?? 0) > 1000;
}

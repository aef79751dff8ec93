// A thread that helps to scan. It takes tasks until none is left, and then hands over all that it found.

import { parentPort, workerData } from 'node:worker_threads';
import type { ThreadSetup } from './scan-team';
import { Scanner } from './scanner';

async function help({ tasks, options, next }: ThreadSetup): Promise<void> {
  const scanner = new Scanner(options);
  try {
    for (let index; (index = Atomics.add(next, 0, 1)) < tasks.length;) await scanner.scan(tasks[index], index);
  } catch {
    // The main thread does the task again, and meets the error itself.
    Atomics.store(next, 0, tasks.length);
  }
  const { scanned } = scanner;
  const arrays = [...scanned.results.values()].flatMap(({ piece }) => [
    piece.outline,
    piece.words.ids,
    piece.words.places,
  ]);
  parentPort?.postMessage(scanned, [...new Set(arrays.map(({ buffer }) => buffer as ArrayBuffer))]);
}

void help(workerData as ThreadSetup);

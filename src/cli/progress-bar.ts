import { Presets, SingleBar } from 'cli-progress';
import type { FitProgress } from '../protocol/views';
import { printable } from './terminal';

/** A log gets a line this often, where a terminal gets a moving bar. */
const LOG_INTERVAL_MS = 2000;

/** Shows the work's progress on standard error. */
export async function withProgressBar<T>(
  work: (onProgress: (progress: FitProgress) => void) => T | Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(progressLog());
  const bar = new SingleBar(
    { format: '{bar} {message}', barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0, { message: '' });
  try {
    return await work(({ fraction, message }) => bar.update(fraction, { message: printable(message) }));
  } finally {
    bar.stop();
  }
}

function progressLog(): (progress: FitProgress) => void {
  let next = performance.now() + LOG_INTERVAL_MS;
  return ({ message }) => {
    if (performance.now() < next) return;
    next = performance.now() + LOG_INTERVAL_MS;
    console.error(printable(message));
  };
}

import type { FitProgress, Overview } from '../protocol/views';

const REPORT_INTERVAL_MS = 100;
const PREVIEW_INTERVAL_MS = 600;
/** Previews may take one part in this many of the time. */
const PREVIEW_RATION = 25;
/** Earlier, every topic is the same frequent words. */
const FIRST_PREVIEW_SWEEP = 8;

export interface ProgressOptions {
  onProgress?(progress: FitProgress): void;
  previews?: boolean;
}

/** Turns a fit's many small steps into reports at a pace that a person can follow. */
export class ProgressReporter {
  private nextReport = 0;
  private nextPreview = 0;
  private firstSweepEnded = 0;

  constructor(private readonly options: ProgressOptions) {}

  reading(fraction: number): void {
    this.report({ stage: 'reading', fraction, message: `Reading, ${Math.floor(100 * fraction)}%` });
  }

  preparing(step: string, fraction: number): void {
    this.report({ stage: 'sampling', fraction: 0, message: `${step}, ${Math.floor(100 * fraction)}%` });
  }

  sampling(sweep: number, expectedSweeps: number, makePreview: () => Overview): void {
    const now = performance.now();
    if (sweep === 1) this.firstSweepEnded = now;
    const secondsLeft = (((now - this.firstSweepEnded) / (sweep - 1)) * (expectedSweeps - sweep)) / 1000;
    const message = sweep < 5 ? `Sweep ${sweep}` : `Sweep ${sweep}, about ${formatDuration(secondsLeft)} left`;
    const progress: FitProgress = { stage: 'sampling', fraction: sweep / expectedSweeps, message };

    if (
      this.options.previews &&
      sweep >= Math.min(FIRST_PREVIEW_SWEEP, expectedSweeps / 10) &&
      now >= this.nextPreview
    ) {
      this.options.onProgress?.({ ...progress, preview: makePreview() });
      this.nextPreview = now + Math.max(PREVIEW_INTERVAL_MS, PREVIEW_RATION * (performance.now() - now));
    } else {
      this.report(progress);
    }
  }

  sweeping(done: number, total: number): void {
    this.report({ stage: 'sampling', fraction: done / total, message: `${done} of ${total} fits done` });
  }

  saving(): void {
    this.options.onProgress?.({ stage: 'saving', fraction: 1, message: 'Saving' });
  }

  private report(progress: FitProgress): void {
    if (performance.now() < this.nextReport) return;
    this.nextReport = performance.now() + REPORT_INTERVAL_MS;
    this.options.onProgress?.(progress);
  }
}

function formatDuration(seconds: number): string {
  return seconds < 90 ? `${Math.max(1, Math.ceil(seconds))} s` : `${Math.round(seconds / 60)} min`;
}

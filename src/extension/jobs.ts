import * as vscode from 'vscode';
import type { FitProgress } from '../protocol/views';
import type { FitSource, NewText, SweepGrid } from '../protocol/worker-api';
import { setContext } from './context-keys';
import { asPlainText } from './plain-text';
import type { ProblemsPanel } from './problems-panel';
import { saveProjectFiles } from './project-files';
import { ask } from './questions';
import type { TopicsView } from './topics-view';
import { WorkerProcess } from './worker-process';

interface Job<Result> {
  title: string;
  /** Where each stage starts on the bar, and how much of it the stage takes, in percent. */
  stages: Partial<Record<FitProgress['stage'], [number, number]>>;
  start(api: WorkerProcess['api']): Promise<Result>;
  onProgress?(progress: FitProgress): void;
}

const READING: Job<unknown>['stages'] = { reading: [0, 100] };

/** Runs fits and other long jobs, each in a child process of its own, and one at a time because a fit uses every core. */
export class Jobs {
  private stop?: () => void;

  constructor(private readonly problems: ProblemsPanel) {}

  checkIdle(): void {
    if (this.stop) throw new Error('Topics are already being fitted. Wait for that fit, or cancel it.');
  }

  /** Fits the view's source and shows the progress there. Returns the new run, or nothing if cancelled. */
  async fit(view: TopicsView, overrides?: FitSource['overrides']): Promise<string | undefined> {
    this.checkIdle();
    view.showProgress({ message: 'Starting' });
    let run: string | undefined;
    try {
      const result = await this.run({
        title: 'Fitting topics',
        stages: { reading: [0, 10], sampling: [10, 88], saving: [98, 0] },
        start: (api) => api.fit({ ...view.source, overrides }),
        onProgress: (progress) => view.showProgress(progress),
      });
      if (result) this.problems.show(result);
      return (run = result?.run);
    } catch (error) {
      const { name, message } = error as Error;
      throw name === 'InputError' ? error : new Error(`${message} The fit was not saved. Earlier runs are unchanged.`);
    } finally {
      if (!run) view.abandonFit();
    }
  }

  async inspect(source: FitSource) {
    const result = await this.run({
      title: 'Inspecting the corpus',
      stages: READING,
      start: (api) => api.inspect(source),
    });
    if (result) this.problems.show(result);
    return result;
  }

  suggestSweep(source: FitSource) {
    return this.run({ title: 'Reading the corpus', stages: READING, start: (api) => api.suggestSweep(source) });
  }

  sweep(source: FitSource, grid: SweepGrid) {
    return this.run({
      title: 'Finding the number of topics',
      stages: { reading: [0, 2], sampling: [2, 96] },
      start: (api) => api.sweep(source, grid),
    });
  }

  infer(run: string, text: NewText, maxRecords: number) {
    return this.run({ title: 'Inferring topics', stages: {}, start: (api) => api.infer(run, text, maxRecords) });
  }

  cancel(): void {
    this.stop?.();
  }

  dispose(): void {
    this.cancel();
  }

  private async run<Result>(job: Job<Result>): Promise<Result | undefined> {
    this.checkIdle();
    const cancellation = new vscode.CancellationTokenSource();
    this.stop = () => cancellation.cancel();
    setContext('fitting', true);
    try {
      await saveProjectFiles();
      const options = { location: vscode.ProgressLocation.Notification, title: job.title, cancellable: true };
      return await vscode.window.withProgress(options, (bar, token) => {
        token.onCancellationRequested(() => this.cancel());
        return inChild(job, bar, cancellation);
      });
    } finally {
      this.stop = undefined;
      setContext('fitting', false);
    }
  }
}

async function inChild<Result>(
  job: Job<Result>,
  bar: vscode.Progress<{ message: string; increment: number }>,
  cancellation: vscode.CancellationTokenSource,
): Promise<Result | undefined> {
  const cancelled = new Promise<undefined>((resolve) =>
    cancellation.token.onCancellationRequested(() => resolve(undefined)),
  );
  let shown = 0;
  const child = new WorkerProcess({
    progress(update) {
      const [start, length] = job.stages[update.stage] ?? [0, 0];
      // The expected number of sweeps can grow, but a bar cannot go back.
      const increment = Math.max(0, start + length * update.fraction - shown);
      shown += increment;
      bar.report({ message: asPlainText(update.message), increment });
      job.onProgress?.(update);
    },
    async ask(question) {
      const answer = await ask(question, cancellation.token);
      if (answer !== undefined) return answer;
      // To close a question is to cancel the job, which ends the child that waits here.
      cancellation.cancel();
      return new Promise(() => {});
    },
  });
  try {
    return await Promise.race([job.start(child.api), cancelled]);
  } finally {
    child.dispose();
  }
}

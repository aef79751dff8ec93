import * as vscode from 'vscode';
import type { FitProgress } from '../protocol/views';
import { saveProjectFiles } from './project-files';
import type { TopicsView } from './topics-view';
import { WorkerProcess } from './worker-process';

/** Where each stage starts on the bar, and how much of it the stage takes, in percent. */
const STAGES = { reading: [0, 10], sampling: [10, 88], saving: [98, 0] };

/** Runs fits, each in a child process of its own, and one at a time because each uses every core. */
export class Fitter {
  private stop?: () => void;

  checkIdle(): void {
    if (this.stop) throw new Error('Topics are already being fitted. Wait for that fit, or cancel it.');
  }

  /** Fits the view's source and shows the progress there. Returns the new run, or nothing if cancelled. */
  async fit(view: TopicsView): Promise<string | undefined> {
    this.checkIdle();
    const options = { location: vscode.ProgressLocation.Notification, title: 'Fitting topics', cancellable: true };
    let run: string | undefined;
    try {
      const cancelled = new Promise<undefined>((resolve) => (this.stop = () => resolve(undefined)));
      setFitting(true);
      view.showProgress({ message: 'Starting' });
      await saveProjectFiles();
      run = await vscode.window.withProgress(options, (bar, token) => {
        token.onCancellationRequested(() => this.cancel());
        return fitInChild(view, bar, cancelled);
      });
      return run;
    } finally {
      this.stop = undefined;
      setFitting(false);
      if (!run) await view.abandonFit();
    }
  }

  cancel(): void {
    this.stop?.();
  }

  dispose(): void {
    this.cancel();
  }
}

/** The palette offers Cancel Fit only while this is set. */
function setFitting(fitting: boolean): void {
  void vscode.commands.executeCommand('setContext', 'topicsOverTime.fitting', fitting);
}

async function fitInChild(
  view: TopicsView,
  bar: vscode.Progress<{ message: string; increment: number }>,
  cancelled: Promise<undefined>,
) {
  let shown = 0;
  const progress = (update: FitProgress) => {
    const [start, length] = STAGES[update.stage];
    // The expected number of sweeps can grow, but a bar cannot go back.
    const increment = Math.max(0, start + length * update.fraction - shown);
    shown += increment;
    bar.report({ message: update.message, increment });
    view.showProgress(update);
  };
  const child = new WorkerProcess({ progress });
  try {
    return await Promise.race([child.api.fit(view.source), cancelled]);
  } catch (error) {
    const { name, message } = error as Error;
    throw name === 'InputError' ? error : new Error(`${message} The fit was not saved. Earlier runs are unchanged.`);
  } finally {
    child.dispose();
  }
}

// The commands that choose a model, set a run beside others, or apply it to new text.

import * as vscode from 'vscode';
import type { Recipe } from '../pipeline/recipe';
import type { Route } from '../protocol/view-api';
import type { FitSource, NewText } from '../protocol/worker-api';
import { runsIn, sweepRunsIn } from '../store/runs-folder';
import { RUN_EXTENSION } from '../workspace-names';
import { chooseSource, type Commands } from './commands';
import type { Jobs } from './jobs';
import { saveProjectFiles } from './project-files';
import { modelItem } from './questions';
import { describeRun, type RunNode } from './runs-tree';
import { SweepView, askForGrid } from './sweep-view';
import type { Views } from './views';
import type { QueryProcess } from './worker-process';

const RECORDS_SHOWN = 200;

export function judgingCommands(commands: Commands, views: Views, jobs: Jobs, queries: QueryProcess) {
  const sweepView = new SweepView();

  function currentRun(): string {
    const run = views.current?.run ?? runsIn(...commands.roots).at(0)?.path;
    if (!run) throw new Error('There is no run yet. Make one with Topics: Fit Topics.');
    return run;
  }

  async function showIn(run: string, route: Route): Promise<void> {
    const view = views.current?.run === run ? views.current : await views.openRun(run);
    view?.go(route);
    view?.panel.reveal(view.panel.viewColumn);
  }

  /** The recipe may say so already, and a flag of the run's would then outweigh it. */
  async function fitWith(source: FitSource, changes: Recipe): Promise<string | undefined> {
    jobs.checkIdle();
    await saveProjectFiles();
    await queries.api.setRecipe(source, changes);
    return commands.fitSource({ ...source, overrides: changes });
  }

  async function chooseOtherRun(run: string): Promise<string | undefined> {
    const others = [...runsIn(...commands.roots), ...sweepRunsIn(...commands.roots)].filter(({ path }) => path !== run);
    const choice = await vscode.window.showQuickPick(
      [
        ...others.map((file) => ({ ...describeRun(file), path: file.path })),
        { label: 'Another file…', path: undefined },
      ],
      { title: 'Compare Runs', placeHolder: 'The run to compare this one with', matchOnDescription: true },
    );
    if (!choice || choice.path) return choice?.path;
    return (await vscode.window.showOpenDialog({ filters: { Runs: [RUN_EXTENSION.slice(1)] } }))?.[0].fsPath;
  }

  return {
    async chooseModel() {
      const source = views.current?.source ?? (await chooseSource());
      const options = { title: 'Choose Model', placeHolder: 'Your choice is kept in topics.json, and fitted now' };
      const items = (await queries.api.models()).map(modelItem);
      const choice = source && (await vscode.window.showQuickPick(items, options));
      return choice && fitWith(source, { model: choice.model });
    },

    async findTopicCount(clicked?: vscode.Uri, selected?: vscode.Uri[]) {
      const source = (!clicked && views.current?.source) || (await chooseSource(clicked, selected));
      const suggestion = source && (await jobs.suggestSweep(source));
      const grid = suggestion && (await askForGrid(suggestion, await queries.api.models()));
      const sweep = grid && (await jobs.sweep(source, grid));
      if (!sweep) return;
      sweepView.show(sweep, {
        openRun: (run) => views.openRun(run),
        adopt: ({ topics, model }) =>
          fitWith(source, model === suggestion.model ? { topics } : ({ topics, model } as Recipe)),
      });
    },

    async compareRuns(node?: RunNode) {
      const run = node?.run ?? currentRun();
      const other = await chooseOtherRun(run);
      if (other) await showIn(run, { page: 'runs', comparison: await queries.api.compareRuns(other, run) });
    },

    async infer(clicked?: vscode.Uri) {
      const run = currentRun();
      const text = await chooseText(clicked);
      if (!text) return;
      // A selection is answered at once by the process that has the run open. A file can take a while.
      const inference = await ('text' in text
        ? queries.api.infer(run, text, RECORDS_SHOWN)
        : jobs.infer(run, text, RECORDS_SHOWN));
      if (inference) await showIn(run, { page: 'inference', inference });
    },
  };
}

/** The selection, or else the file that was clicked or is open, or else one that the user picks. */
async function chooseText(clicked?: vscode.Uri): Promise<NewText | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor || (clicked && clicked.toString() !== editor.document.uri.toString())) {
    const uri =
      clicked ?? (await vscode.window.showOpenDialog({ title: 'Infer the topics of', openLabel: 'Infer' }))?.[0];
    return uri && { target: uri.fsPath };
  }
  const { document, selections } = editor;
  const selected = selections.map((selection) => document.getText(selection)).join('\n\n');
  if (selected.trim()) return { text: selected, path: document.fileName };
  const isOnDisk = document.uri.scheme === 'file' && !document.isDirty;
  return isOnDisk ? { target: document.fileName } : { text: document.getText(), path: document.fileName };
}

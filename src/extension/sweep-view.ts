// Find Number of Topics: its questions, and the webview of its result.

import * as vscode from 'vscode';
import type { SweepResult } from '../protocol/judgements';
import { TOPIC_COUNTS_HINT, parseTopicCounts } from '../protocol/topic-counts';
import type { SweepApi } from '../protocol/view-api';
import { SWEEP_MESSAGES } from '../protocol/view-messages';
import type { ModelChoice, SweepGrid, SweepSuggestion } from '../protocol/worker-api';
import { savePicture } from './exporting';
import { reportingErrors } from './messages';
import { SinglePanel, showPage } from './page';
import { modelItem } from './questions';

const TITLE = 'Find Number of Topics';
const SEEDS = [
  { label: '3 seeds', seeds: 3, description: 'Enough to judge stability' },
  { label: '1 seed', seeds: 1, description: 'Quickest, with no measure of stability' },
  { label: '5 seeds', seeds: 5, description: 'Steadier figures' },
];

/** Undefined if the user closes a question. */
export async function askForGrid(
  { topics, model }: SweepSuggestion,
  choices: ModelChoice[],
): Promise<SweepGrid | undefined> {
  const typed = await vscode.window.showInputBox({
    title: `${TITLE} (1/3)`,
    prompt: 'The numbers of topics to try. Fits that were done before are not repeated.',
    value: topics.join(', '),
    ignoreFocusOut: true,
    validateInput: (text) => (parseTopicCounts(text) ? undefined : TOPIC_COUNTS_HINT),
  });
  if (typed === undefined) return undefined;
  const items = choices.map((choice) => ({ ...modelItem(choice), picked: choice.model === model }));
  const models = await vscode.window.showQuickPick(
    items.sort((a, b) => Number(b.picked) - Number(a.picked)),
    { title: `${TITLE} (2/3)`, placeHolder: 'The models to fit', canPickMany: true },
  );
  const seeds =
    models?.[0] && (await vscode.window.showQuickPick(SEEDS, { title: `${TITLE} (3/3)`, placeHolder: 'Fits of each' }));
  return seeds && { topics: parseTopicCounts(typed), models: models.map((item) => item.model), seeds: seeds.seeds };
}

export interface SweepActions {
  openRun(run: string): Promise<unknown>;
  adopt(point: SweepResult['points'][number]): Promise<unknown>;
}

export class SweepView {
  private readonly panel = new SinglePanel('topicsOverTime.sweep');

  show(sweep: SweepResult, actions: SweepActions): void {
    showPage<object, SweepApi>(this.panel.open(`Number of Topics: ${sweep.title}`), 'sweep', SWEEP_MESSAGES, {
      sweep: () => sweep,
      openRun: reportingErrors(
        async (point: number, run: number) => void (await actions.openRun(sweep.points[point].runs[run].run)),
      ),
      adopt: reportingErrors(async (point: number) => void (await actions.adopt(sweep.points[point]))),
      savePicture: reportingErrors((picture: string, title: string) => savePicture(picture, title)),
    });
  }
}

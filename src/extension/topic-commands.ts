// The commands that act on the run in view, or on a row of the side bar.

import * as vscode from 'vscode';
import { nameOf } from '../protocol/topic-style';
import type { Route } from '../protocol/view-api';
import type { Colours } from './editor/colours';
import { toRange } from './editor/positions';
import { showDocumentAtCursor, stepThroughPassages } from './editor/reading-along';
import type { EditorSettings } from './editor/settings';
import { exportRun } from './exporting';
import { asPlainText } from './plain-text';
import type { RunNode } from './runs-tree';
import type { TopicsView } from './topics-view';
import type { Views } from './views';
import type { QueryProcess } from './worker-process';

export function topicCommands(views: Views, queries: QueryProcess, settings: EditorSettings, colours: Colours) {
  function inView(): TopicsView & { run: string } {
    const view = views.current;
    if (!view?.run) throw new Error('Open a run first, with Topics: Show Latest Run.');
    return view as TopicsView & { run: string };
  }

  function show(route: Route, view: TopicsView = inView()): void {
    view.go(route);
    view.panel.reveal(view.panel.viewColumn);
  }

  /** The row that was clicked, or else the topic whose page is open. */
  function chosenTopic(node?: RunNode) {
    if (node?.topic) return { run: node.run, topic: node.topic };
    const { run, topic } = inView();
    if (!topic) throw new Error('Open a topic first.');
    return { run, topic };
  }

  /** A hover gives its word. A menu gives the file, so there it is what is selected, or else at the cursor. */
  function chosenWord(given: unknown): string {
    if (typeof given === 'string') return given;
    const editor = vscode.window.activeTextEditor;
    const { document, selection } = editor ?? {};
    const token = document && selection && colours.tokenAt(document, selection.start);
    const selected = document?.getText(selection).trim().toLowerCase();
    // The model may spell a word otherwise than the file does. A long selection is a passage that a link selected.
    const isToken = token && (!selected || selected.length > 60 || toRange(token).isEqual(selection));
    const word = isToken ? token.word : selected && selected.length <= 60 && selected;
    if (!word) throw new Error('Put the cursor on a word that the topics use, or select one.');
    return word;
  }

  const setHidden = (hidden: boolean) => (node?: RunNode) => {
    const { run, topic } = chosenTopic(node);
    return views.curate(run, topic.id, { hidden });
  };

  return {
    showTopic: (id: number) => show({ page: 'topic', id }),
    showWord: (word?: unknown) => show({ page: 'word', word: chosenWord(word) }),
    nextPassage: () => stepThroughPassages(views.current, queries, 1),
    previousPassage: () => stepThroughPassages(views.current, queries, -1),
    toggleColours: () => settings.change({ colours: settings.current.colours === 'none' ? 'selected' : 'none' }),
    toggleAllTopics: () => settings.change({ colours: settings.current.colours === 'all' ? 'selected' : 'all' }),
    toggleFollowing: () => settings.change({ followsCursor: !settings.current.followsCursor }),
    export: (node?: RunNode) => exportRun(queries, node?.run ?? inView().run),
    hideTopic: setHidden(true),
    unhideTopic: setHidden(false),

    async showDocument() {
      if (!(await showDocumentAtCursor(inView(), queries))) throw new Error('The run has no document at the cursor.');
      inView().panel.reveal(undefined, true);
    },

    async addStopword(given?: unknown) {
      const word = chosenWord(given).toLowerCase();
      await inView().changeStopword(word, 'add');
      vscode.window.setStatusBarMessage(`Added "${asPlainText(word)}" to the stopwords`, 5000);
    },

    async renameTopic(node?: RunNode) {
      const { run, topic } = chosenTopic(node);
      const label = await vscode.window.showInputBox({
        title: `Rename Topic ${topic.id}`,
        value: topic.label,
        placeHolder: nameOf({ ...topic, label: '' }),
      });
      if (label !== undefined) await views.curate(run, topic.id, { label: label.trim() });
    },

    async openNode({ run, topic }: RunNode) {
      const view = await views.openRun(run);
      if (view && topic) show({ page: 'topic', id: topic.id }, view);
    },
  };
}

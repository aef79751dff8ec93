// Colours the corpus's files by topic while a run is in view, and names a word's topic when it is pointed at.

import * as vscode from 'vscode';
import { colorOfTopic, leadingWords } from '../../protocol/topic-style';
import type { Colouring } from '../../protocol/worker-api';
import { setContext } from '../context-keys';
import { debounced } from '../debounce';
import { asMarkdown } from '../plain-text';
import type { Views } from '../views';
import type { QueryProcess } from '../worker-process';
import { fromPosition, toRange } from './positions';
import type { EditorSettings } from './settings';
import { EXTRACTED_SCHEME, editorFileOf } from './source-text';

/** Text so far beyond what is in sight is coloured too, so that scrolling finds it ready. */
const MARGIN_CHARACTERS = 4000;
const SCROLL_PAUSE_MS = 40;
const TYPING_PAUSE_MS = 500;

type Styles = Record<keyof Colouring, vscode.TextEditorDecorationType>;

export class Colours implements vscode.HoverProvider {
  private readonly styles = new Map<number, Styles>();
  private readonly painted = new WeakMap<vscode.TextEditor, { colouring: Colouring; topics: Set<number> }>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly views: Views,
    private readonly queries: QueryProcess,
    private readonly settings: EditorSettings,
  ) {
    const paint = () => void this.paintAll();
    const [soon, afterTyping] = [debounced(paint, SCROLL_PAUSE_MS), debounced(paint, TYPING_PAUSE_MS)];
    this.listeners = vscode.Disposable.from(
      views.onDidChange(soon),
      settings.onDidChange(soon),
      vscode.window.onDidChangeVisibleTextEditors(soon),
      vscode.window.onDidChangeActiveTextEditor(soon),
      vscode.window.onDidChangeTextEditorVisibleRanges(
        ({ textEditor }) => views.current && (textEditor.document.isDirty ? afterTyping : soon)(),
      ),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.editorOf(document) && afterTyping()),
      vscode.languages.registerHoverProvider([{ scheme: 'file' }, { scheme: EXTRACTED_SCHEME }], this),
    );
  }

  tokenAt(document: vscode.TextDocument, position: vscode.Position): Colouring['tokens'][number] | undefined {
    const editor = this.editorOf(document);
    const tokens =
      (editor && this.painted.get(editor)?.colouring.tokens.filter((token) => toRange(token).contains(position))) ?? [];
    // Chinese words touch, and a place between two is the second one's.
    return tokens.at(-1);
  }

  provideHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
    const token = this.settings.current.colours === 'none' ? undefined : this.tokenAt(document, position);
    const topic = this.views.current?.overview?.topics.find(({ id }) => id === token?.topic);
    if (!token || !topic) return undefined;
    const text = new vscode.MarkdownString();
    const commands = ['showTopic', 'showWord', 'addStopword'].map((name) => `topicsOverTime.${name}`);
    // The brackets of a word such as "f(x)" would end the link.
    const link = (title: string, command: string, argument: unknown) =>
      text.appendMarkdown(
        `[${title}](command:${command}?${encodeURIComponent(JSON.stringify([argument])).replace(/[()]/g, escape)})`,
      );
    text.isTrusted = { enabledCommands: commands };
    link(`Topic ${topic.id}`, commands[0], topic.id)
      .appendMarkdown(asMarkdown(`${topic.label && `: ${topic.label}`} · ${leadingWords(topic, 6)}`))
      .appendMarkdown('\n\n');
    link('Show Word', commands[1], token.word).appendText(' · ');
    link('Add to Stopwords', commands[2], token.word.toLowerCase());
    return new vscode.Hover(text, toRange(token));
  }

  dispose(): void {
    this.listeners.dispose();
    for (const styles of this.styles.values()) vscode.Disposable.from(...Object.values(styles)).dispose();
  }

  private editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find((editor) => editor.document === document && this.painted.has(editor));
  }

  private async paintAll(): Promise<void> {
    // A file that cannot be coloured is still a file to edit, so a failure here is no one's concern.
    for (const editor of vscode.window.visibleTextEditors) await this.paint(editor).catch(() => undefined);
    const { activeTextEditor } = vscode.window;
    setContext('inCorpus', activeTextEditor !== undefined && this.painted.has(activeTextEditor));
  }

  private async paint(editor: vscode.TextEditor): Promise<void> {
    const view = this.views.current;
    const { document, visibleRanges } = editor;
    const { colours } = this.settings.current;
    const topics = view?.overview?.topics ?? [];
    const open = colours === 'selected' ? view?.topic : undefined;

    const file = view?.root && visibleRanges.length > 0 ? editorFileOf(document, view.root) : undefined;
    const beyond = (position: vscode.Position, by: number) =>
      fromPosition(document.positionAt(document.offsetAt(position) + by));
    const { version } = document;
    const colouring =
      view?.run && file
        ? await this.queries.api.colouring(
            view.run,
            file,
            {
              start: beyond(visibleRanges[0].start, -MARGIN_CHARACTERS),
              end: beyond(visibleRanges[visibleRanges.length - 1].end, MARGIN_CHARACTERS),
            },
            open?.id ?? null,
          )
        : null;
    if (document.version !== version) return;

    const shown = new Set(
      colours === 'none' || !colouring
        ? []
        : open
          ? [open.id]
          : topics.filter(({ hidden }) => !hidden).map(({ id }) => id),
    );
    const inUse = new Set(
      [...(colouring?.tokens ?? []), ...(colouring?.marks ?? [])]
        .map(({ topic }) => topic)
        .filter((id) => shown.has(id)),
    );
    for (const id of new Set([...inUse, ...(this.painted.get(editor)?.topics ?? [])])) {
      for (const kind of ['tokens', 'marks'] as const) {
        const own = colouring && inUse.has(id) ? colouring[kind].filter(({ topic }) => topic === id) : [];
        editor.setDecorations(this.stylesOf(id)[kind], own.map(toRange));
      }
    }
    if (colouring) this.painted.set(editor, { colouring, topics: inUse });
    else this.painted.delete(editor);
  }

  private stylesOf(id: number): Styles {
    const create = (
      common: vscode.DecorationRenderOptions,
      themed: (onLight: boolean) => vscode.ThemableDecorationRenderOptions,
    ) =>
      vscode.window.createTextEditorDecorationType({
        ...common,
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
        light: themed(true),
        dark: themed(false),
      });
    const styles = this.styles.get(id) ?? {
      tokens: create({ borderWidth: '0 0 2px', borderStyle: 'solid' }, (onLight) => ({
        backgroundColor: colorOfTopic(id, onLight, 0.2),
        borderColor: colorOfTopic(id, onLight, 0.8),
      })),
      marks: create({ overviewRulerLane: vscode.OverviewRulerLane.Left }, (onLight) => ({
        overviewRulerColor: colorOfTopic(id, onLight, 0.8),
      })),
    };
    this.styles.set(id, styles);
    return styles;
  }
}

// Answers the questions that views, editors and exports have about one run.

import { toCorpusPath } from '../../corpus/layout/find-files';
import type { Position } from '../../corpus/lines';
import { InputError } from '../../errors';
import { CONTEXTS_PER_PAGE, PASSAGES_PER_PAGE, type Queries } from '../../protocol/queries';
import type { Page, RunStatus, Slice } from '../../protocol/views';
import type { Colouring, EditorFile, SourceLocation, TextRange } from '../../protocol/worker-api';
import { topItems } from '../../ranking';
import { readCuration } from '../../store/curation';
import type { Run } from '../../store/run';
import { colouringOf, documentAt } from './colouring';
import { compare } from './compare';
import { methodsOf } from './methods';
import { overviewOf } from './overview';
import { contextOf, locate, passageOf } from './passages';
import { qualityOf } from './quality';
import { RunIndex } from './run-index';
import { search } from './search';
import { SourceFiles } from './source-files';
import { statusOfRun } from './status';
import { heatmapOf, topicDetail } from './topic';
import { stopwordAdvice, usesOf, wordDetail } from './word';

const SIMILAR_SHOWN = 5;

export class Explorer {
  private latest: RunIndex;
  private readonly files: SourceFiles;

  constructor(readonly run: Run) {
    this.latest = new RunIndex(run, readCuration(run));
    this.files = new SourceFiles(run);
  }

  /** The labels are read each time. They are a few lines, and may have been changed from anywhere. */
  get index(): RunIndex {
    return (this.latest = this.latest.with(readCuration(this.run)));
  }

  readonly queries: Queries = {
    overview: () => overviewOf(this.index, this.run.fit),
    heatmap: () => heatmapOf(this.index),
    search: (text) => search(this.index, text),
    topic: (id, slice) => topicDetail(this.index, this.index.topicOf(id), slice),
    compare: (a, b) => compare(this.index, [a, b]),
    stopwords: () => stopwordAdvice(this.index),
    quality: () => qualityOf(this.index),
    methods: () => methodsOf(this.run),

    passages: (id, slice, page) => {
      const { index } = this;
      const topic = index.topicOf(id);
      return pageOf(this.documentsOn(id, slice), page, PASSAGES_PER_PAGE, async (document) =>
        passageOf(index, await this.files.of(document), document, index.mixtures().sharesOf(document)[topic], topic),
      );
    },

    word: (spelling) => {
      const word = this.index.wordIds().get(spelling);
      return word === undefined ? null : wordDetail(this.index, word);
    },

    contexts: (spelling, topicId, page) => {
      const { index } = this;
      const word = index.wordIds().get(spelling);
      const topic = topicId === null ? null : index.topicOf(topicId);
      const { dates } = index.corpus.documents;
      const uses = (word === undefined ? [] : usesOf(index, word))
        .filter(({ token }) => topic === null || index.model.topics[token] === topic)
        // As unsigned numbers, the undated come last.
        .sort((a, b) => (dates[a.document] >>> 0) - (dates[b.document] >>> 0));
      return pageOf(uses, page, CONTEXTS_PER_PAGE, async ({ document, token }) =>
        contextOf(index, await this.files.of(document), document, token),
      );
    },

    document: async (document) => {
      const { index } = this;
      const { records } = index.corpus.documents;
      if (records[document] === undefined) throw new InputError('This run has no such document.');
      const view = async (wanted: number, share: number) =>
        passageOf(index, await this.files.of(wanted), wanted, share);
      const shares = index.mixtures().sharesOf(document);
      const similar = index
        .mixtures()
        .similarTo(document, SIMILAR_SHOWN, (other) => records[other] !== records[document]);
      return {
        passage: await view(document, 1),
        mixture: topItems(shares, shares.length).map((topic) => ({ id: topic + 1, share: shares[topic] })),
        similar: (await pageOf(similar, 0, SIMILAR_SHOWN, ({ item, score }) => view(item, score))).items,
      };
    },
  };

  /** A topic's passages, in the order in which its page lists them. */
  documentsOn(id: number, slice: Slice | null): number[] {
    const { index } = this;
    return index.mixtures().documentsOn(index.topicOf(id), index.membersOf(slice));
  }

  locate(document: number, token?: number, unsaved?: string): Promise<SourceLocation> {
    return locate(this.index, this.files, document, token, unsaved);
  }

  status(): Promise<RunStatus> {
    return Promise.resolve(this.run).then(statusOfRun);
  }

  /** Null for a file that is not in the corpus. */
  async colouring(editor: EditorFile, inSight: TextRange, topicId: number | null): Promise<Colouring | null> {
    const file = await this.fileIn(editor);
    return file ? colouringOf(this.index, file, inSight, topicId === null ? null : this.index.topicOf(topicId)) : null;
  }

  async documentAt(editor: EditorFile, position: Position): Promise<number | null> {
    const file = await this.fileIn(editor);
    return file ? documentAt(file, position) : null;
  }

  private async fileIn({ path, unsaved }: EditorFile) {
    const wanted = toCorpusPath(this.run.root, path);
    const file = this.run.corpus.files.findIndex((source) => source.path === wanted);
    return file < 0 ? undefined : this.files.open(file, unsaved);
  }
}

/** One after another, since neighbours are often in one file, which is then read once. */
async function pageOf<From, Item>(
  all: From[],
  page: number,
  size: number,
  make: (from: From) => Promise<Item>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  for (const from of all.slice(page * size, (page + 1) * size)) items.push(await make(from));
  return { items, total: all.length };
}

// From a run back to the text. A run holds places, not text, so documents are looked for in the files as they are now.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatOf } from '../../corpus/formats/formats';
import { firstWhere, type Position } from '../../corpus/lines';
import { sourceText } from '../../corpus/read-file';
import { statusOf } from '../../corpus/text-file';
import type { Span } from '../../corpus/types';
import { InputError, isInputError } from '../../errors';
import { Cached } from '../../store/cache';
import type { PreparedCorpus, Run, SourceFile } from '../../store/run';
import { DocumentFinder } from './document-finder';

const FILES_KEPT = 12;
const CHARACTERS_KEPT = 50e6;

/** The text that a file's spans are in. It is empty if the file has gone. */
export async function textOf(root: string, { path, encoding }: Pick<SourceFile, 'path' | 'encoding'>): Promise<string> {
  const fullPath = join(root, path);
  if (!existsSync(fullPath)) return '';
  const cache = formatOf(path).extract && new Cached<string>(root, `text of ${path}`, statusOf(fullPath).version);
  const cached = cache?.read();
  // A run may name an encoding that this release does not know.
  const refuse = (error: Error) => {
    throw isInputError(error) ? error : new InputError(`${fullPath} cannot be read as "${encoding}".`);
  };
  const text = cached ?? (await sourceText(fullPath, encoding).catch(refuse)).text;
  if (cached === undefined) await cache?.write(text);
  return text;
}

/** The text as git would have it on the other kind of system. */
export function withOtherLineEnds(text: string): string {
  return text.includes('\r\n') ? text.replaceAll('\r\n', '\n') : text.replaceAll('\n', '\r\n');
}

/**
 * One file as it is now, and where its documents have gone. One of several lines is also looked for in a twin of the
 * text with other line ends, whose lines and columns are the same.
 */
export class CurrentFile {
  readonly positionOf: (offset: number) => Position;
  /** Its documents are those from the first up to the end. */
  readonly documents: Span;
  private readonly own: DocumentFinder;
  private twin?: DocumentFinder;
  private prefersTwin = false;
  private readonly inTwin = new Set<number>();
  private readonly shifts = new Map<number, number | undefined>();

  constructor(
    private readonly corpus: PreparedCorpus,
    private readonly file: number,
    readonly text: string,
  ) {
    this.own = new DocumentFinder(corpus, text);
    this.positionOf = this.own.positionOf;
    const { files } = corpus.documents;
    const firstOf = (wanted: number) => firstWhere(files.length, (document) => files[document] >= wanted);
    this.documents = { start: firstOf(file), end: firstOf(file + 1) };
  }

  get source(): SourceFile {
    return this.corpus.files[this.file];
  }

  /** How far a document has moved, if the file still has it word for word. It is looked for within `reach`. */
  shiftOf(document: number, reach = Infinity): number | undefined {
    const known = this.shifts.get(document);
    if (known !== undefined || (this.shifts.has(document) && reach < Infinity)) return known;
    for (const inTwin of [this.prefersTwin, !this.prefersTwin]) {
      const finder = inTwin ? (this.twin ??= new DocumentFinder(this.corpus, withOtherLineEnds(this.text))) : this.own;
      const shift = finder.find(document, reach);
      this.shifts.set(document, shift);
      if (shift === undefined) continue;
      this.prefersTwin = inTwin;
      if (inTwin) this.inTwin.add(document);
      return shift;
    }
    return undefined;
  }

  partsOf(document: number, shift: number): Span[] {
    return this.own.partsOf(document, shift).map((part) => this.inOwnText(document, part));
  }

  spanOf(token: number, shift: number): Span {
    const { offsets, lengths, documentStarts } = this.corpus.tokens;
    const document = firstWhere(documentStarts.length, (at) => documentStarts[at] > token) - 1;
    return this.inOwnText(document, { start: offsets[token] + shift, end: offsets[token] + lengths[token] + shift });
  }

  private inOwnText(document: number, span: Span): Span {
    const { own, twin } = this;
    if (!twin || !this.inTwin.has(document)) return span;
    return { start: own.offsetOf(twin.positionOf(span.start)), end: own.offsetOf(twin.positionOf(span.end)) };
  }
}

/** The files that were last asked for. A table is one large file, and every click asks for it again. */
export class SourceFiles {
  private readonly recent = new Map<number, { version: string; current: CurrentFile }>();

  constructor(private readonly run: Run) {}

  /** `unsaved` is the text in an editor, where that is ahead of the file. */
  async open(file: number, unsaved?: string): Promise<CurrentFile> {
    const { root, corpus } = this.run;
    const path = join(root, corpus.files[file].path);
    const version = unsaved ?? (existsSync(path) ? statusOf(path).version : '');
    const known = this.recent.get(file);
    const current =
      known?.version === version
        ? known.current
        : new CurrentFile(corpus, file, unsaved ?? (await textOf(root, corpus.files[file])));
    this.recent.delete(file);
    for (const [oldest, { current: old }] of this.recent) {
      if (this.recent.size >= FILES_KEPT || old.text.length + current.text.length > CHARACTERS_KEPT)
        this.recent.delete(oldest);
    }
    this.recent.set(file, { version, current });
    return current;
  }

  of(document: number): Promise<CurrentFile> {
    return this.open(this.run.corpus.documents.files[document]);
  }
}

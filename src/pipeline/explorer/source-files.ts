// From a run back to the text. A run holds places, not text, so documents are looked for in the files as they are now.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../corpus/fingerprint';
import { formatOf } from '../../corpus/formats/formats';
import { firstWhere, positionFinder, type Position } from '../../corpus/lines';
import { sourceText } from '../../corpus/read-file';
import { statusOf } from '../../corpus/text-file';
import type { Span } from '../../corpus/types';
import { Cached } from '../../store/cache';
import type { PreparedCorpus, Run, SourceFile } from '../../store/run';

/** A moved document is looked for where these many of its words now are, the longest first. */
const WORDS_TO_LOOK_FOR = 3;
const PLACES_TO_TRY = 2000;
/** In characters. */
const LINES_REACH = 1e6;
const FILES_KEPT = 12;
const CHARACTERS_KEPT = 50e6;

/** The text that a file's spans are in. It is empty if the file has gone. */
export async function textOf(root: string, { path, encoding }: Pick<SourceFile, 'path' | 'encoding'>): Promise<string> {
  const fullPath = join(root, path);
  if (!existsSync(fullPath)) return '';
  const cache = formatOf(path).extract && new Cached<string>(root, `text of ${path}`, statusOf(fullPath).version);
  const cached = cache?.read();
  const text = cached ?? (await sourceText(fullPath, encoding)).text;
  if (cached === undefined) await cache?.write(text);
  return text;
}

/** One file as it is now, and where its documents have gone. */
export class CurrentFile {
  readonly positionOf: (offset: number) => Position;
  /** Its documents are those from the first up to the end. */
  readonly documents: Span;
  private readonly shifts = new Map<number, number | undefined>();
  private lastShift = 0;

  constructor(
    private readonly corpus: PreparedCorpus,
    private readonly file: number,
    readonly text: string,
  ) {
    this.positionOf = positionFinder(text);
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
    const isAt = (shift: number) =>
      fingerprint(this.text, this.partsOf(document, shift)) === this.corpus.documents.fingerprints[document];
    // An edit moves all that follows it by the same amount.
    const shift = [this.lastShift, 0].find(isAt) ?? this.search(document, reach, isAt);
    this.shifts.set(document, shift);
    this.lastShift = shift ?? this.lastShift;
    return shift;
  }

  partsOf(document: number, shift: number): Span[] {
    const { firstParts, parts } = this.corpus.documents;
    const spans: Span[] = [];
    for (let part = firstParts[document]; part < firstParts[document + 1]; part++) {
      spans.push({ start: parts.starts[part] + shift, end: parts.ends[part] + shift });
    }
    return spans;
  }

  spanOf(token: number, shift: number): Span {
    const { offsets, lengths } = this.corpus.tokens;
    return { start: offsets[token] + shift, end: offsets[token] + lengths[token] + shift };
  }

  private search(document: number, reach: number, isAt: (shift: number) => boolean): number | undefined {
    const { words, vocabulary, offsets, lengths, documentStarts } = this.corpus.tokens;
    const tokens = Array.from(
      words.subarray(documentStarts[document], documentStarts[document + 1]),
      (_, at) => documentStarts[document] + at,
    );
    for (const token of tokens.sort((a, b) => lengths[b] - lengths[a]).slice(0, WORDS_TO_LOOK_FOR)) {
      const shift = this.shiftsTo(openingOf(vocabulary[words[token]]), offsets[token], reach).find(isAt);
      if (shift !== undefined) return shift;
    }
    // The file may spell those words otherwise, as "mice" is "mouse". Edits to other lines leave it in its column.
    const lineStart = this.partsOf(document, 0)[0].start - (this.corpus.documents.columns[document] - 1);
    return this.shiftsTo(/^/gm, lineStart, Math.min(reach, LINES_REACH)).find(isAt);
  }

  /** The shifts that would bring an offset to a match, the likeliest first. */
  private shiftsTo(pattern: RegExp, offset: number, reach: number): number[] {
    const expected = offset + this.lastShift;
    const from = Math.max(0, expected - reach);
    const matches = this.text.slice(from, Math.max(0, expected + reach)).matchAll(pattern);
    return Array.from(matches, ({ index }) => from + index - offset)
      .sort((a, b) => Math.abs(a - this.lastShift) - Math.abs(b - this.lastShift))
      .slice(0, PLACES_TO_TRY);
  }
}

/** Matches how a word starts in a file: in any letter case, and as JSON would escape it. */
function openingOf(word: string): RegExp {
  const letters = /^[\p{L}\p{N}]{1,6}/u.exec(word)?.[0] ?? '\0';
  const escaped = letters.replace(/[^ -~]/g, (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return new RegExp(`${letters}|${escaped}`, 'gi');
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

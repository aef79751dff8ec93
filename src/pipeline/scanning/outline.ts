// Where a corpus's records and passages are. There can be millions, so they are numbers in arrays and never objects.
//
// A piece of a file has them in one list:
//
//   record:  line, number of passages, then each
//   passage: line, column, fingerprint, number of parts, then each
//   part:    start, end, number of packed words

import type { Position } from '../../corpus/lines';
import type { Span } from '../../corpus/types';
import { InputError } from '../../errors';
import { GrowingColumns } from '../../growing-columns';
import type { PackedPart, PackedWords } from '../../text/packed-words';
import { Vocabulary } from '../../text/tokens';
import type { Scan, ScannedFile } from './scan';

/** Keeps the cache and a saved run under the 2 GiB that Node reads in one go. */
const MAX_WORDS = 170_000_000;

export interface ScannedPart extends Span {
  wordCount: number;
}

export class OutlineWriter {
  private readonly list = new GrowingColumns({ numbers: new Uint32Array() }, 2 ** 18);

  /** Its passages come next. */
  addRecord(line: number, passageCount: number): void {
    this.add([line, passageCount]);
  }

  addPassage({ line, column }: Position, fingerprint: number, parts: ScannedPart[]): void {
    this.add([line, column, fingerprint | 0, parts.length]);
    for (const { start, end, wordCount } of parts) this.add([start, end, wordCount]);
  }

  take(): Uint32Array {
    return this.list.take().numbers;
  }

  private add(values: number[]): void {
    this.list.reserve(values.length).numbers.set(values, this.list.length);
    this.list.length += values.length;
  }
}

const lists = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name): [Name, number[]] => [name, []])) as Record<Name, number[]>;

/** All pieces' outlines as one, with their words in one vocabulary. Each list of firsts ends with the total. */
export class Outline {
  readonly vocabulary = new Vocabulary();
  readonly firstRecords: number[] = [];
  readonly records = lists('files', 'lines', 'firstPassages');
  readonly passages = lists('records', 'lines', 'columns', 'fingerprints', 'firstParts');
  readonly parts = lists('starts', 'ends', 'pieces', 'firstWords', 'wordCounts');
  readonly wordCount: number;
  private readonly pieces: { packed: PackedWords; idOf: Uint32Array }[] = [];

  constructor({ files, vocabularies }: Scan<Pick<ScannedFile, 'pieces'>>) {
    const idMaps = vocabularies.map((words) => new Uint32Array(words.map((word) => this.vocabulary.idOf(word))));
    files.forEach(({ pieces }, file) => {
      this.firstRecords.push(this.records.lines.length);
      for (const { outline, words, vocabulary } of pieces) {
        this.read(outline, file, this.pieces.push({ packed: words, idOf: idMaps[vocabulary] }) - 1);
      }
    });
    this.firstRecords.push(this.records.lines.length);
    this.records.firstPassages.push(this.passages.lines.length);
    this.passages.firstParts.push(this.parts.starts.length);
    this.wordCount = this.pieces.reduce((sum, { packed }) => sum + packed.ids.length, 0);
    if (this.wordCount > MAX_WORDS)
      throw new InputError('The corpus is over the limit of 170 million words. Fit a part of it.');
  }

  /** The parts of a passage, or of the passages from it up to `end`. */
  partsOf(passage: number, end = passage + 1): PackedPart[] {
    const { starts, pieces, firstWords, wordCounts } = this.parts;
    const parts: PackedPart[] = [];
    for (let part = this.passages.firstParts[passage]; part < this.passages.firstParts[end]; part++) {
      const { packed, idOf } = this.pieces[pieces[part]];
      parts.push({ packed, idOf, first: firstWords[part], count: wordCounts[part], start: starts[part] });
    }
    return parts;
  }

  private read(outline: Uint32Array, file: number, piece: number): void {
    const { records, passages, parts } = this;
    for (let at = 0, word = 0; at < outline.length;) {
      const record = records.files.push(file) - 1;
      records.lines.push(outline[at++]);
      records.firstPassages.push(passages.lines.length);
      for (let passagesLeft = outline[at++]; passagesLeft > 0; passagesLeft--) {
        passages.records.push(record);
        passages.lines.push(outline[at++]);
        passages.columns.push(outline[at++]);
        passages.fingerprints.push(outline[at++]);
        passages.firstParts.push(parts.starts.length);
        for (let partsLeft = outline[at++]; partsLeft > 0; partsLeft--) {
          parts.starts.push(outline[at++]);
          parts.ends.push(outline[at++]);
          parts.pieces.push(piece);
          parts.firstWords.push(word);
          parts.wordCounts.push(outline[at]);
          word += outline[at++];
        }
      }
    }
  }
}

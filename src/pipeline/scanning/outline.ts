// Where a corpus's records and passages are. There can be millions, so they are numbers in arrays and never objects.
//
// A piece of a file has them in one list:
//
//   record:  line, number of passages, then each
//   passage: line, column, fingerprint, number of parts, then each
//   part:    start, end, number of packed words

import { MAX_RECORDS, MAX_WORDS } from '../../corpus/limits';
import type { Position } from '../../corpus/lines';
import type { Span } from '../../corpus/types';
import { InputError } from '../../errors';
import { GrowingColumns } from '../../growing-columns';
import type { PackedPart, PackedWords } from '../../text/packed-words';
import { Vocabulary } from '../../text/tokens';
import type { Scan, ScannedFile } from './scan';
import type { Piece } from './scanner';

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
    const { numbers } = this.list.reserve(values.length);
    for (const value of values) numbers[this.list.length++] = value;
  }
}

/** A list of firsts has room for the total at its end. */
const columns = <Name extends string>(length: number, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, new Uint32Array(length + Number(name.startsWith('first')))])) as Record<
    Name,
    Uint32Array
  >;

type Counts = Record<'records' | 'passages' | 'parts' | 'words', number>;

function countsOf(pieces: Piece[]): Counts {
  const counts = { records: 0, passages: 0, parts: 0, words: 0 };
  for (const { outline, words } of pieces) {
    counts.words += words.ids.length;
    for (let at = 0; at < outline.length; counts.records++) {
      let passagesLeft = outline[at + 1];
      counts.passages += passagesLeft;
      for (at += 2; passagesLeft > 0; passagesLeft--) {
        counts.parts += outline[at + 3];
        at += 4 + 3 * outline[at + 3];
      }
    }
  }
  const overLimit = (limit: number, what: string) =>
    new InputError(`The corpus is over the limit of ${limit / 1e6} million ${what}. Fit a part of it.`);
  if (counts.words > MAX_WORDS) throw overLimit(MAX_WORDS, 'words');
  if (counts.records > MAX_RECORDS) throw overLimit(MAX_RECORDS, 'records');
  return counts;
}

/** All pieces' outlines as one, with their words in one vocabulary. */
export class Outline {
  readonly vocabulary = new Vocabulary();
  readonly firstRecords: number[] = [];
  readonly records;
  readonly passages;
  readonly parts;
  readonly wordCount: number;
  private readonly pieces: { packed: PackedWords; idOf: Uint32Array }[] = [];

  constructor({ files, vocabularies }: Scan<Pick<ScannedFile, 'pieces'>>) {
    const { records, passages, parts, words } = countsOf(files.flatMap(({ pieces }) => pieces));
    this.wordCount = words;
    this.records = columns(records, 'files', 'lines', 'firstPassages');
    this.passages = columns(passages, 'records', 'lines', 'columns', 'fingerprints', 'firstParts');
    this.parts = columns(parts, 'starts', 'ends', 'pieces', 'firstWords', 'wordCounts');

    const idMaps = vocabularies.map((each) => new Uint32Array(each.map((word) => this.vocabulary.idOf(word))));
    const next = { record: 0, passage: 0, part: 0 };
    files.forEach(({ pieces }, file) => {
      this.firstRecords.push(next.record);
      for (const { outline, words: packed, vocabulary } of pieces) {
        this.read(outline, file, this.pieces.push({ packed, idOf: idMaps[vocabulary] }) - 1, next);
      }
    });
    this.firstRecords.push(records);
    this.records.firstPassages[records] = passages;
    this.passages.firstParts[passages] = parts;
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

  private read(outline: Uint32Array, file: number, piece: number, next: Record<'record' | 'passage' | 'part', number>) {
    const { records, passages, parts } = this;
    for (let at = 0, word = 0; at < outline.length; next.record++) {
      records.files[next.record] = file;
      records.lines[next.record] = outline[at++];
      records.firstPassages[next.record] = next.passage;
      for (let passagesLeft = outline[at++]; passagesLeft > 0; passagesLeft--, next.passage++) {
        passages.records[next.passage] = next.record;
        passages.lines[next.passage] = outline[at++];
        passages.columns[next.passage] = outline[at++];
        passages.fingerprints[next.passage] = outline[at++];
        passages.firstParts[next.passage] = next.part;
        for (let partsLeft = outline[at++]; partsLeft > 0; partsLeft--, next.part++) {
          parts.starts[next.part] = outline[at++];
          parts.ends[next.part] = outline[at++];
          parts.pieces[next.part] = piece;
          parts.firstWords[next.part] = word;
          parts.wordCounts[next.part] = outline[at];
          word += outline[at++];
        }
      }
    }
  }
}

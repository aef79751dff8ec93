// Parses files and finds all their words. Each thread has one scanner, and with it a vocabulary of its own.

import { fingerprint } from '../../corpus/fingerprint';
import { firstWhere, positionFinder, type Position } from '../../corpus/lines';
import { clean } from '../../corpus/markup/clean';
import type { Excerpt } from '../../corpus/markup/excerpt';
import { splitPassages } from '../../corpus/passages';
import { readFile } from '../../corpus/read-file';
import type { CorpusFile, FileContent, ReadingOptions, Span, Syntax } from '../../corpus/types';
import { WordPacker, type PackedWords } from '../../text/packed-words';
import type { LetterRuns } from '../../text/letter-runs';
import { Segmenter } from '../../text/segmenter';
import { Tokenizer } from '../../text/tokenizer';
import { loadJieba } from './jieba';
import { OutlineWriter, type ScannedPart } from './outline';

/** A file, or one of several equal shares of its records. */
export interface Task {
  file: CorpusFile;
  share: number;
  shares: number;
}

export interface ScanOptions extends ReadingOptions {
  root: string;
  chineseWords: string[];
}

export interface Piece {
  outline: Uint32Array;
  words: PackedWords;
}

export type FileFacts = Omit<FileContent, 'text' | 'records'>;

export interface Scanned {
  /** By the index of the task. The first share of a file has its facts. */
  results: Map<number, { facts?: FileFacts; piece: Piece }>;
  vocabulary: string[];
}

interface Source {
  text: string;
  syntax: Syntax;
  positionOf: (offset: number) => Position;
}

export class Scanner {
  readonly scanned: Scanned;
  private readonly tokenizer: Tokenizer;
  private readonly packer = new WordPacker();
  private readonly outline = new OutlineWriter();

  constructor(private readonly options: ScanOptions) {
    this.tokenizer = new Tokenizer(new Segmenter(loadJieba, options.chineseWords));
    this.scanned = { results: new Map(), vocabulary: this.tokenizer.vocabulary.words };
  }

  async scan({ file, share, shares }: Task, index: number, onProgress?: (fraction: number) => void): Promise<void> {
    const { text, records, ...facts } = await readFile(this.options.root, file, this.options);
    const first = Math.floor((share * records.length) / shares);
    const end = Math.floor(((share + 1) * records.length) / shares);
    const source: Source = { text, syntax: facts.syntax, positionOf: positionFinder(text) };
    for (let record = first; record < end; record++) {
      this.addRecord(source, records[record]);
      if ((record - first) % 256 === 0) onProgress?.((record - first) / (end - first));
    }
    const piece = this.take();
    this.scanned.results.set(index, share === 0 ? { facts, piece } : { piece });
  }

  /** Text from no file, as one record. */
  scanText(text: string, syntax: Syntax): Piece {
    this.addRecord({ text, syntax, positionOf: positionFinder(text) }, [{ start: 0, end: text.length }]);
    return this.take();
  }

  private take(): Piece {
    return { outline: this.outline.take(), words: this.packer.take() };
  }

  /** This avoids `map`, whose arrays change their kind once V8 has optimised it, so that all is compiled again. */
  private addRecord({ text: fileText, syntax, positionOf }: Source, spans: Span[]): void {
    const texts = new JoinedTexts();
    for (const span of spans) texts.add(clean(fileText, span, syntax));
    const words = this.tokenizer.findWords(texts.text);
    const passages = splitPassages(texts.text, words.length, words.columns);
    this.outline.addRecord(positionOf(spans[0].start).line, passages.length);
    for (const passage of passages) {
      const parts = this.packParts(texts, words, passage);
      this.outline.addPassage(positionOf(parts[0].start), fingerprint(fileText, parts), parts);
    }
  }

  /** A passage has a part for each of the record's texts, such as its title, that it has words of. */
  private packParts(texts: JoinedTexts, { columns: words, length }: LetterRuns, passage: Span): ScannedPart[] {
    const wordAt = (place: number) => firstWhere(length, (word) => words.starts[word] >= place);
    const parts: ScannedPart[] = [];
    for (let first = wordAt(passage.start); first < length && words.starts[first] < passage.end;) {
      const { excerpt, shift } = texts.at(words.starts[first]);
      const end = Math.min(passage.end, shift + excerpt.text.length);
      const start = excerpt.startOf(Math.max(0, passage.start - shift));
      const last = wordAt(end);
      parts.push({
        start,
        end: excerpt.endOf(end - shift),
        wordCount: this.packer.add(words, first, last, excerpt, shift, start),
      });
      first = last;
    }
    return parts;
  }
}

/** A record's texts as one, with a blank line between them so that a passage is likely to end there. */
class JoinedTexts {
  text = '';
  private readonly pieces: { excerpt: Excerpt; shift: number }[] = [];

  add(excerpt: Excerpt): void {
    if (this.pieces.length > 0) this.text += '\n\n';
    this.pieces.push({ excerpt, shift: this.text.length });
    this.text += excerpt.text;
  }

  /** The text that a place is in, and where it starts. */
  at(place: number): { excerpt: Excerpt; shift: number } {
    return this.pieces[firstWhere(this.pieces.length, (index) => this.pieces[index].shift > place) - 1];
  }
}

// Parses files and finds all their words. Each thread has one scanner, and with it a vocabulary of its own.

import { fingerprint } from '../../corpus/fingerprint';
import { firstWhere, positionFinder } from '../../corpus/lines';
import { clean } from '../../corpus/markup/clean';
import { splitPassages } from '../../corpus/passages';
import { readFile } from '../../corpus/read-file';
import type { CorpusFile, FileContent, ReadingOptions, Span } from '../../corpus/types';
import { WordPacker, type PackedWords } from '../../text/packed-words';
import { Segmenter } from '../../text/segmenter';
import { Tokenizer } from '../../text/tokenizer';
import { loadJieba } from './jieba';
import { OutlineWriter, type ScannedPassage } from './outline';

/** Between the texts of one record, so that a passage is likely to end there. */
const SEPARATOR = '\n\n';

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
    const own = records.slice(...[share, share + 1].map((edge) => Math.floor((edge * records.length) / shares)));
    const positionOf = positionFinder(text);
    own.forEach((spans, record) => {
      const passages = this.passagesOf(text, spans, facts).map((parts) => {
        const { line, column } = positionOf(parts[0].start);
        return { line, column, fingerprint: fingerprint(text, parts), parts };
      });
      this.outline.addRecord(positionOf(spans[0].start).line, passages);
      if (record % 256 === 0) onProgress?.(record / own.length);
    });
    const piece = { outline: this.outline.take(), words: this.packer.take() };
    this.scanned.results.set(index, share === 0 ? { facts, piece } : { piece });
  }

  /** Packs a record's words. A passage has a part for each of the record's texts, such as a title, that it has words of. */
  private passagesOf(fileText: string, spans: Span[], { syntax }: FileFacts) {
    const excerpts = spans.map((span) => clean(fileText, span, syntax));
    const text = excerpts.map((excerpt) => excerpt.text).join(SEPARATOR);
    const { columns: words, length: count } = this.tokenizer.findWords(text);
    // The next word, the excerpt that it is in, and where that starts in the text.
    let [word, current, shift] = [0, 0, 0];
    return splitPassages(text, { count, ...words }).map((passage) => {
      const parts: ScannedPassage['parts'] = [];
      while (word < count && words.starts[word] < passage.end) {
        while (words.starts[word] >= shift + excerpts[current].text.length) {
          shift += excerpts[current++].text.length + SEPARATOR.length;
        }
        const excerpt = excerpts[current];
        const end = Math.min(passage.end, shift + excerpt.text.length);
        const start = excerpt.startOf(Math.max(0, passage.start - shift));
        const first = word;
        word += firstWhere(count - first, (step) => words.starts[first + step] >= end);
        const wordCount = this.packer.add(words, [first, word], excerpt, shift, start);
        parts.push({ start, end: excerpt.endOf(end - shift), wordCount });
      }
      return parts;
    });
  }
}

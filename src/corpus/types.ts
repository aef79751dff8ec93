import type { Period } from './dates/period';

/** Something that was skipped or only partly understood. */
export interface Problem {
  file: string;
  /** Counted from 1. A problem with a whole file is on line 1. */
  line: number;
  message: string;
}

/** A stretch of a file's decoded text, in UTF-16 code units. */
export interface Span {
  start: number;
  end: number;
}

/** A file or a line with text in it, before it is split into passages. */
export interface SourceRecord extends Span {
  date: Period | undefined;
}

export interface FileContent {
  text: string;
  records: SourceRecord[];
  problems: Problem[];
}

/** A file of the corpus. It is read on demand, so that only one file's text is held at a time. */
export interface CorpusFile {
  /** Relative to the corpus folder, with forward slashes. */
  path: string;
  read(): FileContent;
}

export interface Layout {
  files: CorpusFile[];
  problems: Problem[];
}

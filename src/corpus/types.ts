/** Something that was skipped or only partly understood. */
export interface Problem {
  file: string;
  /** Counted from 1. A problem with a whole file is on line 1. */
  line: number;
  message: string;
}

/** A stretch of a file's source text, in UTF-16 code units. */
export interface Span {
  start: number;
  end: number;
}

/** How a format writes text, and so what must be undone before its words can be read. */
export type Syntax = 'plain' | 'markdown' | 'html' | 'pdf' | 'csv' | 'json' | 'xml' | 'tagged' | 'bibtex';

/** A value for each record of a file: record i has values[codes[i]], which is '' where it has none. */
export interface Field {
  name: string;
  values: string[];
  codes: number[];
}

/** What a file says about its records, other than their text. */
export interface Metadata {
  /** Not yet read as dates, since other files may decide how. The first leads, and the others refine it. */
  dates: Field[];
  facets: Field[];
  /** Where each record's date is written, if that is in another file. */
  datedIn?: { file: string; lines: number[] };
}

export interface ColumnChoice {
  text: string[];
  date: string[];
  facets: string[];
}

/** What the recipe says: for each purpose, lists of columns. A table takes the first list that it has in full. */
export type ColumnLists = Record<keyof ColumnChoice, string[][]>;

/** Enough about a table to choose its columns again without parsing it. */
export interface TableOutline {
  /** Each column's name, then the other names that it goes by. */
  columns: string[][];
  /** Those with sentences in them. */
  prose: string[];
  /** The choices that need no asking. */
  evident: Partial<ColumnChoice>;
  chosen: ColumnChoice;
}

export interface FileContent extends Metadata {
  text: string;
  encoding: string;
  checksum: number;
  syntax: Syntax;
  /** Files, rows or entries. Each is the spans of its text, such as a title and an abstract. */
  records: Span[][];
  problems: Problem[];
  table?: TableOutline;
}

/** A file of the corpus, and all that decides what reading it gives, apart from the recipe. */
export interface CorpusFile {
  /** Relative to the corpus folder, with forward slashes. */
  path: string;
  size: number;
  modified: number;
  version: string;
  /** It is the whole corpus. */
  alone: boolean;
  /** The timestamp file that dates its lines. */
  stamps?: { path: string; version: string };
}

/** The user's lists that lie in the corpus folder or beside its first file. */
export interface WordListFiles {
  stopwordLists: string[];
  dictionaries: string[];
  /** All other files that were found, read or not, in an order that is the same everywhere. */
  paths: string[];
}

export interface Layout extends WordListFiles {
  files: CorpusFile[];
  /** The timestamp files and catalogues that are in use. */
  datingPaths: string[];
  /** For files that a table of the corpus describes. */
  catalogue: Map<string, Metadata>;
  catalogueTables: TableOutline[];
  problems: Problem[];
  /** Files and folders that no one would take for documents, such as a README. */
  ignored: Problem[];
}

export interface ReadingOptions {
  columns: ColumnLists;
  /** By default it is detected. */
  encoding: string | undefined;
}

// Between the extension host and a child process. To cancel a call, end the process.

import type { Position } from '../corpus/lines';
import type { Problem } from '../corpus/types';
import type { Answer, Question } from '../errors';
import type { ModelName } from '../models/catalogue';
import type { Recipe } from '../pipeline/recipe';
import type { Stock } from '../pipeline/tidying';
import type { RunComparison, ShownInference, SweepResult } from './judgements';
import type { QueryName } from './queries';
import type { StopwordEdit } from './view-api';
import type { Slice, FitProgress, Inspection, RunStatus, TopicEdit } from './views';

/** A corpus as the user chose it, or as a run had it. `target` is a folder or a file, and `sources` are in the folder. */
export type FitSource = ({ target: string; sources?: string[] } | { run: string }) & { overrides?: Recipe };

/** What a sweep fits. Each key has a default. `seeds` is how many. */
export interface SweepGrid {
  topics?: number[];
  models?: ModelName[];
  seeds?: number;
}

export interface ModelChoice {
  model: ModelName;
  name: string;
  purpose: string;
}

/** What a sweep would take by default. */
export interface SweepSuggestion {
  topics: number[];
  model: ModelName;
}

/** A file or folder, or some text from an editor. */
export type NewText = { target: string; overrides?: Recipe } | { text: string; path: string };

export interface SourceName {
  root: string;
  path: string;
  /** "extracted" for a binary file, which is shown as the text that was extracted from it. */
  encoding: string;
}

export interface TextRange {
  start: Position;
  end: Position;
}

export interface SourceLocation extends SourceName {
  /** Null if the file no longer has the passage. */
  parts: TextRange[] | null;
}

/** A file that is open in an editor, with its text there if that has not been saved. */
export interface EditorFile {
  path: string;
  unsaved?: string;
}

export interface Colouring {
  tokens: (TextRange & { topic: number; word: string })[];
  /** Passages, for the overview ruler. */
  marks: (TextRange & { topic: number })[];
}

export type ExportFormat = 'csv' | 'json' | 'html';

/** The files' paths, and what the user must be told about them. */
export interface Exported {
  files: string[];
  notes: string[];
}

/** What the Problems panel needs. */
export interface ReadingProblems {
  root: string;
  problems: Problem[];
  /** Those of the files that are not in UTF-8. */
  encodings: Record<string, string>;
}

/** What can go from the corpus folders' .topics. */
export interface Spare {
  description: string;
  stocks: { root: string; stock: Stock }[];
}

export type ProjectFile = 'stopwords' | 'dictionary' | 'recipe';

export interface WorkerApi {
  fit(source: FitSource): Promise<ReadingProblems & { run: string }>;
  inspect(source: FitSource): Promise<ReadingProblems & { inspection: Inspection }>;
  models(): ModelChoice[];
  suggestSweep(source: FitSource): Promise<SweepSuggestion>;
  sweep(source: FitSource, grid: SweepGrid): Promise<SweepResult>;
  /** Writes keys into the recipe. */
  setRecipe(source: FitSource, changes: Recipe): void;
  /** Adds files or folders to the `exclude` of the folder's recipe. */
  leaveOut(root: string, paths: string[]): void;
  infer(run: string, text: NewText, maxRecords: number): Promise<ShownInference>;
  compareRuns(first: string, second: string): RunComparison;
  query(run: string, name: QueryName, args: unknown[]): unknown;
  /** The corpus folder. */
  rootOf(run: string): string;
  /** The run that this is a refit of. */
  earlierRun(run: string): string | null;
  status(run: string): Promise<RunStatus>;
  locate(run: string, document: number, token?: number | null, unsaved?: string): Promise<SourceLocation>;
  /** The passage so many places on from another in a topic's list, or its first if that one is not in it. */
  step(
    run: string,
    topicId: number,
    slice: Slice | null,
    from: number | null,
    by: number,
  ): { document: number; place: number; total: number } | null;
  colouring(run: string, file: EditorFile, inSight: TextRange, topicId: number | null): Promise<Colouring | null>;
  documentAt(run: string, file: EditorFile, position: Position): Promise<number | null>;
  curate(run: string, topicId: number, edit: TopicEdit): void;
  changeStopword(source: FitSource, word: string, edit: StopwordEdit): void;
  export(run: string, format: ExportFormat, folder: string): Promise<Exported>;
  /** Of the runs, sweeps and caches of these corpus folders, as it is shown. */
  diskUse(roots: string[]): string;
  labelledRuns(roots: string[]): string[];
  findSpare(roots: string[], openRuns: string[]): Spare | null;
  removeSpare(spare: Spare): void;
  sourceText(source: SourceName): Promise<string>;
  /** Where the file is, or would be, and the encoding that it is read in. */
  projectFile(source: FitSource, kind: ProjectFile): { path: string; encoding: string };
}

export interface WorkerEvents {
  progress(progress: FitProgress): void;
  ask(question: Question): Promise<Answer>;
}

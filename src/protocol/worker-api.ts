// Between the extension host and a child process. To cancel a call, end the process.

import type { Problem } from '../corpus/types';
import type { Question } from '../errors';
import type { FitProgress, Inspection, Overview, PassageView } from './views';

/** A corpus as the user chose it, or as a run had it. `target` is a folder or a file, and `sources` are in the folder. */
export type FitSource = { target: string; sources?: string[] } | { run: string };

/** Counted from 1. */
interface Position {
  line: number;
  column: number;
}

export interface SourceName {
  root: string;
  path: string;
  /** "extracted" for a binary file, which is shown as the text that was extracted from it. */
  encoding: string;
}

export interface SourceLocation extends SourceName {
  /** Null if the file no longer has the passage there. */
  parts: { start: Position; end: Position; text: string }[] | null;
}

/** What the Problems panel needs. */
export interface ReadingProblems {
  root: string;
  problems: Problem[];
  /** Those of the files that are not in UTF-8. */
  encodings: Record<string, string>;
}

export type ProjectFile = 'stopwords' | 'recipe';

export interface WorkerApi {
  fit(source: FitSource): Promise<ReadingProblems & { run: string }>;
  inspect(source: FitSource): Promise<ReadingProblems & { inspection: Inspection }>;
  overview(run: string): Overview;
  passages(run: string, topicId: number, limit: number): Promise<PassageView[]>;
  locate(run: string, document: number): Promise<SourceLocation>;
  sourceText(source: SourceName): Promise<string>;
  /** Where the file is, or would be. */
  projectFile(source: FitSource, kind: ProjectFile): string;
}

export interface WorkerEvents {
  progress(progress: FitProgress): void;
  ask(question: Question): Promise<Question['options'][number]['value']>;
}

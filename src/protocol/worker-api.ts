// Between the extension host and a child process. To cancel a call, end the process.

import type { FitProgress, Overview, PassageView } from './views';

/** A fresh fit of a folder, or one that carries on from a run. */
export type FitSource = { folder: string } | { run: string };

export interface SourceLocation {
  path: string;
  encoding: string;
  /** Counted from 1. Null if the file no longer has the passage there. */
  passage: { start: { line: number; column: number }; end: { line: number; column: number }; text: string } | null;
}

export type ProjectFile = 'stopwords' | 'recipe';

export interface WorkerApi {
  /** Returns the path of the new run. */
  fit(source: FitSource): Promise<string>;
  overview(run: string): Overview;
  passages(run: string, topicId: number, limit: number): PassageView[];
  locate(run: string, document: number): SourceLocation;
  /** Where the file is, or would be. */
  projectFile(source: FitSource, kind: ProjectFile): string;
}

export interface WorkerEvents {
  progress(progress: FitProgress): void;
}

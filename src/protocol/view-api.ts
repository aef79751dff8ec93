// Between the extension host and a webview. The webview speaks first, and names things by id alone.

import type { Overview, PassageView } from './views';

export interface ViewState {
  /** Null until the first topics have formed. */
  overview: Overview | null;
  /** Set while a fit is under way. */
  progress: string | null;
}

export interface HostApi {
  /** Also gives the topic that was open in the view that this one replaces. */
  load(): Promise<ViewState & { topicId: number | null }>;
  select(topicId: number | null): void;
  passages(topicId: number, limit: number): Promise<PassageView[]>;
  openPassage(document: number): Promise<void>;
  editStopwords(): Promise<void>;
  editRecipe(): Promise<void>;
  refit(): Promise<void>;
  cancel(): void;
}

export interface ViewEvents {
  update(change: Partial<ViewState>): void;
}

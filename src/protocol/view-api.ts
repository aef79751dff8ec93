// Between the extension host and a webview. The webview speaks first, and names things by id alone.

import type { Inspection, Overview, PassageView } from './views';

export interface ViewState {
  /** Null until the first topics have formed. */
  overview: Overview | null;
  /** Set while a fit is under way. */
  progress: string | null;
}

interface EditingApi {
  editStopwords(): Promise<void>;
  editRecipe(): Promise<void>;
}

export interface InspectionApi extends EditingApi {
  inspection(): Inspection;
  openEntry(list: number, entry: number): Promise<void>;
  fit(): Promise<void>;
}

export interface TopicsApi extends EditingApi {
  /** Also gives the topic that was open in the view that this one replaces. */
  load(): Promise<ViewState & { topicId: number | null }>;
  select(topicId: number | null): void;
  passages(topicId: number, limit: number): Promise<PassageView[]>;
  openPassage(document: number): Promise<void>;
  inspect(): Promise<void>;
  refit(): Promise<void>;
  cancel(): void;
}

export interface ViewEvents {
  update(change: Partial<ViewState>): void;
}

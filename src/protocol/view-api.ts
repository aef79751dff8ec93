// Between the extension host and a webview. The webview speaks first, and never names a file or a command.

import type { RunComparison, ShownInference, SweepResult } from './judgements';
import type { Answer, Queries, QueryName } from './queries';
import type { Inspection, Overview, RunStatus, Slice, TopicEdit } from './views';

export type Route =
  | { page: 'topics' | 'timeline' | 'heatmap' | 'stopwords' | 'quality' | 'run' }
  | { page: 'runs'; comparison: RunComparison }
  | { page: 'inference'; inference: ShownInference }
  | { page: 'topic'; id: number; slice?: Slice }
  | { page: 'word'; word: string; topicId?: number }
  | { page: 'document'; id: number }
  | { page: 'compare'; slices?: [Slice, Slice] };

/** All that a view needs to come back as it was. Each visit has the settings of its page's own controls. */
export interface Place {
  visits: { route: Route; controls: Record<string, unknown>; scroll: number }[];
  current: number;
  /** Settings that hold from page to page, such as the order of the topics. */
  preferences: Record<string, unknown>;
}

export interface ViewState {
  /** Null until the first topics have formed. */
  overview: Overview | null;
  /** Set while a fit is under way. */
  progress: string | null;
  /** Null while there is no saved run, or until it is known. */
  status: RunStatus | null;
  /** The document that was last opened from here. */
  opened: number | null;
  editor: EditorOptions;
}

export interface EditorOptions {
  /** With "selected", all topics are coloured while none is. */
  colours: 'selected' | 'all' | 'none';
  followsCursor: boolean;
}

export const DEFAULT_EDITOR_OPTIONS: EditorOptions = { colours: 'selected', followsCursor: false };

export type StopwordEdit = 'add' | 'remove' | 'keep';

interface EditingApi {
  editStopwords(): Promise<void>;
  editRecipe(): Promise<void>;
  /** The picture is a PNG in Base64. */
  savePicture(picture: string, title: string): Promise<void>;
}

export interface InspectionApi extends EditingApi {
  inspection(): Inspection;
  editDictionary(): Promise<void>;
  openEntry(list: number, entry: number): Promise<void>;
  fit(): Promise<void>;
}

/** A run goes by its place among the sweep's points, and its place there. */
export interface SweepApi extends Pick<EditingApi, 'savePicture'> {
  sweep(): SweepResult;
  openRun(point: number, run: number): Promise<void>;
  /** Keeps a point's settings in the recipe, and fits all the text with them. */
  adopt(point: number): Promise<void>;
}

export type Query = <Name extends QueryName>(name: Name, args: Parameters<Queries[Name]>) => Promise<Answer<Name>>;

export interface TopicsApi extends EditingApi {
  /** Also gives the place of the view that this one replaces. */
  load(): Promise<ViewState & { hasRun: boolean; place: Place | null }>;
  moved(place: Place): void;
  query: Query;
  openPassage(document: number, token?: number): Promise<void>;
  curate(id: number, edit: TopicEdit): Promise<void>;
  changeStopword(word: string, edit: StopwordEdit): Promise<void>;
  setEditorOptions(options: Partial<EditorOptions>): void;
  openEarlierRun(): Promise<void>;
  export(): Promise<void>;
  inspect(): Promise<void>;
  refit(): Promise<void>;
  /** Fits again without some of the records, and tests on those. */
  holdOut(): Promise<void>;
  chooseModel(): Promise<void>;
  findTopicCount(): Promise<void>;
  compareRuns(): Promise<void>;
  cancel(): void;
}

export interface ViewEvents {
  update(change: Partial<ViewState>): void;
  /** Following the cursor replaces the page, so that going back does not retrace every line. */
  go(route: Route, replace: boolean): void;
}

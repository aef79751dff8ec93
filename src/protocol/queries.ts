// What a view can ask about a run. The child process answers, or in a report, the answers that were written into it.

import type { Quality } from './judgements';
import type {
  Comparison,
  Context,
  DocumentDetail,
  Finding,
  Found,
  Heatmap,
  Overview,
  Page,
  PassageView,
  Slice,
  StopwordAdvice,
  TopicDetail,
  WordDetail,
} from './views';

export interface Queries {
  overview(): Overview;
  heatmap(): Heatmap;
  search(text: string): Found;
  topic(id: number, slice: Slice | null): TopicDetail;
  passages(id: number, slice: Slice | null, page: number): Promise<Page<PassageView>>;
  /** Null for a word that the model does not have. */
  word(word: string): WordDetail | null;
  contexts(word: string, topicId: number | null, page: number): Promise<Page<Context>>;
  document(id: number): Promise<DocumentDetail>;
  compare(a: Slice, b: Slice): Comparison;
  stopwords(): StopwordAdvice;
  quality(): Quality;
  /** What a methods section needs. */
  methods(): Finding[];
}

export type QueryName = keyof Queries;
export type Answer<Name extends QueryName> = Awaited<ReturnType<Queries[Name]>>;

export const PASSAGES_PER_PAGE = 10;
export const CONTEXTS_PER_PAGE = 20;

/** How a report files an answer. */
export function queryKey(name: QueryName, args: unknown[]): string {
  return JSON.stringify([name, ...args]);
}

// The arguments of every message that a webview may send. A page shows strangers' text, so the host takes nothing on trust.

// The small build of zod, since this is loaded when the extension activates.
import * as z from 'zod/mini';
import type { QueryName } from './queries';
import type { InspectionApi, SweepApi, TopicsApi } from './view-api';

export type Messages<Api> = Record<keyof Api, z.ZodMiniType>;

const NONE = z.tuple([]);
const id = z.int().check(z.gte(0));
/** A word's spelling is its id from one run to the next. */
const word = z.string();
const period = z.strictObject({ from: id, to: id });
const value = z.strictObject({ facet: id, code: id });
const slice = z.union([period, value, z.extend(period, value.shape)]);

const QUERIES: Record<QueryName, z.ZodMiniType> = {
  overview: NONE,
  heatmap: NONE,
  search: z.tuple([z.string()]),
  topic: z.tuple([id, z.nullable(slice)]),
  passages: z.tuple([id, z.nullable(slice), id]),
  word: z.tuple([word]),
  contexts: z.tuple([word, z.nullable(id), id]),
  document: z.tuple([id]),
  compare: z.tuple([slice, slice]),
  stopwords: NONE,
  quality: NONE,
  methods: NONE,
};

/** The host acts on a topic's route. All else in a place is only handed back to a page. */
const route = z.union([
  z.object({ page: z.literal('topic'), id, slice: z.nullish(slice) }),
  z.object({ page: z.string().check(z.refine((page) => page !== 'topic')) }),
]);
const place = z
  .object({ visits: z.array(z.object({ route })), current: id })
  .check(z.refine(({ visits, current }) => current < visits.length));

const topicEdit = z.partial(
  z.strictObject({ label: z.string(), note: z.string(), hidden: z.boolean(), mergedInto: z.nullable(id) }),
);
/** PNG's signature, in Base64. */
const savePicture = z.tuple([z.string().check(z.startsWith('iVBORw0KGgo')), z.string()]);
const EDITING = { editStopwords: NONE, editRecipe: NONE, savePicture };

export const INSPECTION_MESSAGES: Messages<InspectionApi> = {
  editDictionary: NONE,
  ...EDITING,
  inspection: NONE,
  openEntry: z.tuple([id, id]),
  fit: NONE,
};

export const SWEEP_MESSAGES: Messages<SweepApi> = {
  savePicture,
  sweep: NONE,
  openRun: z.tuple([id, id]),
  adopt: z.tuple([id]),
};

export const TOPICS_MESSAGES: Messages<TopicsApi> = {
  ...EDITING,
  load: NONE,
  moved: z.tuple([place]),
  query: z.union(Object.entries(QUERIES).map(([name, args]) => z.tuple([z.literal(name), args]))),
  openPassage: z.tuple([id, z.optional(id)]),
  curate: z.tuple([id, topicEdit]),
  changeStopword: z.tuple([word, z.enum(['add', 'remove', 'keep'])]),
  setEditorOptions: z.tuple([
    z.partial(z.strictObject({ colours: z.enum(['selected', 'all', 'none']), followsCursor: z.boolean() })),
  ]),
  openEarlierRun: NONE,
  export: NONE,
  inspect: NONE,
  refit: NONE,
  holdOut: NONE,
  chooseModel: NONE,
  findTopicCount: NONE,
  compareRuns: NONE,
  cancel: NONE,
};

/** `api` with only the listed methods, not even those that all objects inherit, and each refusing other arguments. */
export function accepting<Api extends object>(messages: Messages<Api>, api: Api): Api {
  const checked = Object.create(null) as Record<string, unknown>;
  for (const [name, schema] of Object.entries<z.ZodMiniType>(messages)) {
    checked[name] = (...args: unknown[]) => {
      if (!schema.safeParse(args).success)
        throw new Error(`The view sent "${name}" with arguments that it does not take.`);
      return (api[name as keyof Api] as (...given: unknown[]) => unknown)(...args);
    };
  }
  return checked as Api;
}

// The models, as users choose among them.

export const MODELS = {
  tot: { name: 'Topics over Time', purpose: 'Dates shape the topics, so that each belongs to its period.' },
  lda: { name: 'LDA', purpose: 'The classic model. It ignores dates, and its time curves are drawn afterwards.' },
};

export type ModelName = keyof typeof MODELS;
export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

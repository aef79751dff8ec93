// The models. A new one is a folder beside these, and its place in the two lines below.

import { lda } from './lda';
import type { Model } from './model';
import { sgtm } from './sgtm';
import { tot } from './tot';
import { ttf } from './ttf';

const CATALOGUE = { tot, lda, sgtm, ttf };
export const MODEL_KEYS = { ...tot.keys, ...lda.keys, ...sgtm.keys, ...ttf.keys };

export type ModelName = keyof typeof CATALOGUE;
export const MODELS = CATALOGUE as unknown as Record<ModelName, Model>;
export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

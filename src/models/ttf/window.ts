// Which documents are too old to count at all.

import { InputError } from '../../errors';
import { topItems } from '../../ranking';
import type { Surroundings } from '../model';
import type { TokenCorpus } from '../types';
import { YEARS_IN, retention, scalesOf, type Scale } from './ages';

export const WINDOW_PATTERN = /^(\d+(?:\.\d+)?) *(h|hours?|d|days?|w|weeks?|m|months?|y|years?)$/i;

// The paper's way to learn the window.
const FIRST_WINDOW = 93;
const SAMPLED_SHARE = 0.4;
const RANKED_WORDS = 100;
const SAME_RANKING = 0.8;
/** Documents that would bring back less of the first ranking even by chance are too few to show a change. */
const RELIABLE = 0.7;
/** Documents for each topic: what a window should hold, and the least that a change of subject may leave in it. */
const PER_TOPIC = { enough: 50, least: 2 };

export interface Window extends Scale {
  /** The greatest age that counts. */
  window: number;
}

/** A number is in the timestamps' own units, or for dates in their finest. */
export function chooseWindow(
  corpus: TokenCorpus,
  setting: string | number,
  topicCount: number,
  surroundings: Pick<Surroundings, 'clock' | 'note'>,
): Window {
  const { isCalendar, unitLength } = surroundings.clock;
  const scales = scalesOf(corpus, surroundings);
  const [finest] = scales;
  const spanning = (length: number) => {
    const window = Math.max(1, Math.round(length / finest.length));
    const count = countWithin(finest.ages, window);
    if (count < PER_TOPIC.least * topicCount)
      surroundings.note(`The window holds too few documents for these topics: ${count}. Widen it.`);
    return { ...finest, window };
  };
  if (typeof setting === 'number') return spanning(setting * (isCalendar ? finest.length : unitLength));
  if (setting === 'all') return { ...finest, window: finest.oldest };
  if (setting !== 'auto') {
    if (!isCalendar)
      throw new InputError(`The timestamps are plain numbers, so give "window" as one too, not as "${setting}".`);
    const [, count, letters] = WINDOW_PATTERN.exec(setting) ?? [];
    const years = Object.entries(YEARS_IN).find(([name]) => name[0] === letters[0].toLowerCase())?.[1] ?? 1;
    return spanning(Number(count) * years * unitLength);
  }

  // In a sparse corpus, 93 days hold next to nothing.
  const holdsEnough = ({ ages }: Scale) => countWithin(ages, FIRST_WINDOW) >= PER_TOPIC.enough * topicCount;
  const scale = scales.find((each) => holdsEnough(each) || each.oldest <= FIRST_WINDOW) ?? scales[scales.length - 1];
  const first = Math.min(holdsEnough(scale) ? FIRST_WINDOW : Infinity, scale.oldest);
  return { ...scale, window: learnWindow(corpus, scale.ages, first, topicCount) };
}

function countWithin(ages: Float64Array, window: number): number {
  return ages.reduce((count, age) => count + Number(age <= window), 0);
}

/**
 * Shrinks the window until its leading words change, and on from there until they change no more. If they never do, the
 * smallest of the steps that holds enough will serve.
 */
function learnWindow(corpus: TokenCorpus, ages: Float64Array, first: number, topicCount: number): number {
  let window = first;
  for (let next; (next = nextChange(corpus, ages, window, PER_TOPIC.least * topicCount));) window = next;
  return window < first ? window : (stepsFrom(ages, first, PER_TOPIC.enough * topicCount).at(-1) ?? first);
}

/** The windows that come of taking away 1, 2, 4 and so on, as long as they hold so many documents. */
function stepsFrom(ages: Float64Array, window: number, least: number, step = 1): number[] {
  return countWithin(ages, window - step) < least
    ? []
    : [window - step, ...stepsFrom(ages, window - step, least, 2 * step)];
}

function nextChange(corpus: TokenCorpus, ages: Float64Array, first: number, least: number): number | undefined {
  const sample = evenPart(
    [...ages.keys()].filter((document) => ages[document] <= first),
    SAMPLED_SHARE,
  );
  const atFirst = new Set(leadingWords(corpus, ages, sample));
  const kept = (documents: number[]) =>
    leadingWords(corpus, ages, documents).filter((word) => atFirst.has(word)).length;
  const hasChanged = (window: number) => {
    const recent = sample.filter((document) => ages[document] <= window);
    // Fewer documents rank the words otherwise by chance alone, so as many from all through are the measure.
    const byChance = kept(evenPart(sample, recent.length / sample.length));
    return byChance >= RELIABLE * atFirst.size && kept(recent) < SAME_RANKING * byChance;
  };

  // Where a step would go too far, the steps start again from 1.
  for (let windows = stepsFrom(ages, first, least); windows.length > 0;) {
    const changed = windows.find(hasChanged);
    if (changed) return changed;
    windows = stepsFrom(ages, windows[windows.length - 1], least);
  }
  return undefined;
}

function evenPart(documents: number[], share: number): number[] {
  return documents.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

/** By their summed time weight. A ranking of all the words there are could never change. */
function leadingWords(
  { words, documentStarts, vocabularySize }: TokenCorpus,
  ages: Float64Array,
  documents: number[],
): number[] {
  const weights = new Float64Array(vocabularySize);
  for (const document of documents) {
    const weight = retention(ages[document]);
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++)
      weights[words[token]] += weight;
  }
  return topItems(weights, Math.min(RANKED_WORDS, Math.ceil(vocabularySize / 2)));
}

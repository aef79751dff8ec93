// How old documents are, how much each then counts, and which are too old to count at all.

import { InputError } from '../../errors';
import { topItems } from '../../ranking';
import type { TokenCorpus } from '../types';

export const WINDOW_PATTERN = /^([1-9]\d*) *(d|days?|w|weeks?|m|months?|y|years?)$/i;
const YEARS_IN = { day: 1 / 365.2425, week: 7 / 365.2425, month: 1 / 12, year: 1 };

// The paper's way to learn the window.
const FIRST_WINDOW = 93;
const SAMPLED_SHARE = 0.4;
const RANKED_WORDS = 100;
const SAME_RANKING = 0.8;
/** Documents for each topic: what a window should hold, and the least that a change of subject may leave in it. */
const PER_TOPIC = { enough: 50, least: 10 };

export interface Ages {
  /** Such as "day". */
  unit: string;
  /** For each document, from 1 for the newest. An undated one is infinitely old. */
  ages: Float64Array;
  /** The greatest age that counts. */
  window: number;
}

/** Ebbinghaus's forgetting curve, as Wu and Yang fit it. */
export function retention(age: number): number {
  return 97.53 * age ** -0.446 + 17.68;
}

export function chooseWindow(
  corpus: TokenCorpus,
  setting: string | number,
  topicCount: number,
  yearLength: number | null,
): Ages {
  const scales = scalesOf(corpus, yearLength);
  const oldestOf = ({ ages }: (typeof scales)[number]) =>
    ages.reduce((most, age) => (age < Infinity && age > most ? age : most), 1);
  if (typeof setting === 'number') return { ...scales[0], window: setting };
  if (setting === 'all') return { ...scales[0], window: oldestOf(scales[0]) };

  const [, count, letters] = WINDOW_PATTERN.exec(setting) ?? [];
  if (count) {
    if (yearLength === null)
      throw new InputError(`The timestamps are plain numbers, so give "window" as one too, not as "${setting}".`);
    const [unit, years] = Object.entries(YEARS_IN).find(([name]) => name[0] === letters[0].toLowerCase()) ?? [
      'year',
      1,
    ];
    const scale = scales.find((each) => each.unit === unit) ?? scales[0];
    return { ...scale, window: Math.max(1, Math.round((Number(count) * years * yearLength) / scale.length)) };
  }

  // In a sparse corpus, 93 days hold next to nothing.
  const holdsEnough = ({ ages }: (typeof scales)[number]) =>
    countWithin(ages, FIRST_WINDOW) >= PER_TOPIC.enough * topicCount;
  const scale =
    scales.find(holdsEnough) ?? scales.find((each) => oldestOf(each) <= FIRST_WINDOW) ?? scales[scales.length - 1];
  const first = Math.min(holdsEnough(scale) ? FIRST_WINDOW : Infinity, oldestOf(scale));
  return { ...scale, window: shrink(corpus, scale.ages, first, topicCount) };
}

/** Each unit that the dates are fine enough for, the finest first. */
function scalesOf({ times, timeResolution }: TokenCorpus, yearLength: number | null) {
  const calendar =
    yearLength === null
      ? []
      : (['day', 'month', 'year'] as const).map((unit) => ({ unit, length: YEARS_IN[unit] * yearLength }));
  // Months differ in length by a tenth, and some dates are vaguer than a year.
  const suited = calendar.filter(({ unit, length }) => unit === 'year' || length > 0.85 * timeResolution);
  const newest = times.reduce((latest, time) => (time > latest ? time : latest), 0);
  return (suited.length > 0 ? suited : [{ unit: 'step', length: timeResolution }]).map(({ unit, length }) => {
    // Dates stand at the middles of their periods, which are not quite evenly spaced.
    const slack = Math.min(timeResolution, length) / 2;
    return { unit, length, ages: times.map((time) => 1 + Math.floor((newest - time + slack) / length) || Infinity) };
  });
}

function countWithin(ages: Float64Array, window: number): number {
  return ages.reduce((count, age) => count + Number(age <= window), 0);
}

/**
 * Takes 1, 2, 4 and so on from the window until the leading words are no longer those that it had at first. If they never
 * change, the smallest of those windows that holds enough will do.
 */
function shrink(corpus: TokenCorpus, ages: Float64Array, first: number, topicCount: number): number {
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
    return kept(recent) < SAME_RANKING * kept(evenPart(sample, recent.length / sample.length));
  };

  const stepsFrom = (window: number, perTopic: number, step = 1): number[] =>
    countWithin(ages, window - step) < perTopic * topicCount
      ? []
      : [window - step, ...stepsFrom(window - step, perTopic, 2 * step)];
  // Where a step would go too far, the steps start again from 1.
  for (let windows = stepsFrom(first, PER_TOPIC.least); windows.length > 0;) {
    const changed = windows.find(hasChanged);
    if (changed) return changed;
    windows = stepsFrom(windows[windows.length - 1], PER_TOPIC.least);
  }
  return stepsFrom(first, PER_TOPIC.enough).at(-1) ?? first;
}

function evenPart(documents: number[], share: number): number[] {
  return documents.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

/** By their summed time weight. */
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
  return topItems(weights, RANKED_WORDS);
}

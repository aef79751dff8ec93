// What each measure of quality is called and what it says, for the views, the command line and the exports alike.

import { percent, whole } from './format';
import type { Flaw } from './judgements';

interface Metric {
  name: string;
  explanation: string;
  /** `isCalendar` is false where the timestamps are plain numbers. */
  format(value: number, isCalendar: boolean): string;
}

const decimals = (count: number) => (value: number) => value.toFixed(count);
const share = (value: number) => percent(value, 0);

function duration(years: number, isCalendar: boolean): string {
  if (!isCalendar) return String(Number(years.toPrecision(3)));
  const [count, unit] =
    years >= 0.5 ? [years, 'years'] : years >= 1 / 365 ? [years * 365, 'days'] : [years * 8760, 'hours'];
  return `${count.toFixed(1)} ${unit}`;
}

/** A run's figure is the mean of its topics'. */
export const TOPIC_METRICS = {
  npmi: {
    name: 'NPMI',
    explanation: 'How much more often than by chance the top words share a passage, from −1 to 1. Higher is better.',
    format: decimals(3),
  },
  cv: {
    name: 'C_v',
    explanation: 'How far the top words keep the same company within 110 tokens, up to 1. Higher is better.',
    format: decimals(3),
  },
  umass: {
    name: 'UMass',
    explanation: 'The log chance that a passage with one top word has a later one too. Nearer 0 is better.',
    format: decimals(2),
  },
  exclusivity: {
    name: 'Exclusivity',
    explanation: "How much of the top words' weight is in this topic and no other, from 0 to 1. Higher is better.",
    format: decimals(2),
  },
  distinctWords: {
    name: 'Distinct words',
    explanation: 'Different words among the top tens, where one that n topics share counts 1/n. Higher is better.',
    format: share,
  },
  similarity: {
    name: 'Similarity',
    explanation: "The overlap of a topic's words with those of the likest other, from 0 to 1. Lower is better.",
    format: decimals(2),
  },
} satisfies Record<string, Metric>;

/** The share of the records that is held out where the user names none. */
export const USUAL_HOLDOUT = 0.1;

/** These need held-out documents. */
const HELD_OUT_METRICS = {
  perplexity: {
    name: 'Perplexity',
    explanation: 'Having seen half of a held-out passage, among how many words the model hesitates. Lower is better.',
    format: (value) => (value < 100 ? value.toFixed(1) : whole(value)),
  },
  dateErrorYears: {
    name: 'Date error',
    explanation: "The mean error of a held-out passage's date, as the Beta curves predict it. Lower is better.",
    format: duration,
  },
  inferredDateErrorYears: {
    name: 'Date error of Infer',
    explanation: "The same for Infer Topics, which goes by the topics' observed shares of each period.",
    format: duration,
  },
  medianDateErrorYears: {
    name: 'Date error of a guess',
    explanation: 'The same for always guessing the median date. Errors near this say that topics do not tell dates.',
    format: duration,
  },
} satisfies Record<string, Metric>;

export const METRICS = {
  ...TOPIC_METRICS,
  corpusNpmi: {
    name: 'NPMI, all passages',
    explanation: 'NPMI with the training passages counted too. It is steadier, and fairer to small topics.',
    format: decimals(3),
  },
  ...HELD_OUT_METRICS,
  logLikelihood: {
    name: 'Log-likelihood',
    explanation:
      'How well the topics explain the words that they learned from, per token. It levels off as a fit settles.',
    format: decimals(3),
  },
} satisfies Record<string, Metric>;

/** The first measurements are far below the rest, and would flatten them in a chart. */
export function settledPart<Point>(curve: Point[]): Point[] {
  return curve.slice(Math.floor(curve.length / 10));
}

export type MetricName = keyof typeof METRICS;
/** Null where there is nothing to measure, such as the coherence of an empty topic. */
export type Measures<Name extends string = MetricName> = Record<Name, number | null>;
export type TopicMeasures = Measures<keyof typeof TOPIC_METRICS>;
export type HeldOutMeasures = Measures<keyof typeof HELD_OUT_METRICS>;

export function namesOf<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}

export function formatMetric(name: MetricName, value: number | null, isCalendar = true): string {
  return value === null ? '–' : METRICS[name].format(value, isCalendar);
}

export function describeFlaw(flaw: Flaw): { name: string; explanation: string } {
  switch (flaw.kind) {
    case 'background':
      return {
        name: 'background',
        explanation: 'It holds the words that every period uses, to keep them out of the other topics.',
      };
    case 'faded':
      return {
        name: 'faded',
        explanation: 'It holds the words of the older text that have all but gone from the window.',
      };
    case 'tiny':
      return { name: 'tiny', explanation: 'It has hardly any text. There may be too many topics.' };
    case 'junk':
      return { name: 'junk?', explanation: 'Its top words meet hardly more often than by chance.' };
    case 'duplicate':
      return { name: `≈ topic ${flaw.of}`, explanation: `It has much the same words as topic ${flaw.of}.` };
  }
}

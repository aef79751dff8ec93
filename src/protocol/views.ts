// What a view is shown. Plain JSON, since NaN, Infinity and Map do not survive the trip to a webview.

export interface Overview {
  /** The corpus folder's name. */
  title: string;
  /** Short facts about the corpus and the fit. */
  facts: string[];
  notes: string[];
  /** The first of the problems met in reading, and how many there are in all. */
  problems: string[];
  problemCount: number;
  /** Null without at least two dates. */
  timeline: Timeline | null;
  /** Earliest first, or largest first without a timeline. */
  topics: TopicView[];
}

export interface Timeline {
  start: number;
  end: number;
  /** Round dates for the axis: a few for a narrow chart, and more for a wide one. */
  ticks: Record<'few' | 'many', { x: number; label: string }[]>;
  /** `tokens` counts those of all topics. */
  bins: { start: number; end: number; label: string; tokens: number }[];
  /** What one bin is, such as "5 years". */
  binUnit: string;
}

export interface TopicView {
  /** Counted from 1. */
  id: number;
  /** Of all tokens. */
  share: number;
  /** `share` is of the topic's tokens. */
  words: { word: string; share: number }[];
  trend: Trend | null;
}

/** Heights are the share of the topic's tokens per bin's length of time. */
export interface Trend {
  mean: string;
  beta: [a: number, b: number];
  curve: { x: number; y: number }[];
  /** One entry for each of the timeline's bins. */
  observed: { height: number; tokens: number }[];
}

export interface PassageView {
  /** The id by which to open it. */
  document: number;
  place: string;
  date: string | null;
  /** How much of it belongs to the topic. */
  share: number;
  /** The text, cut so that every second piece is a word of the topic. Null if the file no longer has it. */
  pieces: string[] | null;
}

export interface FitProgress {
  stage: 'reading' | 'sampling' | 'saving';
  /** Of the stage. */
  fraction: number;
  /** A line for the user, with the time left where it is known. */
  message: string;
  /** The topics so far, now and then. */
  preview?: Overview;
}

// What a view is shown. Plain JSON, since NaN, Infinity and Map do not survive the trip to a webview.

import type { Problem } from '../corpus/types';

export interface Overview {
  /** The name of the corpus's folder, or of its one file. */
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

export interface TimeFrame {
  start: number;
  end: number;
  /** Round dates for the axis: a few for a narrow chart, and more for a wide one. */
  ticks: Record<'few' | 'many', { x: number; label: string }[]>;
  bins: { start: number; end: number; label: string }[];
  /** What one bin is, such as "5 years". */
  binUnit: string;
}

export interface Timeline extends TimeFrame {
  /** `tokens` counts those of all topics. */
  bins: (TimeFrame['bins'][number] & { tokens: number })[];
}

/** A corpus as it was read. */
export interface Inspection extends Pick<Overview, 'title' | 'facts'> {
  findings: { heading: string; lines: string[] }[];
  /** `documents` has a count for each bin. */
  periods: (TimeFrame & { documents: number[] }) | null;
  /** `share` is of the documents. */
  words: { word: string; tokens: number; share: number }[];
  /** Places to look at. There may be fewer entries than `count`. */
  lists: { heading: string; count: number; note?: string; entries: Problem[] }[];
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
  facets: { name: string; value: string }[];
  /** Its title and its body, say, each cut so that every second piece is a word of the topic. Null if it has gone. */
  parts: string[][] | null;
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

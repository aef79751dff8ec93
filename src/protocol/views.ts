// What a view is shown. Plain JSON, since NaN, Infinity and Map do not survive the trip to a webview.
// Topics go by their ids, which count from 1, and a share is from 0 to 1.

import type { Problem } from '../corpus/types';
import type { Recency } from '../models/types';
import type { Flaw } from './judgements';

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
  recency: Omit<Recency, 'heat' | 'faded'> | null;
  /** By id. One that was merged into another is not among them. */
  topics: TopicView[];
  /** Each facet's commonest values. */
  facets: { name: string; values: { code: number; value: string }[] }[];
  /** What the refit that made this run did, in a line. Null for a first fit. */
  refit: string | null;
}

/** What a chart's axis covers. */
export interface TimeSpan {
  start: number;
  end: number;
  /** Round dates for the axis: a few for a narrow chart, and more for a wide one. */
  ticks: Record<'few' | 'many', { x: number; label: string }[]>;
}

export interface TimeFrame extends TimeSpan {
  /** `from` and `to` name a bin's ends. A partial one reaches beyond the corpus's first or last date. */
  bins: { start: number; end: number; label: string; from: string; to: string; partial: boolean }[];
  /** What one bin is, such as "5 years". */
  binUnit: string;
}

export interface Timeline extends TimeFrame {
  /** `tokens` counts those of all topics. A thin one has too little text to make a peak or set a scale. */
  bins: (TimeFrame['bins'][number] & { tokens: number; thin: boolean })[];
  /** The bins that charts draw, which are all but a few thin ones at either end. */
  drawn: TimeSpan & BinRange;
  /** The first bin of the recent text. */
  recent: number;
}

/** A corpus as it was read. */
export interface Inspection extends Pick<Overview, 'title' | 'facts'> {
  findings: Finding[];
  /** `documents` has a count for each bin. */
  periods: (TimeFrame & { documents: number[] }) | null;
  /** `share` is of the documents. */
  words: { word: string; tokens: number; share: number }[];
  /** Places to look at. There may be fewer entries than `count`. */
  lists: { heading: string; count: number; note?: string; entries: Problem[] }[];
}

export interface Finding {
  heading: string;
  lines: string[];
}

export interface TopicView {
  id: number;
  /** The user's own, or ''. */
  label: string;
  note: string;
  hidden: boolean;
  /** The ids of the topics that were merged into it. */
  merged: number[];
  /** Of all tokens. */
  share: number;
  /** `share` is of the topic's tokens. */
  words: { word: string; share: number }[];
  /** The mean NPMI of its top words. Null while a fit is under way. */
  coherence: number | null;
  flaw: Flaw | null;
  /** Its share of the recent text, where the model weighs that. */
  heat: number | null;
  trend: Trend | null;
  /** What a refit did to it. */
  change: TopicChange | null;
}

export interface TopicChange {
  /** With what it was, from 0 to 1. */
  similarity: number;
  /** Among its top words. */
  gained: string[];
  lost: string[];
}

/** Heights are the share of the topic's tokens per bin's length of time. */
export interface Trend {
  mean: string;
  beta: [a: number, b: number];
  curve: { x: number; y: number }[];
  /** One entry for each of the timeline's bins. */
  observed: { height: number; tokens: number }[];
  /** The bin of which the topic has the largest share, other than thin ones. */
  peak: number;
  /** Its share of the recent text, over its share of the rest. */
  rise: number;
  /** One Beta describes it badly. */
  misfit: boolean;
}

/** The timeline's bins from one to another, both included. */
export interface BinRange {
  from: number;
  to: number;
}

export interface FacetValue {
  facet: number;
  code: number;
}

/** Some of the documents: those of a period, those with one value of a facet, or those that are both. */
export type Slice = BinRange | FacetValue | (BinRange & FacetValue);

export interface TopicShare {
  id: number;
  share: number;
}

export interface TopicDetail {
  /** All that lead at some setting of the relevance slider. `overall` counts a word's tokens in any topic. */
  words: { word: string; tokens: number; overall: number; cosine?: number }[];
  /** The figures are the model's weights, on the scale of tokens, and no counts. */
  isWeighted: boolean;
  related: { id: number; similarity: number }[];
  /** The topic's share of the text that has each of a facet's commonest values. */
  facets: { name: string; values: { code: number; value: string; share: number }[] }[];
  /** Where one value of a facet was asked for, the topic over time in that text alone. */
  inValue: { timeline: Timeline; trend: Trend } | null;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export interface PassageView {
  /** The id by which to open it. */
  document: number;
  place: string;
  date: string | null;
  facets: { name: string; value: string }[];
  /** How much of it belongs to the topic, or how like another it is. */
  share: number;
  /** Its title and its body, say. Null if its file no longer has it. */
  parts: Piece[][] | null;
}

/** Plain text, or a word with its topic. */
export type Piece = string | { text: string; topic: number };

export interface Found {
  /** The query as the corpus was cut: the words and phrases that the run has, and what is left over. */
  terms: string[];
  missing: string[];
  /** The terms, then words that start with the query or contain it, the commonest first. */
  words: string[];
  /** Those that use all the terms, or with none, the first of the words. */
  topics: number[];
}

export interface WordDetail {
  tokens: number;
  documents: number;
  /** Of its tokens. */
  topics: TopicShare[];
  /** Its tokens in each bin. */
  perBin: number[];
  /** By their vectors, where the model has any. */
  nearest: { word: string; cosine: number }[];
}

/** One use of a word. `text` is null if the file no longer has it. */
export interface Context extends Pick<PassageView, 'document' | 'place' | 'date'> {
  token: number;
  topic: number;
  text: [before: string, word: string, after: string] | null;
}

export interface DocumentDetail {
  passage: PassageView;
  mixture: TopicShare[];
  similar: PassageView[];
}

/** Shares are of each side's tokens. */
export interface Comparison {
  tokens: [number, number];
  documents: [number, number];
  topics: { id: number; shares: [number, number] }[];
  /** Those that most surely rose from the first side to the second, and those that fell. */
  words: Record<'rose' | 'fell', { word: string; shares: [number, number] }[]>;
}

/** `shares[topic's place in the overview][word's place]` is the word's share of that topic. */
export interface Heatmap {
  words: string[];
  /** The topic that each word was chosen for. */
  owners: number[];
  shares: number[][];
}

export interface StopwordAdvice {
  /** Frequent words that are spread evenly over the topics. `topics` is how many have one among their top words. */
  suggested: { word: string; tokens: number; topics: number }[];
  /** What was dropped without the user's asking, the commonest first. */
  builtIn: string[];
  ubiquitous: string[];
}

/** How the run stands to the files as they are now. */
export interface RunStatus {
  /** Why it is out of date, if it is. */
  changes: string[];
  /** What the user's list now has. */
  stopwords: string[];
  keptWords: string[];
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

/** What the user changes of a topic. An empty value undoes a setting. */
export interface TopicEdit {
  label?: string;
  note?: string;
  hidden?: boolean;
  mergedInto?: number | null;
}

// What a model is to the rest of the program. catalogue.ts lists them.

import type * as z from 'zod';
import type { Likelihood, ModelState, TokenCorpus, Work } from './types';

export interface Model<Settings = Record<string, unknown>> {
  name: string;
  /** One line, for choosing among them. */
  purpose: string;
  /** Its own keys of the recipe, each of which is a flag too. One that ends in "File" is a path. */
  keys: { [Key in keyof Settings]-?: z.ZodType<Settings[Key]> };
  defaults: Settings;
  /** Without at least two dates, LDA is fitted in its place. */
  needsDates?: true;
  fit(corpus: TokenCorpus, options: FitOptions, settings: Settings, surroundings: Surroundings): Promise<FitResult>;
  /** A few words to follow its name, and the lines of a methods section. */
  describe(state: ModelState, settings: Settings): { brief?: string; method: string[] };
}

export interface FitOptions {
  topicCount: number;
  /** Without it, the fit stops when it has converged. */
  sweeps?: number;
  /** Stops it sooner than that. */
  maxSweeps?: number;
  seed: number;
  threads: number;
  /** A state to carry on from. Only its tokens' topics, α and curves are sure to suit the corpus. */
  start?: ModelState;
  onSweep?(progress: SweepProgress): void;
  checkpoints?: Checkpoints;
}

/** States of this very fit, which outlive its process. They are JSON, with typed arrays. */
export interface Checkpoints {
  latest<State extends { sweep: number }>(): State | undefined;
  /** Takes the state if it is time for another. */
  offer(make: () => { sweep: number }): Promise<void>;
}

export interface SweepProgress {
  sweep: number;
  expectedSweeps: number;
  /** Copies the present state, which takes a pass over the tokens. */
  snapshot: () => ModelState;
}

export interface FitResult {
  model: ModelState;
  sweeps: number;
  /** Of every few sweeps, and of the last. */
  likelihoods: Likelihood[];
}

/** What a model may need beyond its corpus of numbers. */
export interface Surroundings {
  /** The id of a word as a person or another program spells it. */
  idOf(spelling: string): number | undefined;
  /** `unitLength` is a year on the corpus's scale of time, or where timestamps are plain numbers, 1 of those. */
  clock: { isCalendar: boolean; unitLength: number };
  /** A text file that the recipe names. */
  linesOf(path: string): AsyncIterable<string>;
  /** Keeps what takes long to work out, and depends on nothing but the tokens and its name. */
  cached<Value extends object>(name: string, make: () => Promise<Value>): Promise<Value>;
  /** A step before the sweeps, with its name for the progress bar. */
  step(name: string): Work;
  /** Tells the user what was done otherwise than they might expect. */
  note(text: string): void;
}

// How hard dates pull on the topics. At λ = 1 the pull feeds on itself: a topic that narrows in time drops its
// other years' tokens and narrows further, until topics are time slices that all hold the same frequent words.
// "auto" has three guards against that. docs/model.md gives the measurements behind their values.

import type { TimeMoments } from '../sampler/sampler';
import type { BetaShape, TokenCorpus } from '../types';
import { fitCurve } from './curves';

/** A document's tokens share one date, so long documents feel it most. This λ suits ones of this length. */
const REFERENCE = { timeWeight: 0.25, documentLength: 90 };
const HIGHEST = 0.5;
const LOWEST = 0.05;
/** While sampling, no curve is narrower than this share of the corpus's own standard deviation in time. */
const NARROWEST = 0.3;
/** What dates may cost the words, in nats of log p(w | z) per token, and how λ gives way when they cost more. */
const BUDGET = 0.4;
const RETREAT = 0.96;

export class TimeWeight {
  value: number;
  private readonly minVariance: number;
  private wordFitAtStart?: number;

  /** `earlier` is the λ of the fit that this one continues. */
  constructor(
    private readonly setting: number | 'auto',
    private readonly corpus: TokenCorpus,
    earlier?: number,
  ) {
    const documentLength = corpus.words.length / corpus.times.length;
    const suited = Math.min(HIGHEST, REFERENCE.timeWeight * (REFERENCE.documentLength / documentLength) ** 0.25);
    this.value = setting === 'auto' ? earlier || suited : setting;
    this.minVariance = setting === 'auto' ? NARROWEST ** 2 * variance(corpus.times) : 0;
  }

  /** The curves to sample with. */
  curves(moments: TimeMoments[]): BetaShape[] {
    return moments.map(({ count, mean, variance }) => {
      // Near an end of time, a wider Beta would turn into a U and draw the topic to the other end too.
      const widestPeak = (mean * (1 - mean)) / (1 + 1 / Math.max(mean, 1 - mean));
      const floor = Math.min(this.minVariance, widestPeak);
      return fitCurve({ count, mean, variance: Math.max(variance, floor) }, this.corpus.timeResolution);
    });
  }

  /** Takes log p(w | z) per token, first as dates come into play and then at intervals. */
  review(wordFit: number): void {
    this.wordFitAtStart ??= wordFit;
    if (this.setting === 'auto' && this.wordFitAtStart - wordFit > BUDGET) {
      this.value = Math.max(LOWEST, this.value * RETREAT);
    }
  }
}

function variance(times: Float64Array): number {
  const dated = times.filter((time) => !Number.isNaN(time));
  const mean = dated.reduce((sum, time) => sum + time, 0) / dated.length;
  return dated.reduce((sum, time) => sum + (time - mean) ** 2, 0) / Math.max(1, dated.length);
}

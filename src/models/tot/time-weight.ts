// How hard dates pull on the topics. At λ = 1 the pull feeds on itself: a topic that narrows in time drops its
// other years' tokens and narrows further, until topics are time slices that all hold the same frequent words.
// "auto" guards against that. docs/model.md lists the guards, and gives the measurements behind their values.

import type { Sampler, TimeMoments } from '../sampler/sampler';
import type { Background, ModelState } from '../types';
import { chooseBackground, steer } from './background';
import { fitCurve, momentsOf, pooled } from './curves';
import { datesMatter } from './time-signal';

/** A document's tokens share one date, which is to count as this many tokens whatever the document's length. */
const TOKENS_PER_DATE = 29;
/** Topics with no background among them bear less. */
const HIGHEST = { withBackground: 0.42, without: 0.3 };
/** With more topics than this, each period can afford a copy of every theme, so dates must pull less. */
const MANY_TOPICS = 50;
const LOWEST = 0.05;
/** While sampling, no curve is narrower than this share of the corpus's own standard deviation in time. */
const NARROWEST = 0.3;
const NARROWNESS_BONUS = 0.25;
/** What dates may cost the words, in nats of log p(w | z) per token, and how λ gives way when they cost more. */
const BUDGET = 0.6;
const RETREAT = 0.96;

export type TimeWeightState = Pick<TimeWeight, 'value' | 'background' | 'wordFitAtStart'>;

export class TimeWeight {
  /** 0 until dates come into play. */
  value = 0;
  background: Background | null = null;
  wordFitAtStart?: number;

  constructor(
    private readonly setting: number | 'auto',
    private readonly sampler: Sampler,
  ) {}

  get state(): TimeWeightState {
    return { value: this.value, background: this.background, wordFitAtStart: this.wordFitAtStart };
  }

  /** Goes on as the fit that this one continues had ended, if dates were in play there. */
  resume({ timeWeight, background, curves }: ModelState): void {
    this.value = timeWeight;
    this.background = background;
    this.pull(curves.map((curve, topic) => momentsOf(curve, this.sampler.topicTotals[topic])));
  }

  /** Brings dates into play, on topics that have formed without them. */
  begin(alpha: number[], moments: TimeMoments[]): void {
    const { setting, sampler } = this;
    const { corpus } = sampler;
    if (setting !== 'auto') this.value = setting;
    else if (datesMatter(corpus)) {
      this.background = chooseBackground(sampler, alpha, moments, pooled(moments));
      const suited = (TOKENS_PER_DATE * corpus.times.length) / corpus.words.length;
      const highest = this.background ? HIGHEST.withBackground : HIGHEST.without;
      this.value = Math.min(suited, highest) * Math.cbrt(Math.min(1, MANY_TOPICS / alpha.length));
    }
  }

  /** Sets the time factors of the next sweep, from where the topics now lie. */
  pull(moments: TimeMoments[]): void {
    const { sampler, value } = this;
    if (value === 0) return;
    const whole = pooled(moments);
    const background = (this.background &&= steer(this.background, moments, whole));
    const minVariance = this.setting === 'auto' ? NARROWEST ** 2 * whole.variance : 0;
    const used = moments.map((own, topic) => (topic === background?.topic ? whole : widened(own, minVariance)));
    const curves = used.map((own) => fitCurve(own, sampler.corpus.timeResolution));
    if (!background) return sampler.setCurves(curves, value);

    // Broad topics are held back a little, so that they give up their common words as narrow ones do.
    const narrowness = (own: TimeMoments) => Math.log(whole.variance / Math.max(minVariance, own.variance)) / 2 || 0;
    const favours = used.map((own) => NARROWNESS_BONUS * value * narrowness(own));
    sampler.setCurves(curves, value, favours.with(background.topic, background.favour));
  }

  /** Takes log p(w | z) per token, first as dates come into play and then at intervals. */
  review(wordFit: number): void {
    if (this.value === 0) return;
    this.wordFitAtStart ??= wordFit;
    if (this.setting === 'auto' && this.wordFitAtStart - wordFit > BUDGET) {
      this.value = Math.min(this.value, Math.max(LOWEST, this.value * RETREAT));
    }
  }
}

function widened({ count, mean, variance }: TimeMoments, minVariance: number): TimeMoments {
  // Near an end of time, a wider Beta would turn into a U and draw the topic to the other end too.
  const widestPeak = (mean * (1 - mean)) / (1 + 1 / Math.max(mean, 1 - mean));
  return { count, mean, variance: Math.max(variance, Math.min(minVariance, widestPeak)) };
}

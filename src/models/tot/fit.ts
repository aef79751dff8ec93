// Topics over Time (Wang and McCallum, KDD 2006) by collapsed Gibbs sampling. With λ = 0 it is LDA (Blei, Ng and
// Jordan 2003), and the curves only describe the topics.
//
// A fresh fit starts as LDA, so that topics form around words before dates pull on them. With the automatic time weight it
// ends blind to dates too. Otherwise a topic could have no tokens where its curve is low, whatever the text says there,
// and its bars would only echo its curve.

import { setImmediate } from 'node:timers/promises';
import type { FitOptions, FitResult } from '../model';
import { seededIntegers } from '../random';
import { CHECK_INTERVAL, Convergence, type Patience } from '../sampler/convergence';
import { Sampler, type SamplerPosition, type Weighting } from '../sampler/sampler';
import { documentHistograms, improveAlpha, topicLogLikelihood, wordLogLikelihood } from '../sampler/statistics';
import { BETA, type Likelihood, type ModelState, type TokenCorpus } from '../types';
import { fitCurve } from './curves';
import { addToMean, filledCellsOf, type MeanState } from './running-mean';
import { TimeWeight, type TimeWeightState } from './time-weight';

const WARM_UP_SWEEPS = 100;
/** The blind sweeps at the end are a quarter of all, and at most this many. */
const BLIND_SWEEPS = 20;
/** Before this, documents are still close to random and would teach α to be huge. */
const FIRST_ALPHA_SWEEP = 20;

export interface GibbsOptions extends FitOptions {
  timeWeight: number | 'auto';
  weighting?: Weighting;
  /** The tokens' topics at the start of a fresh fit. By default they are random. */
  initial?: Uint16Array;
  /** Whether the model is to have `meanCounts`. */
  keepsMean?: boolean;
}

/** A fit after a sweep, with all that it needs to go on to the same model. */
interface Checkpoint {
  sweep: number;
  topics: Uint16Array;
  position: SamplerPosition;
  alpha: number[];
  likelihoods: Likelihood[];
  time: TimeWeightState;
  mean: MeanState | null;
}

export async function fitTopicsOverTime(corpus: TokenCorpus, options: GibbsOptions): Promise<FitResult> {
  const { topicCount, seed, threads, start, initial, weighting } = options;
  const stopped = options.checkpoints?.latest<Checkpoint>();
  const topics = stopped?.topics ?? start?.topics ?? initial ?? randomTopics(corpus.words.length, topicCount, seed);
  const sampler = new Sampler(corpus, topics, { topicCount, beta: BETA, seed, threads, weighting });
  try {
    return await sample(sampler, options, stopped);
  } finally {
    await sampler.close();
  }
}

export function describePriors({ alpha }: ModelState): string {
  return `β ${BETA}; α learned, summing to ${alpha.reduce((a, b) => a + b).toFixed(3)}`;
}

export function randomTopics(tokenCount: number, topicCount: number, seed: number): Uint16Array {
  const random = seededIntegers(seed);
  return new Uint16Array(tokenCount).map(() => random(topicCount));
}

async function sample(sampler: Sampler, options: GibbsOptions, stopped?: Checkpoint): Promise<FitResult> {
  const { corpus } = sampler;
  const { topicCount, start, maxSweeps = Infinity } = options;
  const tokenCount = corpus.words.length;
  const warmUp = start ? 1 : Math.min(WARM_UP_SWEEPS, Math.ceil((options.sweeps ?? Infinity) / 2));
  const convergence = new Convergence(patienceFor(tokenCount, Boolean(start)));
  const timeWeight = new TimeWeight(options.timeWeight, sampler);

  let alpha = (stopped ?? start)?.alpha ?? new Array<number>(topicCount).fill(Math.min(0.25, 5 / topicCount));
  let mean = stopped?.mean ?? null;
  const likelihoods = stopped?.likelihoods ?? [];
  sampler.setAlpha(alpha);
  if (stopped) {
    sampler.position = stopped.position;
    Object.assign(timeWeight, stopped.time);
    for (const { value } of likelihoods) convergence.record(value);
  } else if (start) timeWeight.resume(start);

  for (let sweep = (stopped?.sweep ?? 0) + 1; ; sweep++) {
    const moments = sampler.sweep();
    const timeInPlay = timeWeight.value > 0;
    if (sweep === warmUp && !timeInPlay) timeWeight.begin(alpha, moments);

    const mostBlind = options.timeWeight === 'auto' && timeWeight.value > 0 ? BLIND_SWEEPS : 0;
    const lastDated = options.sweeps ? options.sweeps - Math.min(mostBlind, options.sweeps >> 2) : maxSweeps;

    if (sweep % CHECK_INTERVAL === 0 || sweep === lastDated) {
      const histograms = documentHistograms(sampler);
      const wordFit = wordLogLikelihood(sampler) / tokenCount;
      const value = wordFit + topicLogLikelihood(histograms, alpha) / tokenCount;
      likelihoods.push({ sweep, value });
      convergence.record(value);
      timeWeight.review(wordFit);
      if (options.keepsMean && sweep > warmUp) mean = addToMean(mean, corpus, sampler.topics(), topicCount);
      if (start || sweep >= FIRST_ALPHA_SWEEP) {
        // Dates make documents' mixtures sparser. A smaller α would count that twice and hasten the collapse,
        // so from here on only its proportions are learned.
        alpha = timeInPlay ? withSumOf(alpha, improveAlpha(histograms, alpha)) : improveAlpha(histograms, alpha);
        sampler.setAlpha(alpha);
      }
    }
    timeWeight.pull(moments);

    const snapshot = (): ModelState => ({
      topics: sampler.topics(),
      alpha,
      curves: moments.map((topic) => fitCurve(topic, corpus.timeResolution)),
      timeWeight: timeWeight.value,
      background: timeWeight.background,
    });
    const datedSweeps = options.sweeps ? lastDated : Math.min(convergence.expectedSweeps, lastDated);
    const expectedSweeps = options.sweeps ?? datedSweeps + Math.min(mostBlind, Math.floor(datedSweeps / 3));
    options.onSweep?.({ sweep, expectedSweeps, snapshot });
    if (sweep >= datedSweeps) {
      const model = await sampleBlind(sampler, snapshot(), sweep, expectedSweeps, options);
      if (mean && expectedSweeps > sweep) mean = addToMean(mean, corpus, model.topics, topicCount);
      return {
        model: { ...model, ...(mean && { meanCounts: filledCellsOf(mean) }) },
        sweeps: expectedSweeps,
        likelihoods,
      };
    }
    await options.checkpoints?.offer((): Checkpoint => {
      const { position } = sampler;
      return { sweep, topics: sampler.topics(), position, alpha, likelihoods, time: timeWeight.state, mean };
    });
    // Lets the process send its progress, and notice if its parent has gone.
    await setImmediate();
  }
}

/** Only the tokens' topics change. The curves and α stay as the dates made them. */
async function sampleBlind(sampler: Sampler, model: ModelState, done: number, sweeps: number, options: FitOptions) {
  sampler.setCurves(model.curves, 0);
  const snapshot = () => ({ ...model, topics: sampler.topics() });
  for (let sweep = done + 1; sweep <= sweeps; sweep++) {
    await setImmediate();
    sampler.sweep();
    options.onSweep?.({ sweep, expectedSweeps: sweeps, snapshot });
  }
  return snapshot();
}

function patienceFor(tokenCount: number, continuing: boolean): Patience {
  if (continuing) return { minSweeps: 0, window: 2, typicalSweeps: 50 };
  // A small corpus's likelihood is too noisy to show a slow climb, and its sweeps cost next to nothing.
  const affordable = Math.min(1000, 5e7 / tokenCount);
  // When dates come into play the likelihood turns, and looks level for a while.
  return { minSweeps: Math.max(3 * WARM_UP_SWEEPS, affordable), window: 5, typicalSweeps: 450 };
}

function withSumOf(reference: number[], values: number[]): number[] {
  const scale = reference.reduce((a, b) => a + b) / values.reduce((a, b) => a + b);
  return values.map((value) => value * scale);
}

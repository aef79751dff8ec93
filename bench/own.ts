import { CHECK_INTERVAL } from '../src/models/sampler/convergence';
import { Sampler } from '../src/models/sampler/sampler';
import { documentHistograms, topicLogLikelihood, wordLogLikelihood } from '../src/models/sampler/statistics';
import { fitCurve } from '../src/models/tot/curves';
import { randomTopics } from '../src/models/tot/fit';
import { BETA, type TokenCorpus } from '../src/models/types';
import { alphaFor, type Outcome, type Trial } from './trial';

export async function runOwn(corpus: TokenCorpus, trial: Trial, timeWeight: number): Promise<Outcome> {
  const { topics, sweeps, threads, seed } = trial;
  const start = randomTopics(corpus.words.length, topics, seed);
  const sampler = new Sampler(corpus, start, { topicCount: topics, beta: BETA, seed, threads });
  const alpha = new Array<number>(topics).fill(alphaFor(trial));
  sampler.setAlpha(alpha);

  let logLikelihood = NaN;
  const began = performance.now();
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    const curves = sampler.sweep().map((moments) => fitCurve(moments, corpus.timeResolution));
    sampler.setCurves(curves, timeWeight);
    if (sweep % CHECK_INTERVAL === 0) {
      logLikelihood = wordLogLikelihood(sampler) + topicLogLikelihood(documentHistograms(sampler), alpha);
    }
  }
  const seconds = (performance.now() - began) / 1000;
  await sampler.close();
  return { seconds, logLikelihood: logLikelihood / corpus.words.length };
}

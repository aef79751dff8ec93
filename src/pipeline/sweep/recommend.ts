// A sweep's recommendation, and the reason for it in words.

import { chooseTopicCount } from '../../analysis/topic-count';
import { formatMetric } from '../../protocol/metrics';
import type { SweepPoint, SweepResult } from '../../protocol/judgements';

const bestRunOf = ({ runs }: SweepPoint) =>
  runs.reduce((best, run) => ((run.metrics.perplexity ?? 0) < (best.metrics.perplexity ?? 0) ? run : best));

/** It is for the first of the models, since the others are there to be compared with it. */
export function recommend(points: SweepPoint[]): SweepResult['recommendation'] {
  const own = points.filter(({ model }) => model === points[0].model);
  const candidates = own.map((point) => ({
    topics: point.topics,
    perplexity: bestRunOf(point).metrics.perplexity,
    coherence: point.metrics.corpusNpmi,
    stability: point.stability,
  }));
  const { topics, limit } = chooseTopicCount(candidates);
  const place = own.findIndex((point) => point.topics === topics);
  const [fewer, chosen, more] = [-1, 0, 1].map(
    (step) => candidates[place + step] as (typeof candidates)[0] | undefined,
  );

  const formats = {
    perplexity: (value: number | null) => formatMetric('perplexity', value),
    coherence: (value: number | null) => formatMetric('npmi', value),
    stability: (value: number | null) => formatMetric('similarity', value),
  };
  const figures = (key: keyof typeof formats, other: typeof chosen) =>
    `${formats[key](other?.[key] ?? null)} against ${formats[key](chosen?.[key] ?? null)}`;
  const complaints = {
    perplexity: 'predict held-out text at most 1% better',
    coherence: 'are less coherent',
    stability: 'depend more on the seed',
  };
  const reasons = [
    fewer
      ? `${fewer.topics} topics predict held-out text worse (perplexity ${figures('perplexity', fewer)}).`
      : 'It is the fewest that were tried, so fewer may do.',
    limit
      ? `${more?.topics} topics ${complaints[limit]} (${limit} ${figures(limit, more)}).`
      : 'It is the most that were tried, and they are still coherent and stable, so try more.',
  ];
  const reason = own.length > 1 ? reasons.join(' ') : 'It is the only number that was fitted.';
  return { model: own[0].model, topics, reason, run: bestRunOf(own[place]).run };
}

// A sweep's recommendation, and the reason for it in words.

import { chooseTopicCount, type Candidate } from '../../analysis/topic-count';
import { counted } from '../../protocol/format';
import type { SweepPoint, SweepResult } from '../../protocol/judgements';
import { formatMetric } from '../../protocol/metrics';

const bestRunOf = ({ runs }: SweepPoint) =>
  runs.reduce((best, run) => ((run.metrics.perplexity ?? 0) < (best.metrics.perplexity ?? 0) ? run : best));

/** It is for the first of the models, since the others are there to be compared with it. Null without any perplexity. */
export function recommend(points: SweepPoint[]): SweepResult['recommendation'] {
  const candidates = points.flatMap((point) => {
    const { run, metrics: best } = bestRunOf(point);
    const { model, topics, stability, metrics } = point;
    const isJudged = model === points[0].model;
    return isJudged && best.perplexity
      ? { model, topics, run, stability, perplexity: best.perplexity, coherence: metrics.corpusNpmi }
      : [];
  });
  if (candidates.length === 0) return null;
  const { topics, limit } = chooseTopicCount(candidates);
  const place = candidates.findIndex((candidate) => candidate.topics === topics);
  const { model, run } = candidates[place];
  const [fewer, chosen, more] = [
    place > 0 ? candidates[place - 1] : undefined,
    candidates[place],
    candidates.at(place + 1),
  ];

  const hasGaps = (fewer && topics - fewer.topics > 1) || (more && more.topics - topics > 1);
  const reasons = [
    fewer ? against(fewer, chosen, 'perplexity') : 'It is the fewest that were tried, so fewer may do.',
    more && limit ? against(more, chosen, limit) : 'It is the most that were tried, and no worse for it, so try more.',
    limit === 'perplexity' && hasGaps && `To narrow it down, try ${fewer?.topics ?? topics}-${more?.topics}.`,
  ];
  const reason = candidates.length > 1 ? reasons.filter(Boolean).join(' ') : 'It is the only number that was fitted.';
  return { model, topics, reason, run };
}

/** How another number does worse than the chosen one. */
function against(other: Candidate, chosen: Candidate, by: 'perplexity' | 'coherence' | 'stability'): string {
  const prediction =
    other.perplexity > chosen.perplexity
      ? 'worse'
      : other.perplexity < 0.99 * chosen.perplexity
        ? 'better'
        : 'about as well';
  const [complaint, name, format] = (
    {
      perplexity: [`held-out text is predicted ${prediction}`, "best seeds' perplexity", 'perplexity'],
      coherence: ['the top words hang together less', 'coherence', 'npmi'],
      stability: ['the result depends more on the seed', 'stability', 'similarity'],
    } as const
  )[by];
  const figures = [other, chosen].map((candidate) => formatMetric(format, candidate[by]));
  return `With ${counted(other.topics, 'topic')}, ${complaint} (${name} ${figures.join(' against ')}).`;
}

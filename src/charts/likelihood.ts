import type { Quality } from '../protocol/judgements';
import { METRICS, formatMetric, settledPart } from '../protocol/metrics';
import type { Drawing, Look } from './drawing';
import { drawLines, type Line } from './lines';

export function drawLikelihood(look: Look, { likelihoods }: Quality, color: Line['color']): Drawing {
  const points = settledPart(likelihoods).map(({ sweep, value }) => ({ x: sweep, y: value }));
  return drawLines(look, {
    title: 'Log-likelihood over sweeps',
    caption: 'A fit has settled when this is level. It can turn where dates come into play.',
    xTitle: 'Sweep',
    lines: [{ name: METRICS.logLikelihood.name, color, points }],
    format: (value) => formatMetric('logLikelihood', value),
  });
}

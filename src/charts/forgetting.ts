import { percent } from '../protocol/format';
import type { Overview } from '../protocol/views';
import type { Drawing, Look } from './drawing';
import { drawLines, type Line } from './lines';
import { heightScale } from './scales';

export function drawForgetting(look: Look, recency: NonNullable<Overview['recency']>, color: Line['color']): Drawing {
  const { unit, window, curve } = recency;
  const drawing = drawLines(look, {
    title: 'Forgetting curve',
    caption:
      'What a passage counts for, against the newest. Those outside the shaded window do not shape the hot topics.',
    xTitle: `Age in ${unit}s`,
    lines: [{ name: 'Weight', color, points: curve.map(({ age, weight }) => ({ x: age, y: weight })) }],
    format: (weight) => percent(weight, 0),
  });
  const { options } = drawing;
  return {
    ...drawing,
    redrawn: (other) => drawForgetting(other, recency, color),
    height: 130,
    bands: [{ start: 0, end: window + 0.5, color: color(0.15) }],
    options: { ...options, scales: { ...options.scales, y: heightScale(look, 'Weight', 'percent', 1) } },
  };
}

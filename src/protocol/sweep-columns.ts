// The measures by which a sweep's runs are set side by side, in its charts and its tables.

import type { SweepPoint, SweepResult } from './judgements';
import { METRICS, formatMetric, type MetricName } from './metrics';

export const NO_RECOMMENDATION = 'No number is recommended: no fit could be tested on held-out text.';

export interface SweepColumn {
  name: string;
  explanation: string;
  meanOf: (point: SweepPoint) => number | null;
  seedsOf: (point: SweepPoint) => (number | null)[];
  format: (value: number | null) => string;
}

/** Those that the sweep has figures for. */
export function sweepColumns({ points, isCalendar }: Pick<SweepResult, 'points' | 'isCalendar'>): SweepColumn[] {
  const metric = (key: MetricName): SweepColumn => ({
    ...METRICS[key],
    meanOf: ({ metrics }) => metrics[key],
    seedsOf: ({ runs }) => runs.map(({ metrics }) => metrics[key]),
    format: (value) => formatMetric(key, value, isCalendar),
  });
  const columns: SweepColumn[] = [
    // On the few held-out documents, small topics would lose for being small.
    { ...metric('corpusNpmi'), name: 'Coherence', explanation: `NPMI. ${METRICS.npmi.explanation}` },
    metric('exclusivity'),
    metric('perplexity'),
    {
      name: 'Stability',
      explanation:
        "The overlap of a topic's words with those of its match from another seed, up to 1. Higher is better.",
      meanOf: ({ stability }) => stability,
      seedsOf: () => [],
      format: (value) => formatMetric('similarity', value),
    },
    metric('distinctWords'),
    metric('dateErrorYears'),
  ];
  return columns.filter(({ meanOf }) => points.some((point) => meanOf(point) !== null));
}

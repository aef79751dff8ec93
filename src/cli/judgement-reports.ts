// What the commands that judge, compare and apply models print for people.

import { describeProblem } from '../pipeline/facts';
import { counted, givenPercent, percent, whole } from '../protocol/format';
import {
  FATES,
  UNLIKE_CORPUS,
  type Inference,
  type Quality,
  type RunComparison,
  type SweepResult,
  type TopicSketch,
} from '../protocol/judgements';
import {
  METRICS,
  TOPIC_METRICS,
  describeFlaw,
  formatMetric,
  namesOf,
  settledPart,
  type MetricName,
} from '../protocol/metrics';
import { NO_RECOMMENDATION, sweepColumns } from '../protocol/sweep-columns';
import { leadingWords } from '../protocol/topic-style';
import type { Overview } from '../protocol/views';
import { blocks, table } from './terminal';

const CURVE_BLOCKS = 40;
const TOPICS_PER_RECORD = 3;

/** Metrics that say much the same share a line, and a gloss. */
const GLOSSES: [gloss: string, keys: MetricName[]][] = [
  ['How well the top words go together (higher is better)', ['npmi', 'cv', 'umass', 'corpusNpmi']],
  ['How distinct the topics are (higher is better)', ['exclusivity', 'distinctWords']],
  ['How much each overlaps the likest other (lower is better)', ['similarity']],
  ['How well the topics explain the words (higher is better)', ['logLikelihood']],
  ['How surprising held-out words are (lower is better)', ['perplexity']],
  ['How far off predicted dates are', ['dateErrorYears', 'inferredDateErrorYears', 'medianDateErrorYears']],
];

function metricLines({ measures, isCalendar }: Quality, inFull: boolean): string[] {
  const measured = (keys: MetricName[]) =>
    keys
      .filter((key) => measures[key] !== null)
      .map((key) => [METRICS[key].name, formatMetric(key, measures[key], isCalendar), METRICS[key].explanation]);
  if (inFull) return table(measured(namesOf(METRICS)), 'lrl');
  return GLOSSES.flatMap(([gloss, keys]) => {
    const figures = measured(keys).map(([name, value]) => `${name} ${value}`);
    return figures.length > 0 ? `${gloss}: ${figures.join('; ')}` : [];
  });
}

export function qualityReport(quality: Quality, { topics }: Overview, inFull = false): string[] {
  const { heldOut, caveat, likelihoods } = quality;
  const settled = settledPart(likelihoods);
  const curve = settled.filter((_, at) => at % Math.ceil(settled.length / CURVE_BLOCKS) === 0);
  return [
    ...metricLines(quality, inFull),
    ...(curve.length > 1
      ? [`Log-likelihood from sweep ${curve[0].sweep} on: ${blocks(curve.map(({ value }) => value)).join('')}`]
      : []),
    heldOut ? `Measured on ${heldOut}.` : 'Fit with --holdout 0.1 to measure perplexity and date error.',
    ...(caveat ? [caveat] : []),
    ...topics.flatMap(({ id, flaw, hidden }) =>
      flaw && !hidden ? `Topic ${id}: ${describeFlaw(flaw).explanation}` : [],
    ),
  ];
}

export function topicMetricsReport(quality: Quality, { topics }: Overview): string[] {
  const keys = namesOf(TOPIC_METRICS);
  const rows = quality.topics.map(({ id, measures, nearest }, place) => [
    String(id),
    ...keys.map((key) => formatMetric(key, measures[key])),
    String(nearest ?? ''),
    topics[place].label || leadingWords(topics[place], 5),
  ]);
  return table(
    [['topic', ...keys.map((key) => METRICS[key].name), 'to', 'words'], ...rows],
    `r${'r'.repeat(keys.length)}rl`,
  );
}

export function sweepReport(sweep: SweepResult): string[] {
  const { points, recommendation } = sweep;
  const columns = sweepColumns(sweep);
  const bars = columns.map(({ meanOf }) => blocks(points.map(meanOf)));
  const rows = points.map((point, row) => [
    point.model,
    String(point.topics),
    String(point.runs.length),
    ...columns.map(({ meanOf, format }, column) => `${format(meanOf(point))} ${bars[column][row]}`),
  ]);
  return [
    ...table(
      [['model', 'topics', 'seeds', ...columns.map(({ name }) => name)], ...rows],
      `lrr${'r'.repeat(columns.length)}`,
    ),
    '',
    ...columns.map(({ name, explanation }) => `${name}: ${explanation}`),
    '',
    `${sweep.facts.join('; ')}; ${givenPercent(sweep.holdout)} of the records held out`,
    ...(sweep.reused > 0 ? [`Done already: ${counted(sweep.reused, 'fit')}.`] : []),
    `All runs: ${sweep.folder}`,
    ...(recommendation
      ? [
          `Recommended: ${counted(recommendation.topics, 'topic')}. ${recommendation.reason}`,
          `Run: ${recommendation.run}`,
        ]
      : [NO_RECOMMENDATION]),
  ];
}

const sketch = ({ id, label, words }: Omit<TopicSketch, 'share'>) => `${id} ${label || words.slice(0, 4).join(' ')}`;

export function comparisonReport({ first, second, changes }: RunComparison): string[] {
  const sections = FATES.flatMap((fate) => {
    const lines = changes
      .filter((change) => change.fate === fate)
      .map(({ from, to, similarity }) => {
        const sides = [from, to].filter(({ length }) => length > 0).map((topics) => topics.map(sketch).join(' + '));
        return `  ${similarity === null ? '' : `${similarity.toFixed(2)}  `}${sides.join('  →  ')}`;
      });
    return lines.length > 0 ? ['', `${fate[0].toUpperCase()}${fate.slice(1)}: ${lines.length}`, ...lines] : [];
  });
  return [`From: ${first}`, `To:   ${second}`, ...sections];
}

export function inferenceReport(inference: Inference, topics: Omit<TopicSketch, 'share'>[]): string[] {
  const { title, tokens, unknownTokens, date, records, problems } = inference;
  const named = (id: number) => sketch(topics.find((topic) => topic.id === id) ?? { id, label: '', words: [] });
  const rows = records.map((record) => [
    `${record.file}:${record.line}`,
    `${record.tokens} of ${record.tokens + record.unknownTokens} known`,
    record.date?.label ?? '',
    record.topics
      .slice(0, TOPICS_PER_RECORD)
      .map(({ id, share }) => `${percent(share, 0)} topic ${id}`)
      .join(', ') || 'no word that the model knows',
  ]);
  const confidence = records.find((record) => record.date)?.date?.confidence;
  return [
    ...(records.length > 1 ? [...table(rows, 'lrll'), ''] : []),
    `${title}: ${counted(tokens, 'token')} that the model knows, and ${whole(unknownTokens)} that it does not`,
    ...table(
      inference.topics.map(({ id, share }) => [percent(share), named(id)]),
      'rl',
    ),
    ...(inference.isUnlikeCorpus ? [UNLIKE_CORPUS] : []),
    ...(date ? [`Date: ${date.label}`] : []),
    ...(confidence
      ? [`For text like the corpus's, the true date is in the range ${percent(confidence, 0)} of the time.`]
      : []),
    ...problems.map(describeProblem),
  ];
}

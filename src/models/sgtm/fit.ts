// The skip-gram topic model (Xia, Cao, Peng and Zhang), by variational EM from the topics of LDA.
//
//   p(w | k) = softmax over w of v[k] · u[w]
//
// The word vectors u are fixed. The E step folds each document in, and counts how often each topic must generate each
// word, as a token or as a token's neighbour. The M step finds the topic vectors v that do that best.

import { setImmediate } from 'node:timers/promises';
import { rowOf, type Matrix } from '../matrices';
import type { FitOptions, FitResult } from '../model';
import { frequenciesOf } from '../tokens';
import { curvesOf } from '../tot/curves';
import type { Embedding, Likelihood, ModelState, TokenCorpus } from '../types';
import { Targets, distinctnessOf } from './targets';
import { TopicSearch, objectiveAt } from './topic-search';
import { ALPHA, Workbench } from './workbench';

const ROUNDS = { fresh: 20, continuing: 3 };
/** Of the softmax, in an M step. Later ones start near their optimum. */
const EVALUATIONS = { first: [12, 8], later: 3 };
const PASSES = 5;
/** LDA's top words grow about this much more distinct between the start that is taken from it and its convergence. */
const STILL_TO_GAIN = 0.04;
/** A topic's expected count of a word is 0 below this, which keeps most of the table empty. */
const MIN_COUNT = 0.005;

/** `topics` are the tokens' at the start. The topics are kept as distinct as they are there, or were in a first fit. */
export async function fitSkipGramTopics(
  corpus: TokenCorpus,
  wordVectors: Matrix,
  topics: Uint16Array,
  options: FitOptions,
): Promise<FitResult> {
  const { topicCount, threads, start } = options;
  const { standard, spreads } = standardise(wordVectors, frequenciesOf(corpus));
  const counts = { cells: new Float32Array(corpus.vocabularySize * topicCount), columns: topicCount };
  corpus.words.forEach((word, token) => counts.cells[word * topicCount + topics[token]]++);
  const distinctness = start?.embedding?.distinctness ?? distinctnessOf(counts, topicCount) + STILL_TO_GAIN;
  const targets = new Targets(corpus, topicCount, distinctness, start?.embedding?.sharpness);

  const workbench = new Workbench(corpus, standard, topicCount, threads);
  try {
    workbench.topics.set(topics);
    const searches = workbench
      .evaluate(Array.from({ length: topicCount }, () => new Float64Array(standard.columns)))
      .map((flat) => new TopicSearch(flat));

    /** Returns the mean log-probability of the targets. */
    const maximise = async (targetCounts: Matrix, evaluations: number) => {
      const sizes = targets.shape(targetCounts);
      const means = workbench.meanVectors(targetCounts);
      for (const search of searches) search.retarget();
      for (let done = 0; done < evaluations; done++) {
        const tried = workbench.evaluate(searches.map((search, topic) => search.next(means[topic])));
        searches.forEach((search, topic) => search.take(tried[topic], means[topic]));
        await setImmediate();
      }
      if (!searches.every((search) => search.isAtBest)) workbench.evaluate(searches.map(({ best }) => best.vector));
      targets.review(workbench.probabilities);
      const total = sizes.reduce((a, b) => a + b);
      return searches.reduce(
        (sum, { best }, topic) => sum - (sizes[topic] / total) * objectiveAt(best, means[topic]),
        0,
      );
    };
    const snapshot = () => ({ ...stateOf(corpus, workbench, topicCount), wordScales: targets.wordScales });

    const rounds = options.sweeps ?? (start ? ROUNDS.continuing : ROUNDS.fresh);
    const likelihoods: Likelihood[] = [];
    // Twice, so that the sharpness is about right before any token moves.
    for (const evaluations of EVALUATIONS.first) await maximise(workbench.countTargets(0), evaluations);
    for (let sweep = 1; sweep <= rounds; sweep++) {
      likelihoods.push({ sweep, value: await maximise(workbench.countTargets(PASSES), EVALUATIONS.later) });
      options.onSweep?.({ sweep, expectedSweeps: rounds, snapshot });
    }

    const embedding: Embedding = {
      dimensions: standard.columns,
      words: directionsOf(standard, spreads),
      topics: directionsOf(
        { cells: Float32Array.from(searches.flatMap(({ best }) => [...best.vector])), columns: standard.columns },
        spreads.map((spread) => spread && 1 / spread),
      ),
      distinctness,
      sharpness: targets.sharpness,
    };
    return { model: { ...snapshot(), embedding }, sweeps: rounds, likelihoods };
  } finally {
    await workbench.close();
  }
}

function stateOf(corpus: TokenCorpus, { topics, probabilities }: Workbench, topicCount: number): ModelState {
  const sizes = new Float64Array(topicCount);
  for (const topic of topics) sizes[topic]++;
  const wordWeights = new Float32Array(corpus.vocabularySize * topicCount);
  for (let word = 0; word < corpus.vocabularySize; word++) {
    for (let topic = 0; topic < topicCount; topic++) {
      const count = probabilities.cells[word * probabilities.columns + topic] * sizes[topic];
      if (count >= MIN_COUNT) wordWeights[word * topicCount + topic] = count;
    }
  }
  const alpha = new Array<number>(topicCount).fill(ALPHA);
  return {
    topics: topics.slice(),
    alpha,
    curves: curvesOf(corpus, topics, topicCount),
    timeWeight: 0,
    background: null,
    wordWeights,
  };
}

/** Gives each dimension a mean of 0 and a spread of 1 over the tokens. The model stays the same, and is far quicker to find. */
function standardise({ cells, columns }: Matrix, counts: Float64Array): { standard: Matrix; spreads: Float64Array } {
  const total = counts.reduce((a, b) => a + b);
  const meansOf = (valueAt: (cell: number, column: number) => number) => {
    const means = new Float64Array(columns);
    counts.forEach((count, word) => {
      for (let column = 0; column < columns; column++)
        means[column] += (count / total) * valueAt(word * columns + column, column);
    });
    return means;
  };
  const means = meansOf((cell) => cells[cell]);
  const deviations = meansOf((cell, column) => (cells[cell] - means[column]) ** 2).map(Math.sqrt);
  // A dimension with next to no spread holds only rounding.
  const spreads = deviations.map((spread) => (spread > 1e-3 * Math.max(...deviations) ? spread : 0));
  const standard = new Float32Array(cells.length);
  for (let cell = 0; cell < cells.length;) {
    for (let column = 0; column < columns; column++, cell++)
      standard[cell] = spreads[column] && (cells[cell] - means[column]) / spreads[column];
  }
  return { standard: { cells: standard, columns }, spreads };
}

/** Each row, scaled by column, in as few bits as a cosine needs. */
function directionsOf(matrix: Matrix, scales: Float64Array): Int8Array {
  const directions = new Int8Array(matrix.cells.length);
  for (let row = 0; row * matrix.columns < directions.length; row++) {
    const values = rowOf(matrix, row);
    let largest = 0;
    for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at] * scales[at]));
    for (let at = 0; at < values.length; at++)
      directions[row * values.length + at] = Math.round((127 * values[at] * scales[at]) / largest);
  }
  return directions;
}

import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { seededIntegers } from '../../src/models/random';
import { TopicSearch, gradientAt, objectiveAt } from '../../src/models/sgtm/topic-search';
import { countCooccurrences, mapEntries } from '../../src/models/sgtm/vectors/cooccurrence';
import { trainGlove, trainSgns } from '../../src/models/sgtm/vectors/descent';
import { trainSppmi } from '../../src/models/sgtm/vectors/sppmi';
import { Workbench } from '../../src/models/sgtm/workbench';
import { plantedTopics, tokenCorpus } from '../support/token-corpus';

const work = (threads = 1) => ({ threads, onProgress: async () => {} });
const planted = (options) => plantedTopics(options).map(({ words }) => words);
const rowsOf = ({ cells, columns }) => Matrix.from1DArray(cells.length / columns, columns, cells);
const zeros = (rows, columns) => Array.from({ length: rows }, () => Array(columns).fill(0));

function randomNumbers(length, seed) {
  const random = seededIntegers(seed);
  return Float64Array.from({ length }, () => random(2001) / 1000 - 1);
}

/** Calls `visit` with the places of every two tokens of a document that are at most so far apart. */
function forNeighbours(documents, window, visit) {
  for (const words of documents) {
    words.forEach((_, at) => words.forEach((__, other) => Math.abs(at - other) <= window && visit(words, at, other)));
  }
}

test('co-occurrences are those of a naive count, and none crosses the end of a document', () => {
  const documents = [...planted({ topicCount: 2, documentCount: 20, length: 13 }), [3], [4, 4]];
  const corpus = tokenCorpus(documents, []);
  const [expected, found] = [0, 1].map(() => zeros(corpus.vocabularySize, corpus.vocabularySize));
  forNeighbours(
    documents,
    5,
    (words, at, other) => at !== other && (expected[words[at]][words[other]] += 6 - Math.abs(at - other)),
  );
  mapEntries(
    countCooccurrences(corpus, (distance) => 6 - distance),
    (count, word, other) => (found[word][other] += count),
  );
  expect(found).toEqual(expected);
});

test.each([
  [5, 0.01],
  [120, 0.002],
])('SPPMI vectors of %d dimensions are those of a dense SVD', async (rank, tolerance) => {
  const documents = planted({ topicCount: 5, documentCount: 600, length: 30 }).map((words) =>
    words.filter((word) => word < 150 && word % 30 < 24),
  );
  const corpus = tokenCorpus(documents, []);
  const counts = zeros(corpus.vocabularySize, corpus.vocabularySize);
  forNeighbours(documents, 5, (words, at, other) => at !== other && counts[words[at]][words[other]]++);
  const totals = counts.map((row) => row.reduce((a, b) => a + b));
  const total = totals.reduce((a, b) => a + b);
  const sppmi = counts.map((row, x) =>
    row.map((count, y) => count && Math.max(0, Math.log((count * total) / totals[x] / totals[y]))),
  );
  const { leftSingularVectors, diagonal } = new SingularValueDecomposition(sppmi);
  const dense = leftSingularVectors
    .subMatrix(0, sppmi.length - 1, 0, rank - 1)
    .mulRowVector(diagonal.slice(0, rank).map(Math.sqrt));

  // Vectors are fixed only up to sign, so their inner products are compared.
  const [ours, theirs] = [rowsOf(await trainSppmi(corpus, rank, work())), dense].map((vectors) =>
    vectors.mmul(vectors.transpose()),
  );
  expect(Matrix.sub(ours, theirs).norm() / theirs.norm()).toBeLessThan(tolerance);
});

test.each([trainSppmi, trainSgns, trainGlove])(
  '%o puts a word nearest to its own topic, on any number of threads',
  async (train) => {
    const corpus = tokenCorpus(planted({ topicCount: 10, documentCount: 1500 }), []);
    const [one, three] = [await train(corpus, 50, work(1)), await train(corpus, 50, work(3))];
    expect(Buffer.from(three.cells.buffer).equals(Buffer.from(one.cells.buffer))).toBe(true);

    const vectors = rowsOf(one)
      .to2DArray()
      .map((row) => row.map((value) => value / Math.hypot(...row)));
    const cosine = (x, y) => vectors[x].reduce((sum, value, at) => sum + value * vectors[y][at], 0);
    const common = [...Array(300).keys()].filter((word) => word % 30 < 15);
    const nearest = (word) =>
      common.filter((other) => other !== word).reduce((a, b) => (cosine(word, b) > cosine(word, a) ? b : a));
    expect(common.filter((word) => Math.floor(nearest(word) / 30) !== Math.floor(word / 30))).toEqual([]);
  },
);

function workbenchOf(documents, topicCount, dimensions) {
  const corpus = tokenCorpus(
    documents,
    documents.map(() => NaN),
  );
  const vectors = {
    cells: Float32Array.from(randomNumbers(corpus.vocabularySize * dimensions, 1)),
    columns: dimensions,
  };
  return { corpus, vectors: rowsOf(vectors), workbench: new Workbench(corpus, vectors, topicCount, 1) };
}

test("the gradient is the objective's, and the search ends where it vanishes", () => {
  // Sizes that fill no block.
  const { vectors, workbench } = workbenchOf([[...Array(301).keys()]], 1, 11);
  const at = (vector) => workbench.evaluate([vector])[0];
  const vector = randomNumbers(11, 2);
  const target = randomNumbers(11, 3).map((value) => value / 3);
  const logits = vectors.mmul(Matrix.columnVector([...vector])).to1DArray();
  expect(at(vector).logNormaliser).toBeCloseTo(Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0)), 4);

  const moved = (along, by) => objectiveAt(at(vector.with(along, vector[along] + by)), target);
  const numeric = Array.from(vector, (_, along) => (moved(along, 0.02) - moved(along, -0.02)) / 0.04);
  expect([...gradientAt(at(vector), target)]).toEqual(numeric.map((slope) => expect.closeTo(slope, 3)));

  const search = new TopicSearch(at(vector));
  for (let step = 0; step < 20; step++) search.take(at(search.next(target)), target);
  expect(Math.hypot(...gradientAt(search.best, target))).toBeLessThan(2e-3);
});

test("a word is a target of its own topic and of its neighbours'", () => {
  const documents = [...planted({ topicCount: 2, documentCount: 20, length: 50 }), [7]];
  const { corpus, workbench } = workbenchOf(documents, 3, 4);
  workbench.topics.set(corpus.words.map((word) => word % 3));
  const expected = zeros(corpus.vocabularySize, 3);
  forNeighbours(documents, 20, (words, at, other) => expected[words[at]][words[other] % 3]++);
  expect(
    rowsOf(workbench.countTargets(0))
      .subMatrix(0, corpus.vocabularySize - 1, 0, 2)
      .to2DArray(),
  ).toEqual(expected);
});

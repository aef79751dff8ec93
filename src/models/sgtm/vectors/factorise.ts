// The leading singular vectors of a sparse symmetric matrix S, by randomised subspace iteration (Halko, Martinsson and
// Tropp 2011): Q spans S·S·…·Ω for a random Ω, and the small QᵀSQ has the eigenvalues of S within that span.

import { CholeskyDecomposition, EigenvalueDecomposition, Matrix as SmallMatrix, inverse } from 'ml-matrix';
import { multiply, multiplySparse, padded, rowOf, type Matrix, type SparseMatrix } from '../../matrices';
import { seededIntegers } from '../../random';
import { allocate } from '../../threads/arena';
import { Team } from '../../threads/team';
import type { Work } from '../../types';

const OVERSAMPLING = 16;
const ITERATIONS = 3;
/** Of the largest square. It keeps a span of too low a rank from dividing by zero. */
const RIDGE = 1e-6;

/** Row i is U[i]·√Σ, for the `rank` largest singular values. */
export async function factorise(matrix: SparseMatrix, rank: number, { threads, onProgress }: Work): Promise<Matrix> {
  const size = (matrix.starts.length - 1) / matrix.stride;
  const width = padded(Math.min(size, rank + OVERSAMPLING));
  const { memory, shared } = allocate(
    {
      starts: [Uint32Array, matrix.starts.length],
      indices: [Uint32Array, matrix.indices.length],
      values: [Float32Array, matrix.values.length],
      basis: [Float32Array, padded(size) * width],
      image: [Float32Array, padded(size) * width],
      square: [Float32Array, width * width],
    } as const,
    {},
    threads,
  );
  for (const name of ['starts', 'indices', 'values'] as const) shared[name].set(matrix[name]);
  const sparse = { ...matrix, ...shared };
  const [basis, image, square] = [shared.basis, shared.image, shared.square].map((cells) => ({
    cells,
    columns: width,
  }));
  const random = seededIntegers(0);
  for (let cell = 0; cell < size * width; cell++) basis.cells[cell] = random(2 ** 16) / 2 ** 15 - 1;

  const team = new Team<'multiply' | 'multiplySparse'>(
    'matrices',
    memory,
    Array.from({ length: threads }, () => ({})),
  );
  const innerProducts = (a: Matrix, b: Matrix) => {
    multiply(team, a, b, square, true);
    const products = SmallMatrix.from1DArray(width, width, square.cells);
    return products.add(products.transpose()).div(2);
  };
  try {
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      await onProgress(iteration / (ITERATIONS + 1));
      multiplySparse(team, sparse, basis, image);
      // Where YᵀY = L·Lᵀ, the columns of Y·L⁻ᵀ are orthonormal.
      const gram = innerProducts(image, image);
      gram.add(SmallMatrix.eye(width, width, RIDGE * gram.max() || 1));
      square.cells.set(inverse(new CholeskyDecomposition(gram).lowerTriangularMatrix).transpose().to1DArray());
      multiply(team, image, square, basis);
    }
    multiplySparse(team, sparse, basis, image);
    const { realEigenvalues: values, eigenvectorMatrix } = new EigenvalueDecomposition(innerProducts(basis, image), {
      assumeSymmetric: true,
    });
    const leading = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a])).slice(0, rank);
    square.cells.fill(0);
    leading.forEach((source, column) => {
      for (let row = 0; row < width; row++) {
        square.cells[row * width + column] = eigenvectorMatrix.get(row, source) * Math.sqrt(Math.abs(values[source]));
      }
    });
    multiply(team, basis, square, image);
    const vectors = { cells: new Float32Array(size * leading.length), columns: leading.length };
    for (let row = 0; row < size; row++) rowOf(vectors, row).set(rowOf(image, row).subarray(0, leading.length));
    return vectors;
  } finally {
    await team.close();
  }
}

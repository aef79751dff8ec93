// Matrices in a team's memory, and their products.

import { ROWS_PER_TASK } from './kernel/sizes';
import type { Team } from './threads/team';

/** Row by row. Both sizes are multiples of 8, and what lies beyond the true ones is zero. */
export interface Matrix {
  cells: Float32Array;
  columns: number;
}

/** Row i has the entries from starts[i·stride] up to starts[(i + 1)·stride]. */
export interface SparseMatrix {
  starts: Uint32Array;
  stride: number;
  indices: Uint32Array;
  values: Float32Array;
}

export const padded = (size: number) => Math.ceil(size / 8) * 8;
const rowsOf = ({ cells, columns }: Matrix) => cells.length / columns;

export function rowOf({ cells, columns }: Matrix, row: number): Float32Array {
  return cells.subarray(row * columns, (row + 1) * columns);
}

/** product = a·b, or aᵀ·b. */
export function multiply(team: Team<'multiply'>, a: Matrix, b: Matrix, product: Matrix, transposed = false): void {
  const steps = transposed ? [4, 4 * a.columns] : [4 * a.columns, 4];
  const [rows, places] = [rowsOf(product), [b, product].map(({ cells }) => cells.byteOffset)];
  team.run(
    'multiply',
    Math.ceil(rows / ROWS_PER_TASK),
    a.cells.byteOffset,
    ...steps,
    ...places,
    rows,
    rowsOf(b),
    b.columns,
  );
}

export function multiplySparse(team: Team<'multiplySparse'>, a: SparseMatrix, b: Matrix, product: Matrix): void {
  const rows = (a.starts.length - 1) / a.stride;
  const places = [a.indices, a.values, b.cells, product.cells].map(({ byteOffset }) => byteOffset);
  team.run(
    'multiplySparse',
    Math.ceil(rows / ROWS_PER_TASK),
    a.starts.byteOffset,
    a.stride,
    ...places,
    rows,
    b.columns,
  );
}

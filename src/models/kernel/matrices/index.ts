// Products of f32 matrices, stored row by row. Rows are padded to 8 numbers, and their number to a multiple of 4.
// Each cell of a result is summed by one task in one order, so the number of threads cannot show in it.

import { ROWS_PER_TASK } from '../sizes';

/** So many rows of B stay in the cache while a task's rows of A pass over them. */
const DEPTH: u32 = 128;

/** C = A·B. A's cell (i, j) is at a + i·rowStep + j·innerStep, so it may be the transpose of what is stored. */
export function multiply(
  task: u32,
  a: usize,
  rowStep: usize,
  innerStep: usize,
  b: usize,
  c: usize,
  rows: u32,
  inner: u32,
  columns: u32,
): void {
  const rowBytes = <usize>columns * 4;
  const first = task * ROWS_PER_TASK;
  const end = min<u32>(first + ROWS_PER_TASK, rows);
  memory.fill(c + first * rowBytes, 0, (end - first) * rowBytes);
  for (let from: u32 = 0; from < inner; from += DEPTH) {
    const bytes = min(DEPTH, inner - from) * rowBytes;
    for (let column: usize = 0; column < rowBytes; column += 32) {
      for (let row = first; row < end; row += 4) {
        const right = b + from * rowBytes + column;
        addBlock(
          a + row * rowStep + from * innerStep,
          rowStep,
          innerStep,
          right,
          right + bytes,
          c + row * rowBytes + column,
          rowBytes,
        );
      }
    }
  }
}

/** Four rows by eight columns, which is as many sums as stay in registers. */
function addBlock(a: usize, rowStep: usize, innerStep: usize, b: usize, end: usize, c: usize, rowBytes: usize): void {
  let low0 = f32x4.splat(0),
    high0 = low0,
    low1 = low0,
    high1 = low0,
    low2 = low0,
    high2 = low0,
    low3 = low0,
    high3 = low0;
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    let factor = v128.load32_splat(a);
    low0 = addProduct(low0, factor, low);
    high0 = addProduct(high0, factor, high);
    factor = v128.load32_splat(a + rowStep);
    low1 = addProduct(low1, factor, low);
    high1 = addProduct(high1, factor, high);
    factor = v128.load32_splat(a + 2 * rowStep);
    low2 = addProduct(low2, factor, low);
    high2 = addProduct(high2, factor, high);
    factor = v128.load32_splat(a + 3 * rowStep);
    low3 = addProduct(low3, factor, low);
    high3 = addProduct(high3, factor, high);
    a += innerStep;
    b += rowBytes;
  } while (b < end);
  addToRow(c, low0, high0);
  addToRow(c + rowBytes, low1, high1);
  addToRow(c + 2 * rowBytes, low2, high2);
  addToRow(c + 3 * rowBytes, low3, high3);
}

/** C = S·B. Row i of S has the entries from starts[i·stride] up to starts[(i + 1)·stride], as `indices` and `values`. */
export function multiplySparse(
  task: u32,
  starts: usize,
  stride: u32,
  indices: usize,
  values: usize,
  b: usize,
  c: usize,
  rows: u32,
  columns: u32,
): void {
  const rowBytes = <usize>columns * 4;
  for (let row = task * ROWS_PER_TASK; row < min<u32>((task + 1) * ROWS_PER_TASK, rows); row++) {
    const sums = c + row * rowBytes;
    memory.fill(sums, 0, rowBytes);
    const end = load<u32>(starts + (row + 1) * stride * 4);
    for (let entry = load<u32>(starts + row * stride * 4); entry < end; entry++) {
      if (load<f32>(values + entry * 4) == 0) continue;
      const factor = v128.load32_splat(values + entry * 4);
      const other = b + load<u32>(indices + entry * 4) * rowBytes;
      for (let at: usize = 0; at < rowBytes; at += 32) {
        addToRow(sums + at, f32x4.mul(factor, v128.load(other + at)), f32x4.mul(factor, v128.load(other + at, 16)));
      }
    }
  }
}

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function addToRow(cells: usize, low: v128, high: v128): void {
  v128.store(cells, f32x4.add(v128.load(cells), low));
  v128.store(cells, f32x4.add(v128.load(cells, 16), high), 16);
}

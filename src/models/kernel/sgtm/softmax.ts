// Turns each column of `wordProbabilities` from logits into probabilities, a block of words to a task. Between the two
// steps, the host works out each block's factors from all blocks' statistics.

import { rowBytes, wordProbabilities } from '../fold-in/shared';
import { exp } from '../lanes';
import { WORDS_PER_BLOCK } from '../sizes';
import { blockStatistics, vocabularySize } from './shared';

/** Leaves e^(logit − highest) in each cell. The block's statistics are a row of the highest, and a row of the sums. */
export function exponentiate(block: u32): void {
  const end = startOf(block + 1);
  for (let column: usize = 0; column < rowBytes; column += 16) {
    let highest = f32x4.splat(-Infinity);
    for (let cells = startOf(block) + column; cells < end; cells += rowBytes)
      highest = f32x4.pmax(highest, v128.load(cells));
    let sums = f32x4.splat(0);
    for (let cells = startOf(block) + column; cells < end; cells += rowBytes) {
      const powers = exp(f32x4.sub(v128.load(cells), highest));
      v128.store(cells, powers);
      sums = f32x4.add(sums, powers);
    }
    v128.store(blockStatistics + 2 * block * rowBytes + column, highest);
    v128.store(blockStatistics + (2 * block + 1) * rowBytes + column, sums);
  }
}

/** The first row of the block's statistics now has the factors. */
export function rescale(block: u32): void {
  const factors = blockStatistics + 2 * block * rowBytes;
  for (let row = startOf(block), end = startOf(block + 1); row < end; row += rowBytes) {
    for (let column: usize = 0; column < rowBytes; column += 16) {
      v128.store(row + column, f32x4.mul(v128.load(row + column), v128.load(factors + column)));
    }
  }
}

function startOf(block: u32): usize {
  return wordProbabilities + min<u32>(block * WORDS_PER_BLOCK, vocabularySize) * rowBytes;
}

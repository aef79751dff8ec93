import { sum } from './sums';
// Which words tell two bodies of text apart: log-odds ratios over their standard errors, with the two together as the
// prior (Monroe, Colaresi and Quinn, "Fightin' Words", 2008). A raw ratio would be led by rare words.

/** The prior's weight, in tokens. */
const PRIOR_TOKENS = 500;

/** For each word, how surely it is commoner in the second. */
export function contrast(first: Uint32Array, second: Uint32Array): number[] {
  const [firstTotal, secondTotal] = [first, second].map(sum);
  const logOdds = (count: number, total: number) => Math.log(count / Math.max(total + PRIOR_TOKENS - count, 1e-9));
  return Array.from(first, (count, word) => {
    const prior = (PRIOR_TOKENS * (count + second[word])) / (firstTotal + secondTotal);
    if (!prior || !firstTotal || !secondTotal) return 0;
    const [a, b] = [count + prior, second[word] + prior];
    return (logOdds(b, secondTotal) - logOdds(a, firstTotal)) / Math.sqrt(1 / a + 1 / b);
  });
}

import type { BinRange, TimeFrame } from './views';

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function whole(count: number): string {
  return count.toLocaleString('en');
}

/** Words are too rare for percentages. */
export function perTenThousand(share: number): string {
  return (1e4 * share).toFixed(share < 1e-3 ? 1 : 0);
}

export function periodName({ bins }: TimeFrame, { from, to }: BinRange): string {
  return from === to ? bins[from].label : `${bins[from].from} to ${bins[to].to}`;
}

import type { BinRange, Overview, TimeFrame } from './views';

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** With no more digits than it has, for a share that the user chose. */
export function givenPercent(share: number): string {
  return `${Number((100 * share).toPrecision(6))}%`;
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString('en');
}

/** Words are too rare for percentages. */
export function perTenThousand(share: number): string {
  return (1e4 * share).toFixed(share < 1e-3 ? 1 : 0);
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** An ISO 8601 time in UTC, to the minute. */
export function formatMoment(iso: string): string {
  return `${iso.slice(0, 16).replace('T', ' ')} UTC`;
}

export function describeWindow({ window, unit, outside }: NonNullable<Overview['recency']>): string {
  return `The window is the latest ${window === 1 ? unit : counted(window, unit)}. Older or undated: ${counted(outside, 'passage')}.`;
}

export function periodName({ bins }: TimeFrame, { from, to }: BinRange): string {
  return from === to ? bins[from].label : `${bins[from].from} to ${bins[to].to}`;
}

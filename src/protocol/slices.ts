import type { BinRange, FacetValue, Overview, Slice, Timeline } from './views';

export function partsOfSlice(slice?: Slice | null): { period?: BinRange; value?: FacetValue } {
  return {
    period: slice && 'from' in slice ? { from: slice.from, to: slice.to } : undefined,
    value: slice && 'facet' in slice ? { facet: slice.facet, code: slice.code } : undefined,
  };
}

export function sliceOf(period?: BinRange, value?: FacetValue): Slice | undefined {
  return period && value ? { ...period, ...value } : (period ?? value);
}

/** Such as "Score 1". Undefined for one that the overview does not list, as after a refit. */
export function valueName({ facets }: Overview, { facet, code }: FacetValue): string | undefined {
  const value = facets.at(facet)?.values.find((each) => each.code === code);
  return value && `${facets[facet].name} ${value.value}`;
}

/** What a topic's rise is measured between, and what Compare starts with. */
export function earlierAndRecent({ bins, recent }: Timeline): [BinRange, BinRange] {
  return [
    { from: 0, to: Math.max(0, recent - 1) },
    { from: recent, to: bins.length - 1 },
  ];
}

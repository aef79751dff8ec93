/** Keeps the items with the highest scores, best first. Of equal ones, the earlier stays ahead. */
export class Ranking {
  readonly entries: { item: number; score: number }[] = [];

  constructor(private readonly limit: number) {}

  get items(): number[] {
    return this.entries.map(({ item }) => item);
  }

  offer(item: number, score: number): void {
    const { entries, limit } = this;
    if (entries.length === limit && score <= entries[limit - 1].score) return;
    let rank = entries.length;
    while (rank > 0 && entries[rank - 1].score < score) rank--;
    entries.splice(rank, 0, { item, score });
    if (entries.length > limit) entries.pop();
  }
}

/** The places of the highest scores that are above 0, best first. */
export function topItems(scores: ArrayLike<number>, limit: number): number[] {
  const ranking = new Ranking(limit);
  for (let item = 0; item < scores.length; item++) if (scores[item] > 0) ranking.offer(item, scores[item]);
  return ranking.items;
}

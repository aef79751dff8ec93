/** Keeps the items with the highest scores, best first. Of equal ones, the earlier stays ahead. */
export class Ranking {
  readonly entries: { item: number; score: number }[] = [];

  constructor(private readonly limit: number) {}

  offer(item: number, score: number): void {
    const { entries, limit } = this;
    let rank = entries.length;
    while (rank > 0 && entries[rank - 1].score < score) rank--;
    if (rank >= limit) return;
    entries.splice(rank, 0, { item, score });
    if (entries.length > limit) entries.pop();
  }
}

// Lets a long fit that was stopped go on where it was. Its state is kept in the cache, and counts only for the very same fit.

import { createHash } from 'node:crypto';
import type { Checkpoints, FitOptions } from '../models/model';
import type { TokenCorpus } from '../models/types';
import { Cached } from '../store/cache';

const CHECKPOINT_SECONDS = 30;

export class CachedCheckpoints implements Checkpoints {
  /** The sweep that the fit went on from, if it did. */
  resumedAt?: number;
  /** Written in turn, so that one is whole if the fit is killed while it writes the other. */
  private readonly files: Cached<{ key: string; state: { sweep: number } }>[];
  private key?: string;
  private due: number;

  /** `name` tells fits apart that may run at once, and `inputs` is all else that the model depends on. */
  constructor(
    root: string,
    name: unknown,
    private readonly inputs: { corpus: TokenCorpus } & Pick<FitOptions, 'start' | 'sweeps' | 'maxSweeps'>,
    private readonly seconds = CHECKPOINT_SECONDS,
  ) {
    this.files = [0, 1].map((turn) => new Cached(root, JSON.stringify(['checkpoint', name, turn]), null));
    this.due = performance.now() + 1000 * seconds;
  }

  latest<State extends { sweep: number }>(): State | undefined {
    const states = this.files
      .map((file) => file.read())
      .map((kept) => (kept && kept.key === this.keyOf() ? kept.state : undefined));
    const newer = Number((states[1]?.sweep ?? 0) > (states[0]?.sweep ?? 0));
    if (newer === 0) this.files.reverse();
    this.resumedAt = states[newer]?.sweep;
    return states[newer] as State | undefined;
  }

  async offer(make: () => { sweep: number }): Promise<void> {
    if (performance.now() < this.due) return;
    await this.files[0].write({ key: this.keyOf(), state: make() });
    this.files.reverse();
    this.due = performance.now() + 1000 * this.seconds;
  }

  discard(): void {
    for (const file of this.files) file.remove();
  }

  private keyOf(): string {
    const { corpus, start, sweeps, maxSweeps } = this.inputs;
    const { words, documentStarts, records, times, ...sizes } = corpus;
    const learned = start && [start.alpha, start.curves, start.timeWeight, start.background];
    const parts = [
      words,
      documentStarts,
      records,
      times,
      start?.topics ?? '',
      JSON.stringify([sizes, learned, sweeps, maxSweeps]),
    ];
    return (this.key ??= parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex'));
  }
}

// When to stop: once the log-likelihood per token has all but stopped rising.

/** The likelihood is measured once in this many sweeps. */
export const CHECK_INTERVAL = 10;
/** In nats per token per sweep. Below this, held-out perplexity no longer improves by much. */
const FLAT_SLOPE = 1.5e-4;
const MAX_SWEEPS = 2000;

export interface Patience {
  minSweeps: number;
  /** The slope is taken between the means of two windows of this many checks. */
  window: number;
  /** The guess at the number of sweeps until there is a slope to go by. */
  typicalSweeps: number;
}

export class Convergence {
  private readonly history: number[] = [];
  /** The best guess at the number of sweeps in all. The fit is done when it has made that many. */
  expectedSweeps: number;

  constructor(private readonly patience: Patience) {
    this.expectedSweeps = Math.max(patience.typicalSweeps, patience.minSweeps, 2 * patience.window * CHECK_INTERVAL);
  }

  record(logLikelihood: number): void {
    const { window, minSweeps } = this.patience;
    if (this.history.push(logLikelihood) < 2 * window) return;
    const recent = this.history.slice(-2 * window);
    const rise = recent.reduce((sum, value, index) => sum + (index < window ? -value : value), 0) / window;
    const slope = Math.abs(rise) / (window * CHECK_INTERVAL);

    // The slope falls about as 1 / sweeps².
    const sweeps = this.history.length * CHECK_INTERVAL;
    const checks = Math.ceil(Math.max(minSweeps, sweeps * Math.sqrt(slope / FLAT_SLOPE)) / CHECK_INTERVAL);
    this.expectedSweeps = Math.min(MAX_SWEEPS, Math.max(sweeps, checks * CHECK_INTERVAL));
  }
}

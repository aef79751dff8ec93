// Finds one topic's vector by L-BFGS. All topics are evaluated together, in two matrix products, so this takes the
// evaluations as they come and says where the next is to be. It minimises
//
//   f(v) = log Σ_w e^(v·u[w]) − v·target + ½·RIDGE·|v|²        ∇f = E[u] − target + RIDGE·v
//
// where `target` is the mean vector of the words that the topic must generate. The curvature does not depend on the
// target, so what was learned of it holds from one M step to the next.

/** Keeps the vector finite where a topic has only a few words. */
const RIDGE = 0.01;
const MEMORY = 12;
/** Far from the optimum the curvature says little, and a long step would put all the probability on one word. */
const MAX_STEP = 3;

/** The softmax at a vector. */
export interface Evaluation {
  vector: Float64Array;
  logNormaliser: number;
  expected: Float64Array;
}

const dot = (a: Float64Array, b: Float64Array) => {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
};
const plus = (a: Float64Array, scale: number, b: Float64Array) => a.map((value, at) => value + scale * b[at]);

export function objectiveAt({ vector, logNormaliser }: Evaluation, target: Float64Array): number {
  return logNormaliser - dot(vector, target) + (RIDGE / 2) * dot(vector, vector);
}

export function gradientAt({ vector, expected }: Evaluation, target: Float64Array): Float64Array {
  return plus(plus(expected, -1, target), RIDGE, vector);
}

export class TopicSearch {
  private readonly history: { move: Float64Array; turn: Float64Array; curvature: number }[] = [];
  private caution = 1;
  /** The last evaluation was the best. */
  isAtBest = true;

  constructor(public best: Evaluation) {}

  next(target: Float64Array): Float64Array {
    let direction = gradientAt(this.best, target);
    const weights = this.history.map(({ move, turn, curvature }) => {
      const weight = dot(move, direction) / curvature;
      direction = plus(direction, -weight, turn);
      return weight;
    });
    const [latest] = this.history;
    const scale = latest ? latest.curvature / dot(latest.turn, latest.turn) : 1;
    direction = direction.map((value) => value * scale);
    for (const [at, { move, turn, curvature }] of [...this.history.entries()].reverse()) {
      direction = plus(direction, weights[at] - dot(turn, direction) / curvature, move);
    }
    return plus(
      this.best.vector,
      -this.caution * Math.min(1, MAX_STEP / Math.sqrt(dot(direction, direction))),
      direction,
    );
  }

  take(tried: Evaluation, target: Float64Array): void {
    this.isAtBest = objectiveAt(tried, target) <= objectiveAt(this.best, target);
    if (!this.isAtBest) return void (this.caution /= 3);
    const move = plus(tried.vector, -1, this.best.vector);
    const turn = plus(gradientAt(tried, target), -1, gradientAt(this.best, target));
    // At the optimum, what is left of these is rounding.
    if (dot(move, turn) > 1e-9) this.history.unshift({ move, turn, curvature: dot(move, turn) });
    this.history.length = Math.min(this.history.length, MEMORY);
    this.best = tried;
    this.caution = Math.min(1, 2 * this.caution);
  }

  /** A step that failed for the old target says nothing about the new one. */
  retarget(): void {
    this.caution = 1;
  }
}

// Where threads take work from. A job is a kernel function and a number of tasks. Each thread has a share of the
// tasks, the same in every sweep so that their data stays in its cache, and helps with other shares when its own is
// done. A job ends when its tasks are done, so a thread that starts late or loses its core holds nobody back.

import type { Kernel } from './kernel';

// Cells of the shared board. Those that different threads write lie in different cache lines.
const LINE = 32;
const JOB_NUMBER = 0;
const FUNCTION = 1;
const TASK_COUNT = 2;
const FAILED = 3;
const ARGUMENT_COUNT = 4;
const ARGUMENTS = 5;
const UNFINISHED = LINE;
const unclaimedCell = (thread: number) => (2 + thread) * LINE;

/** Jobs follow each other within microseconds, far sooner than a sleeping thread wakes. */
const SPINS_BEFORE_SLEEP = 20_000;

export function createBoard(threads: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(unclaimedCell(threads) * Int32Array.BYTES_PER_ELEMENT));
}

/** One thread's view of the board. */
export class TaskBoard {
  private readonly threads: number;
  private readonly functions: Kernel[string][];

  constructor(
    private readonly kernel: Kernel,
    readonly cells: Int32Array,
    private readonly thread: number,
  ) {
    this.threads = (cells.length - unclaimedCell(0)) / LINE;
    this.functions = Object.values(kernel);
  }

  /** Posts a job, works on it beside the other threads, and returns when it is done. */
  run(task: string, taskCount: number, args: readonly number[]): void {
    const { cells, threads } = this;
    cells[FUNCTION] = this.functions.indexOf(this.kernel[task]);
    cells[TASK_COUNT] = taskCount;
    cells[ARGUMENT_COUNT] = args.length;
    cells.set(args, ARGUMENTS);
    Atomics.store(cells, UNFINISHED, taskCount);
    for (let owner = 0; owner < threads; owner++) Atomics.store(cells, unclaimedCell(owner), this.shareSize(owner));
    Atomics.add(cells, JOB_NUMBER, 1);
    Atomics.notify(cells, JOB_NUMBER);
    this.work();
    for (let left; (left = Atomics.load(cells, UNFINISHED)) > 0;) this.awaitChange(UNFINISHED, left);
    if (cells[FAILED]) throw new Error('A sampler thread failed.');
  }

  /** A helper thread's whole life. */
  serve(): never {
    for (;;) {
      const job = Atomics.load(this.cells, JOB_NUMBER);
      this.work();
      this.awaitChange(JOB_NUMBER, job);
    }
  }

  /** A share is every task whose number leaves the remainder `owner`. */
  private shareSize(owner: number): number {
    return Math.ceil((this.cells[TASK_COUNT] - owner) / this.threads);
  }

  private work(): void {
    const { cells, threads } = this;
    let claimed = 0;
    let args: number[] | undefined;
    try {
      for (let turn = 0; turn < threads; turn++) {
        const owner = (this.thread + turn) % threads;
        for (let left; (left = Atomics.load(cells, unclaimedCell(owner))) > 0;) {
          if (Atomics.compareExchange(cells, unclaimedCell(owner), left, left - 1) !== left) continue;
          claimed++;
          // Holding a task keeps the job from ending, so its description is safe to read now.
          const task = owner + (this.shareSize(owner) - left) * threads;
          args ??= Array.from({ length: cells[ARGUMENT_COUNT] }, (_, at) => cells[ARGUMENTS + at]);
          this.functions[cells[FUNCTION]](task, ...args);
        }
      }
    } catch (error) {
      Atomics.store(cells, FAILED, 1);
      throw error;
    } finally {
      if (claimed > 0 && Atomics.sub(cells, UNFINISHED, claimed) === claimed) Atomics.notify(cells, UNFINISHED);
    }
  }

  private awaitChange(cell: number, value: number): void {
    for (let spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
      if (Atomics.load(this.cells, cell) !== value) return;
    }
    Atomics.wait(this.cells, cell, value);
  }
}

import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../built-files';
import { instantiateKernel, type KernelImports, type KernelTask } from './kernel';
import { TaskBoard, createBoard } from './task-board';

let module: WebAssembly.Module | undefined;

/** The calling thread and its helpers, each with an instance of the kernel over one memory. */
export class Team {
  private readonly board: TaskBoard;
  private readonly helpers: Worker[];

  constructor(memory: WebAssembly.Memory, [own, ...others]: KernelImports[]) {
    module ??= new WebAssembly.Module(readFileSync(builtFile('kernel.wasm')));
    this.board = new TaskBoard(instantiateKernel({ module, memory, imports: own }), createBoard(others.length + 1), 0);
    this.helpers = others.map((imports, index) => {
      const workerData = { module, memory, imports, board: this.board.cells, thread: index + 1 };
      return new Worker(builtFile('helper.js'), { workerData });
    });
  }

  get size(): number {
    return this.helpers.length + 1;
  }

  run(task: KernelTask, taskCount: number, ...args: number[]): void {
    this.board.run(task, taskCount, args);
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.terminate()));
  }
}

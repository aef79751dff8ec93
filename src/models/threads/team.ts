import { Worker } from 'node:worker_threads';
import { builtFile, readBuiltFile } from '../../built-files';
import { instantiateKernel, type KernelImports } from './kernel';
import { TaskBoard, createBoard } from './task-board';

const modules: Record<string, WebAssembly.Module | undefined> = {};

/** The calling thread and its helpers, each with an instance of a kernel over one memory. `Task` names its functions. */
export class Team<in Task extends string> {
  private readonly board: TaskBoard;
  private readonly helpers: Worker[];

  constructor(kernel: string, memory: WebAssembly.Memory, [own, ...others]: KernelImports[]) {
    const module = (modules[kernel] ??= new WebAssembly.Module(readBuiltFile(`${kernel}.wasm`)));
    this.board = new TaskBoard(instantiateKernel({ module, memory, imports: own }), createBoard(others.length + 1), 0);
    this.helpers = others.map((imports, index) => {
      const workerData = { module, memory, imports, board: this.board.cells, thread: index + 1 };
      return new Worker(builtFile('helper.js'), { workerData });
    });
  }

  get size(): number {
    return this.helpers.length + 1;
  }

  run(task: Task, taskCount: number, ...args: number[]): void {
    this.board.run(task, taskCount, args);
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.terminate()));
  }
}

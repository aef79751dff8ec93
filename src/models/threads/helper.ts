// The entry point of a helper thread.

import { workerData } from 'node:worker_threads';
import { instantiateKernel, type KernelSetup } from './kernel';
import { TaskBoard } from './task-board';

const { board, thread, ...setup } = workerData as KernelSetup & { board: Int32Array; thread: number };
new TaskBoard(instantiateKernel(setup), board, thread).serve();

/** A folder of models/kernel, as built. Each function takes a task's number within its job, then the job's arguments. */
export type Kernel = Record<string, (task: number, ...args: number[]) => void>;

/** One thread's values for the names that the kernel's shared.ts declares. */
export type KernelImports = Record<string, number>;

export interface KernelSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  imports: KernelImports;
}

export function instantiateKernel({ module, memory, imports }: KernelSetup): Kernel {
  return new WebAssembly.Instance(module, { env: { memory }, shared: imports }).exports as Kernel;
}

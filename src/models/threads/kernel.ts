export const KERNEL_TASKS = ['sampleChunk', 'applyChanges'] as const;
export type KernelTask = (typeof KERNEL_TASKS)[number];
export type Kernel = Record<KernelTask, (task: number, ...args: number[]) => void>;

/** One thread's values for the names that kernel/shared.ts declares. */
export type KernelImports = Record<string, number>;

export interface KernelSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  imports: KernelImports;
}

export function instantiateKernel({ module, memory, imports }: KernelSetup): Kernel {
  return new WebAssembly.Instance(module, { env: { memory }, shared: imports }).exports as Kernel;
}

import { InputError } from '../../errors';

const PAGE_BYTES = 65536;
const MAX_BYTES = 2 ** 32 - PAGE_BYTES;
/** Two cache lines, since processors fetch them in pairs: threads must not share one by accident. */
const ALIGNMENT = 128;

interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
}

type Plan = Record<string, readonly [ArrayType<ArrayBufferView>, length: number]>;
export type Arrays<P extends Plan> = { [Name in keyof P]: P[Name][0] extends ArrayType<infer T> ? T : never };

/** One WebAssembly memory holding the `shared` arrays once, and the `own` arrays once for each thread. */
export function allocate<Shared extends Plan, Own extends Plan>(shared: Shared, own: Own, threads: number) {
  const bytes = planBytes(shared) + threads * planBytes(own);
  if (bytes > MAX_BYTES) {
    const gigabytes = (bytes / 2 ** 30).toFixed(1);
    throw new InputError(`This fit needs ${gigabytes} GiB, and the limit is 4. Use fewer topics or less text.`);
  }
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });

  let used = 0;
  const carve = <P extends Plan>(plan: P) => {
    const arrays = Object.entries(plan).map(([name, entry]) => {
      const array = new entry[0](memory.buffer, used, entry[1]);
      used += entryBytes(entry);
      return [name, array];
    });
    return Object.fromEntries(arrays) as Arrays<P>;
  };
  return { memory, shared: carve(shared), own: Array.from({ length: threads }, () => carve(own)) };
}

/** Where each thread has a large table of its own, threads are left unused rather than let those pass 2 GiB. */
export function threadsWithRoomFor(tableBytes: number, wanted: number): number {
  return Math.max(1, Math.min(wanted, Math.floor(2 ** 31 / tableBytes)));
}

export function addressesOf(arrays: Record<string, ArrayBufferView>): Record<string, number> {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, array.byteOffset]));
}

function entryBytes([type, length]: Plan[string]): number {
  return Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
}

function planBytes(plan: Plan): number {
  return Object.values(plan).reduce((sum, entry) => sum + entryBytes(entry), 0);
}

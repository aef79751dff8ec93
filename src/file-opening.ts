import { closeSync, openSync, readSync } from 'node:fs';

/** A file's first bytes, or all of a shorter one. */
export function readOpening(path: string, length: number): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

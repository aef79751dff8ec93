// The .topicmodel file. Numbers are little-endian.
//
//   "TOPICMDL" | u32 format version | u32 header length | header | arrays | SHA-256 of all that went before
//
// The header is the Run as JSON, with each typed array replaced by its type, its offset after the header, and its
// length. The header and each array are padded to eight bytes, so that reading an array is taking a view of it.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../errors';
import type { Run } from './run';

const MAGIC = 'TOPICMDL';
const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const HEADER_LENGTH_AT = 12;
const HEADER_AT = 16;
const DIGEST_BYTES = 32;

const ARRAY_TYPES = { Uint8Array, Uint16Array, Uint32Array, Int32Array };

interface StoredArray {
  $array: keyof typeof ARRAY_TYPES;
  offset: number;
  length: number;
}

/** The file appears whole or not at all. */
export async function writeRun(path: string, run: Run): Promise<void> {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const root = relative(dirname(path), run.root).split(sep).join('/');
  const json = JSON.stringify({ ...run, root }, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const stored = { $array: value.constructor.name, offset, length: (value as Uint8Array).length };
    const padding = new Uint8Array(paddingAfter(value.byteLength));
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), padding);
    offset += value.byteLength + padding.length;
    return stored;
  });
  const header = Buffer.from(json + ' '.repeat(paddingAfter(Buffer.byteLength(json))));
  const opening = Buffer.alloc(HEADER_AT, MAGIC);
  opening.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  opening.writeUInt32LE(header.length, HEADER_LENGTH_AT);

  const parts = [opening, header, ...arrays];
  mkdirSync(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.concat([...parts, digestOf(parts)]));
}

export function readRun(path: string): Run {
  if (!existsSync(path)) throw new InputError(`The run ${path} has been moved or deleted.`);
  const bytes = readFileSync(path);
  if (bytes.length < HEADER_AT || bytes.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new InputError(`${path} is not a saved run.`);
  }
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path} has format ${version}, and this release reads ${FORMAT_VERSION}. Update to open it.`);
  }
  if (!digestOf([bytes.subarray(0, -DIGEST_BYTES)]).equals(bytes.subarray(-DIGEST_BYTES))) {
    throw new InputError(`${path} is damaged or cut short. Fit the topics again.`);
  }

  const arraysAt = HEADER_AT + bytes.readUInt32LE(HEADER_LENGTH_AT);
  const run = JSON.parse(bytes.toString('utf8', HEADER_AT, arraysAt), (_, value: Partial<StoredArray> | null) => {
    if (!value?.$array) return value;
    const { $array, offset, length } = value as StoredArray;
    return new ARRAY_TYPES[$array](bytes.buffer, bytes.byteOffset + arraysAt + offset, length);
  }) as Run;
  return { ...run, root: resolve(dirname(path), run.root) };
}

function paddingAfter(byteLength: number): number {
  return -byteLength & 7;
}

function digestOf(parts: Uint8Array[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
}

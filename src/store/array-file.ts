// A file that holds one value: JSON, with typed arrays anywhere in it. Numbers are little-endian.
//
//   8 letters of magic | u32 format version | u32 header length | header | arrays | u32 CRC-32 of all that went before
//
// The header is the value as JSON, with each typed array replaced by its type, its offset after the header, and its
// length. The header and each array are padded to eight bytes, so that reading an array is taking a view of it.

import { crc32 } from 'node:zlib';

const VERSION_AT = 8;
const HEADER_LENGTH_AT = 12;
export const HEADER_AT = 16;
const CHECKSUM_BYTES = 4;
/** Far deeper than any value that is stored, and far from the end of the stack. */
const MAX_DEPTH = 32;

const ARRAY_TYPES = { Int8Array, Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array };
const PADDINGS = Array.from({ length: 8 }, (_, length) => new Uint8Array(length));

interface StoredArray {
  $array: keyof typeof ARRAY_TYPES;
  offset: number;
  length: number;
}

/** The file's bytes, in pieces that share the arrays' memory. */
export function pack(magic: string, version: number, value: object): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(
    replaceObjects(value, (part) => {
      if (!ArrayBuffer.isView(part)) return undefined;
      const stored = { $array: part.constructor.name, offset, length: (part as Uint8Array).length };
      const padding = PADDINGS[paddingAfter(part.byteLength)];
      arrays.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), padding);
      offset += part.byteLength + padding.length;
      return stored;
    }),
  );
  const header = Buffer.from(json + ' '.repeat(paddingAfter(Buffer.byteLength(json))));
  const opening = Buffer.alloc(HEADER_AT, magic);
  opening.writeUInt32LE(version, VERSION_AT);
  opening.writeUInt32LE(header.length, HEADER_LENGTH_AT);

  const pieces = [opening, header, ...arrays].filter(({ length }) => length > 0);
  return [...pieces, checksumOf(pieces)];
}

/** Undefined for any other kind of file. */
export function formatVersionOf(bytes: Buffer, magic: string): number | undefined {
  const isOurs = bytes.length >= HEADER_AT && bytes.toString('latin1', 0, VERSION_AT) === magic;
  return isOurs ? bytes.readUInt32LE(VERSION_AT) : undefined;
}

export const headerEndOf = (opening: Buffer) => HEADER_AT + opening.readUInt32LE(HEADER_LENGTH_AT);

/** Undefined if the file is damaged. */
export function unpack<Value>(bytes: Buffer): Value | undefined {
  const content = bytes.subarray(0, -CHECKSUM_BYTES);
  if (content.length < HEADER_AT || !checksumOf([content]).equals(bytes.subarray(content.length))) return undefined;
  const arrays = content.subarray(headerEndOf(content));
  try {
    return replaceObjects(JSON.parse(content.toString('utf8', HEADER_AT, headerEndOf(content))), (part) =>
      '$array' in part ? viewOf(arrays, part as StoredArray) : undefined,
    ) as Value;
  } catch {
    return undefined;
  }
}

function viewOf(arrays: Buffer, { $array, offset, length }: StoredArray): object {
  const type = ARRAY_TYPES[$array];
  const areCounts = [offset, length].every((value) => Number.isInteger(value) && value >= 0);
  // A small file shares its memory with other buffers, so the constructor's own check is not enough.
  if (!(areCounts && offset + length * type.BYTES_PER_ELEMENT <= arrays.length)) throw new RangeError('No such array.');
  return new type(arrays.buffer as ArrayBuffer, arrays.byteOffset + offset, length);
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** JSON's own replacer and reviver would be called for every word and every number, and take many times as long. */
function replaceObjects(value: unknown, replace: (part: object) => object | undefined, depth = 0): unknown {
  if (!isObject(value)) return value;
  if (depth > MAX_DEPTH) throw new RangeError('The value is nested too deeply.');
  if (Array.isArray(value))
    return value.some(isObject) ? value.map((item) => replaceObjects(item, replace, depth + 1)) : value;
  const replacement = replace(value);
  if (replacement) return replacement;
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) fields[key] = replaceObjects(fields[key], replace, depth + 1);
  return fields;
}

function paddingAfter(byteLength: number): number {
  return -byteLength & 7;
}

function checksumOf(pieces: Uint8Array[]): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(pieces.reduce((crc, piece) => crc32(piece, crc), 0));
  return checksum;
}

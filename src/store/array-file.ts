// A file that holds one value: JSON, with typed arrays anywhere in it. Numbers are little-endian.
//
//   8 letters of magic | u32 format version | u32 header length | header | arrays | u32 CRC-32 of all that went before
//
// The header is the value as JSON, with each typed array replaced by its type, its offset after the header, and its
// length. The header and each array are padded to eight bytes, so that reading an array is taking a view of it.

import { crc32 } from 'node:zlib';

const VERSION_AT = 8;
const HEADER_LENGTH_AT = 12;
const HEADER_AT = 16;
const CHECKSUM_BYTES = 4;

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

/** Undefined if the file is damaged. */
export function unpack<Value>(bytes: Buffer): Value | undefined {
  const content = bytes.subarray(0, -CHECKSUM_BYTES);
  if (content.length < HEADER_AT || !checksumOf([content]).equals(bytes.subarray(content.length))) return undefined;
  const arraysAt = HEADER_AT + bytes.readUInt32LE(HEADER_LENGTH_AT);
  return replaceObjects(JSON.parse(bytes.toString('utf8', HEADER_AT, arraysAt)), (part) => {
    if (!('$array' in part)) return undefined;
    const { $array, offset, length } = part as StoredArray;
    return new ARRAY_TYPES[$array](bytes.buffer as ArrayBuffer, bytes.byteOffset + arraysAt + offset, length);
  }) as Value;
}

/** JSON's own replacer and reviver would be called for every word and every number, and take many times as long. */
function replaceObjects(value: unknown, replace: (part: object) => object | undefined): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return typeof value[0] === 'object' ? value.map((item) => replaceObjects(item, replace)) : value;
  const replacement = replace(value);
  if (replacement) return replacement;
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) fields[key] = replaceObjects(fields[key], replace);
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

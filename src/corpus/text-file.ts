import { isAscii, isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { detect } from 'chardet';
import { decode } from 'iconv-lite';
import { InputError } from '../errors';
import { readOpening } from '../file-opening';
import { MAX_FILE_BYTES } from './limits';

const SAMPLE_BLOCKS = 128;
const BLOCK_BYTES = 1024;

/** Detection reads only 4 MB a second, and learns nothing from ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  if (bytes.length <= SAMPLE_BLOCKS * BLOCK_BYTES) return bytes;
  const blocks: Buffer[] = [];
  for (let at = 0; at < bytes.length && blocks.length < SAMPLE_BLOCKS; at += BLOCK_BYTES) {
    const block = bytes.subarray(at, at + BLOCK_BYTES);
    if (!isAscii(block)) blocks.push(block);
  }
  return Buffer.concat(blocks);
}

export interface DecodedFile {
  /** Without the byte order mark. */
  text: string;
  encoding: string;
  /** The CRC-32 of the bytes. */
  checksum: number;
}

/** A file's text, or that of its first bytes. */
export function readTextFile(path: string, named?: string, firstBytes?: number): DecodedFile {
  const bytes = firstBytes ? readOpening(path, firstBytes) : readFileSync(path);
  const encoding = named ?? ((!isUtf8(bytes) && detect(sampleOf(bytes))) || 'UTF-8');
  return { text: decode(bytes, encoding), encoding, checksum: crc32(bytes) };
}

export function checksumOf(path: string): number {
  return crc32(readFileSync(path));
}

/**
 * Refuses what cannot be read, before any time is spent on it. The version changes when the file does: the change time
 * catches an edit that puts the modification time back.
 */
export function statusOf(path: string): { size: number; modified: number; version: string } {
  const stats = statSync(path);
  const { size, mtimeMs, ctimeMs } = stats;
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`);
  if (size > MAX_FILE_BYTES)
    throw new InputError(
      `${path} is over the limit of ${MAX_FILE_BYTES / 1e6} MB for one file. Split it into several.`,
    );
  return { size, modified: mtimeMs, version: `${size} ${mtimeMs} ${ctimeMs}` };
}

import { crc32 } from 'node:zlib';
import type { Span } from './types';

/** The CRC-32 of some spans of a text, in UTF-8. Saved runs hold these, so it must never change. */
export function fingerprint(text: string, spans: Span[]): number {
  return spans.reduce((crc, { start, end }) => crc32(text.slice(start, end), crc), 0);
}

// Word and Excel files are ZIP archives, which their libraries would unpack however large they turned out to be.

import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { unpacksPast } from '../limits';

/** The archive's XML files. None is unpacked further than its stated size, so a false one gains nothing. */
export function xmlPartsOf(archive: Buffer, limit: number): Unzipped {
  let total = 0;
  return unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > limit) throw unpacksPast(limit);
      return true;
    },
  });
}

export function uncompressedArchive(parts: Unzipped): Buffer {
  return asBuffer(zipSync(parts, { level: 0 }));
}

export function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

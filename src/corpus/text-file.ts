import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { detect } from 'chardet';
import { decode } from 'iconv-lite';
import { InputError } from '../errors';

/** Just under the longest string that JavaScript can hold. */
const MAX_FILE_BYTES = 500_000_000;

/** A file's text, without its byte order mark, and the encoding that it was read in. */
export function readTextFile(path: string): { text: string; encoding: string } {
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new InputError(`${path} is over the limit of 500 MB for one file. Split it into several.`);
  }
  const bytes = readFileSync(path);
  const encoding = (!isUtf8(bytes) && detect(bytes)) || 'UTF-8';
  return { text: decode(bytes, encoding), encoding };
}

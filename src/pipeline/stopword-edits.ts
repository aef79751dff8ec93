// Changes the user's stopword file by one word, and leaves its comments, order, line ends and encoding as they are.

import { existsSync, readFileSync } from 'node:fs';
import { decode, encode } from 'iconv-lite';
import writeFileAtomic from 'write-file-atomic';
import { readTextFile } from '../corpus/text-file';
import type { StopwordEdit } from '../protocol/view-api';
import { NEW_STOPWORD_FILE } from '../workspace-names';
import { KEEP_MARK, parseStopwords } from './reading/word-lists';

/** What lies between separators, or else a comment. */
const ENTRY = /#.*|[^\s,;，、；#]+[ \t,;，、；]*/g;

/** `remove` takes a word off the list, whether it was there to be dropped or to be kept. */
export function changeStopword(path: string, word: string, edit: StopwordEdit): void {
  const { text, encoding } = existsSync(path) ? readTextFile(path) : { text: NEW_STOPWORD_FILE, encoding: 'UTF-8' };
  const [wanted] = parseStopwords(word.trim().replace(/\s+/g, '_')).stopwords;
  const listed = parseStopwords(text)[edit === 'keep' ? 'keptWords' : 'stopwords'];
  if (!wanted || (edit !== 'remove' && listed.includes(wanted))) return;

  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const without = (line: string) =>
    line.replace(ENTRY, (entry) =>
      entry.length < 200 && Object.values(parseStopwords(entry)).flat().join() === wanted ? '' : entry,
    );
  const hasIt = Object.values(parseStopwords(text)).flat().includes(wanted);
  // A line that held nothing else goes with its word.
  const lines = text
    .split(lineEnd)
    .flatMap((line) => (!hasIt ? line : line.trim() && !without(line).trim() ? [] : without(line)));
  if (lines.at(-1) === '') lines.pop();
  if (edit !== 'remove') lines.push((edit === 'keep' ? KEEP_MARK : '') + wanted);
  const changed = lines.map((line) => line + lineEnd).join('');

  const addBOM = existsSync(path) && decode(readFileSync(path), encoding, { stripBOM: false }).startsWith('\ufeff');
  const bytes = encode(changed, encoding, { addBOM });
  // A file in Windows-1252 cannot hold a Chinese word.
  writeFileAtomic.sync(path, decode(bytes, encoding) === changed ? Buffer.from(bytes) : changed);
}

// Changes the user's stopword file by one word, and leaves its comments, order, line ends and encoding as they are.

import { existsSync, readFileSync } from 'node:fs';
import { decode, encode } from 'iconv-lite';
import { readTextFile } from '../corpus/text-file';
import { InputError } from '../errors';
import type { StopwordEdit } from '../protocol/view-api';
import { editThroughLink } from '../store/whole-file';
import { NEW_STOPWORD_FILE } from '../workspace-names';
import { KEEP_MARK, SEPARATORS, parseStopwords, type WordList } from './reading/word-lists';

/** A comment, or what lies between separators with those that follow it on its line. */
const ENTRY = new RegExp(`#.*|([^#${SEPARATORS}]+)([${SEPARATORS}]*)`, 'g');
const LINE_AND_END = /([^\r\n]+)(\r\n|\r|\n|$)/g;

/** `remove` takes a word off the list, whether it was there to be dropped or to be kept. */
export function changeStopword(path: string, word: string, edit: StopwordEdit, read = () => readTextFile(path)): void {
  editThroughLink(path, () => contentAfter(path, word, edit, read));
}

/** Undefined if the list is as wanted already. */
function contentAfter(path: string, word: string, edit: StopwordEdit, read: WordList['read']): Uint8Array | undefined {
  const { text, encoding } = existsSync(path) ? read() : { text: NEW_STOPWORD_FILE, encoding: 'UTF-8' };
  const wanted = parseStopwords(word.trim().replace(/\s+/g, '_')).stopwords.at(0);
  const { stopwords, keptWords } = parseStopwords(text);
  if (!wanted) return undefined;
  const [isDropped, isKept] = [stopwords.includes(wanted), keptWords.includes(wanted)];
  const isSo = { add: isDropped && !isKept, keep: isKept && !isDropped, remove: !isDropped && !isKept };
  if (isSo[edit]) return undefined;

  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  let changed = isDropped || isKept ? without(text, wanted) : text;
  if (edit !== 'remove') {
    changed += `${/[^\r\n]$/.test(changed) ? lineEnd : ''}${edit === 'keep' ? KEEP_MARK : ''}${wanted}${lineEnd}`;
  }

  if (text.includes('\ufffd'))
    throw new InputError(`${path} has characters that cannot be read, and would be lost. Save it as UTF-8 first.`);
  const addBOM = existsSync(path) && decode(readFileSync(path), encoding, { stripBOM: false }).startsWith('\ufeff');
  const bytes = encode(changed, encoding, { addBOM });
  // The encoding may have been guessed wrongly, and converting the list would then ruin its words.
  if (decode(bytes, encoding) !== changed)
    throw new InputError(`${path} seems to be in ${encoding}, which cannot hold "${wanted}". Save it as UTF-8 first.`);
  return bytes;
}

function without(text: string, wanted: string): string {
  const entryWithout = (whole: string, entry = '', after = '') => {
    const { stopwords, keptWords } = parseStopwords(entry);
    if (![...stopwords, ...keptWords].includes(wanted)) return whole;
    // Words may be joined by other marks, such as slashes.
    const others = [...stopwords, ...keptWords.map((word) => KEEP_MARK + word)].filter(
      (word) => word !== wanted && word !== KEEP_MARK + wanted,
    );
    return others.length > 0 ? others.join(' ') + after : '';
  };
  return text.replace(LINE_AND_END, (whole, line: string, end: string) => {
    const rest = line.replace(ENTRY, entryWithout);
    // A line that held nothing else goes with its word.
    return rest === line ? whole : rest.trim() && rest + end;
  });
}

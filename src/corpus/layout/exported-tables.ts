// The product's own CSV exports, once the user has given them names of their own.

import { unlessRefused } from '../../errors';
import { readOpening } from '../../file-opening';

/** How each of them starts, with a comma for the end of a line too. */
const OPENINGS = [
  'topic,label,words,share',
  'topic,label,word,tokens',
  'topic,label,npmi',
  'topic,topic \\d+',
  'file,line,column,record',
  'file,row,main_topic',
  'period,start,end,partial',
  'metric,name,value,explanation',
  'sweep,log_likelihood',
  'item,value,Model',
];
const OPENING = new RegExp(`^(${OPENINGS.join('|')})\\b`);

export function isExportedTable(path: string): boolean {
  if (!/\.csv$/i.test(path)) return false;
  const opening = unlessRefused(() => new TextDecoder().decode(readOpening(path, 100))) ?? '';
  // A spreadsheet may have saved it again, with its own quotes and separators.
  return OPENING.test(opening.replaceAll('"', '').replace(/[;\t\r\n]+/g, ','));
}

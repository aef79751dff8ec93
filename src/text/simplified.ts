// jieba's dictionary and the built-in stopwords are in Simplified Chinese. Traditional text is looked up through this.

import pairs from 'opencc-js/dict/TSCharacters';

/** By code unit, and 0 for no change. Rarer pairs take two units, and would shift the text's offsets. */
const SIMPLIFIED = new Uint16Array(2 ** 16);
for (const pair of pairs.split('|')) if (pair.length === 3) SIMPLIFIED[pair.charCodeAt(0)] = pair.charCodeAt(2);

export function simplified(text: string): string {
  let result = text;
  for (let at = 0; at < text.length; at++) {
    const unit = SIMPLIFIED[text.charCodeAt(at)];
    if (unit > 0) result = result.slice(0, at) + String.fromCharCode(unit) + result.slice(at + 1);
  }
  return result;
}

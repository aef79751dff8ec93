// The little LaTeX that titles and abstracts have.

import type { Excerpt } from './excerpt';

/** Each accent's combining mark. */
const ACCENTS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  r: '\u030a',
  H: '\u030b',
  v: '\u030c',
  c: '\u0327',
  k: '\u0328',
};
const LETTERS: Record<string, string> = { ss: 'ß', ae: 'æ', oe: 'œ', aa: 'å', AA: 'Å', o: 'ø', O: 'Ø', l: 'ł', L: 'Ł' };

const ACCENTED = /\\([`'^~=."]|[urHvck](?=[{ ]))(?:\{\\?([a-zA-Z])\}| ?\\?([a-zA-Z]))/g;
const REFERENCE = /\\(?:cite[a-z]*|ref|label|url|href|begin|end)\{[^{}]*\}/g;
const COMMAND = /\\([&%$#_])|\\([a-zA-Z]+)(?:\{\})?/g;

/** Text with no other sign of LaTeX is left alone, since its backslash is more likely that of "cats\dogs". */
export function withoutLatex(excerpt: Excerpt): Excerpt {
  if (!excerpt.text.includes('\\') || !/[{$]|\\[&%]/.test(excerpt.text)) return excerpt;
  return excerpt
    .replace(ACCENTED, ([, accent, braced, bare]) => ((braced ?? bare) + ACCENTS[accent]).normalize())
    .replace(REFERENCE, ' ')
    .replace(COMMAND, ([, sign, name]) => sign ?? (Object.hasOwn(LETTERS, name) ? LETTERS[name] : ' '));
}

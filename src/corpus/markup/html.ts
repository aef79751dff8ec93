// Takes the tags out of HTML, with the parts of a page that are not its text.

import type { Edit, Excerpt } from './excerpt';
import { walkHtml } from './html-parser';

const names = (list: string) => new Set(list.split(' '));

const NOT_TEXT = names('script style template noscript svg math code nav aside footer select button jats:title');
/** These may stand inside a word. */
const INLINE = names('a abbr b bold em font hi i inf italic mark small span strong sub u wbr');
/** Often left unclosed. */
const SOLITARY = names('br hr img p li tr td div 正');
/** Attributes must have values, so that "x<y and z>0" is no tag. */
const TAG = /<(?:\/?([a-z正][\w:-]*)(\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)){0,100}\s*\/?>|!--)?/gi;

export function withoutTags(excerpt: Excerpt, html = excerpt.text): Excerpt {
  const edits: Edit[] = [];
  let textEnd = 0;
  let gap = '';
  let hiddenDepth = 0;
  const dropUpTo = (end: number) => end > textEnd && edits.push({ start: textEnd, end, text: gap });
  const onTag = (name: string, step: number) => {
    if (NOT_TEXT.has(name)) hiddenDepth += step;
    if (!INLINE.has(name) && gap !== '\n') gap = name === 'sup' || name === 'code' ? ' ' : '\n';
  };
  walkHtml(html, { decodeEntities: false, recognizeSelfClosing: true }, (place) => ({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext(text) {
      if (hiddenDepth > 0) return;
      const end = place.end();
      // The parser says nothing of a closing tag that it never saw opened, as at the start of a passage.
      if (html.startsWith('</p', textEnd) || html.startsWith('</br', textEnd)) gap = '\n';
      dropUpTo(end - text.length);
      [textEnd, gap] = [end, ''];
    },
  }));
  dropUpTo(html.length);
  return excerpt.rewrite(edits);
}

/** For text that is not HTML but may hold some. An editor's <illegible> and a formula's p<0.05 stay. */
export function withoutStrayTags(excerpt: Excerpt): Excerpt {
  const { text } = excerpt;
  if (!text.includes('<')) return excerpt;
  const closed = new Set(Array.from(text.matchAll(/<\/([\w:-]+)/g), ([, name]) => name.toLowerCase()));
  const hasComments = text.includes('-->');
  const html = text.replace(TAG, (tag: string, name?: string, attribute?: string) => {
    if (!name) return tag === '<' || !hasComments ? ' '.repeat(tag.length) : tag;
    const known = [closed, SOLITARY, INLINE].some((set) => set.has(name.toLowerCase()));
    // CNKI's mark for an opening that stands in for an abstract is no name to the parser.
    if (name === '正') return '<p>';
    return known || attribute || tag.endsWith('/>') ? tag : ' '.repeat(tag.length);
  });
  return html.includes('<') ? withoutTags(excerpt, html) : excerpt;
}

// From text as a file writes it to text as a reader sees it.

import { decodeHTMLStrict } from 'entities';
import type { Span, Syntax } from '../types';
import { BOILERPLATE } from './boilerplate';
import { Excerpt, replacing, type Step } from './excerpt';
import { withoutStrayTags, withoutTags } from './html';
import { withoutLatex } from './latex';

const CONTROLS: Record<string, string> = { b: ' ', f: ' ', n: '\n', r: '\r', t: '\t' };
const jsonEscapes = replacing('\\', /\\(?:u([\da-fA-F]{4})|(.))/g, ([, code, character]) =>
  code ? String.fromCharCode(parseInt(code, 16)) : (CONTROLS[character] ?? character),
);
const doubledQuotes = replacing('""', /""/g, '"');
/** Database dumps write a cell's quotes and line breaks in this way. */
const backslashEscapes = replacing('\\', /\\"|(?:\\r)?\\n/g, ([escape]) => (escape === '\\"' ? '"' : '\n'));
const characterData = replacing('<![CDATA[', /<!\[CDATA\[|\]\]>/g, '');

/** Text that has been through two systems has &amp;quot; for a quotation mark. */
const entities = replacing('&', /&(?:amp;){0,3}(#?\w{1,32};)/g, ([, entity]) => decodeHTMLStrict(`&${entity}`));
const fencedCode = replacing('```', /```[^`\r\n]*[\r\n][^]*?```+/g, '\n');
const tildeCode = replacing('~~~', /^~~~.*[\r\n][^]*?^~~~+/gm, '\n');
const inlineCode = replacing('`', /`[^`\r\n]+`/g, ' ');
const images = replacing('![', /!\[[^[\]]*\]\([^()]*\)/g, ' ');
const linkTargets = replacing('](', /\]\([^()\s]*(?:\([^()\s]*\)[^()\s]*){0,20}(?: "[^"()]*")?\)/g, ']');
const linkDefinitions = replacing(']:', /^ {0,3}\[[^^[\]]+\]: *\S+( +".*")? *$/gm, ' ');
const highlightedCode = replacing(
  'highlight',
  /\{(?:%|\{<) highlight [^]{0,5000}?(?:endhighlight %|\/ ?highlight >\})\}/g,
  '\n',
);
/** Obsidian's attachments, Amazon's products and videos, and WordPress's shortcodes. */
const embeds = replacing(
  '[',
  /!\[\[[^[\]]*\]\]|\[\[(?:ASIN|VIDEOID):\w+|\[\/?(?:caption|gallery|embed)\b[^[\]]*\]/g,
  ' ',
);
/** Slack's. */
const mentions = replacing('<', /<[@#][A-Z\d]{6,}(?:\|[^<>]*)?>/g, ' ');
const templateTags = replacing('{', /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g, ' ');
const webAddresses = replacing('://', /\b(?:https?|ftp):\/\/[!-~]*/gi, ' ');
const bareAddresses = replacing('www.', /\bwww\.[!-~]+/g, ' ');
const tweetedPictures = replacing('pic.twitter', /pic\.twitter\.com\/\w+/g, ' ');
const mailAddresses = replacing('@', /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+/g, ' ');

/** Print breaks words at the ends of lines, and OCR keeps the breaks. */
const LINE_BREAK_IN_WORD = /[-¬](?<=\p{Ll}.)\r?\n(?=\p{Ll})/gu;
const HYPHENATION = ['-\n', '-\r', '¬'].map((sign) => replacing(sign, LINE_BREAK_IN_WORD, ''));
const unbrokenWords = replacing('break="no"', /-?(?:(?<!\s)\s+)?<[lpc]b [^<>]{0,200}break="no"[^<>]{0,200}>\s*/g, '');
const wrappedChinese: Step = (excerpt) => excerpt.replace(/[\r\n]\s{0,10}(?=[一-鿿])(?<=[一-鿿]\r?\n *)/g, '');

/** Any text may have been copied from a web page. */
const STRAY_MARKUP = [fencedCode, entities, withoutStrayTags];
const ADDRESSES = [webAddresses, bareAddresses, mailAddresses];
const FIELD = [
  mentions,
  embeds,
  ...STRAY_MARKUP,
  linkTargets,
  withoutLatex,
  ...ADDRESSES,
  tweetedPictures,
  ...BOILERPLATE,
];

const STEPS: Record<Syntax, Step[]> = {
  plain: [...HYPHENATION, ...STRAY_MARKUP, ...ADDRESSES],
  markdown: [
    tildeCode,
    highlightedCode,
    embeds,
    ...STRAY_MARKUP,
    inlineCode,
    images,
    linkTargets,
    linkDefinitions,
    templateTags,
    ...ADDRESSES,
  ],
  html: [withoutTags, entities, ...ADDRESSES],
  pdf: [...HYPHENATION, wrappedChinese, ...ADDRESSES],
  csv: [doubledQuotes, backslashEscapes, ...FIELD],
  json: [jsonEscapes, ...FIELD],
  xml: [characterData, unbrokenWords, ...FIELD],
  tagged: [wrappedChinese, ...FIELD],
  bibtex: [(excerpt) => withoutLatex(excerpt).replace(/[{}]+/g, ''), ...FIELD],
};

/** Every step needs one of these to act on. In a short text, one search shows sooner than theirs that it has none. */
const MAY_HAVE_MARKUP = /[^\w ,;'’?!.+/-]|www\.|pic\./;
const SHORT = 200;

export function clean(fileText: string, span: Span, syntax: Syntax): Excerpt {
  const whole = Excerpt.of(fileText, span);
  if (whole.text.length < SHORT && !MAY_HAVE_MARKUP.test(whole.text)) return whole;
  return STEPS[syntax].reduce((excerpt, step) => step(excerpt), whole);
}

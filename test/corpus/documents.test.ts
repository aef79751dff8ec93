// Formats with one record in a file, and the markup in them.

import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { pdfFile, wordFile } from '../support/office';
import { read, wordsOf } from '../support/reading';

describe('Markdown', () => {
  test.each([
    '---\ntitle: Canal locks\ndate: 1901-05-06\nlayout: post\n---\nBarges',
    '---\r\nTitle: "Canal: locks"\r\nupdated: 2021-01-01\r\nDate: \'6 May 1901\'\r\ntags: [rivers, trade]\r\n---\r\n\r\nBarges',
    '---\ntitle: Canal: locks\ndate: 1901-05-06 00:00:00 # a comment\n...\nBarges',
    '---\ntitle: >-\n  Canal\n  locks\nmeta:\n  published: 1901-05-06\n---\nBarges',
    '+++\ntitle = "Canal locks"\ndate = 1901-05-06\n[params]\ndraft = false\n+++\nBarges',
  ])('front matter gives the title and the date, and no other words: %j', async (page) => {
    expect(await read({ '2021-01-01-post.md': page })).toMatchObject({
      texts: ['1901-05-06 canal locks barges'],
      problems: [],
    });
  });

  test('where it has no date the name does, and rules are no front matter', async () => {
    const files = { '1901.md': '---\ntitle: Canal\n---\nBarges', '1950.md': '---\nRadio waves\n---\nValves' };
    expect((await read(files)).texts).toEqual(['1901 canal barges', '1950 radio waves valves']);
  });

  test('code, images and link targets are no words', async () => {
    const page = [
      '# Canal `inline_code` [locks](docs/page_(one).md "Tip") ![diagram](image.png) {{< figure src="x" >}}',
      '```js\nconst fenced = 1;\n```\n~~~\ntilde block\n~~~\n[label]: other/page.html\n<!-- hidden note -->**Barges**',
    ].join('\n\n');
    expect((await read({ 'a.md': page, 'b.md': '.' })).texts).toEqual(['undated canal locks barges']);
  });
});

test('HTML gives its text and its date, without the furniture', async () => {
  const page = `<!doctype html><html><head><title>Canal</title><style>body { color: red }</style>
    <meta property="article:published_time" content="1901-05-06"><script>var hidden = "<p>";</script></head>
    <body><nav><ul><li>Home<li>Contact</ul></nav><time datetime="2021-01-01"></time>
    <p><b>L</b>ocks<br>caf&eacute;&nbsp;&amp;&#x20;barge</p><table><tr><td>coal<td>iron</table><footer>Imprint</footer>`;
  expect((await read({ 'a.html': page })).texts).toEqual(['1901-05-06 canal locks café barge coal iron']);
});

test.each([
  ['canal<br /><br/>lock<BR>barge', 'canal lock barge'],
  ['<a href="/x" class=link>canal</a> <span class="tiny">lock</span>', 'canal lock'],
  ['&quot;canal&quot; &amp;amp; lock&#39;s &lt;br&gt; R&D', 'canal lock'],
  ['see https://example.org/some/page, www.example.org/other or mail ann.lee@example.org today', 'see mail today'],
  ['Parlia-\nment, hos¬\r\npital, Anglo-\nSaxon', 'parliament hospital anglo saxon'],
  ['CO<sub>2</sub> levels<sup>12</sup> <jats:p>rise</jats:p>', 'co2 levels rise'],
  ['<i>dose</i> p<0.05 when weight<height and age>ten <illegible>', 'dose weight height age ten illegible'],
])('markup in plain text: %s', async (text, words) => {
  expect(await wordsOf(text)).toBe(words);
});

test('Word files and PDFs give their text, and those that cannot are listed', async () => {
  const files = {
    '1901.docx': wordFile(['Ca|nal locks', 'Barges\ncoal & iron']),
    '1950.pdf': pdfFile([['Radio trans-', 'mission'], ['Valves']]),
    '1980.pdf': pdfFile([['数字图书', '馆的服务']]),
    '1990 scan.pdf': pdfFile([[]]),
    '1991.pdf': '%PDF-1.4 and no more',
    '1992.pdf': pdfFile([['Twin']]),
    '1992.txt': 'Modem',
    '~$1901.docx': 'lock file',
  };
  expect(await read(files)).toMatchObject({
    texts: [
      '1901 canal locks barges coal iron',
      '1950 radio transmission valves',
      '1980 数字 图书馆 服务',
      '1992 modem',
    ],
    problems: [
      '1992.pdf:1 Skipped: a text file has the same name, and is read instead.',
      '1990 scan.pdf:1 Skipped: it has no text, as a scan has none before OCR.',
      '1991.pdf:1 Skipped: it is damaged, has a password, or is another format.',
    ],
  });
});

test("a PDF's running heads are no words", async () => {
  const pages = ['Canal', 'Radio', 'Disk'].map((word, page) => [
    `Journal of Engineering ${page + 1}`,
    word,
    'Downloaded today',
  ]);
  expect((await read({ 'a.pdf': pdfFile(pages) })).texts).toEqual(['undated canal radio disk']);
});

test('a letter in TEI is dated by when it was sent, not by its edition', async () => {
  const letter = `<TEI><teiHeader><fileDesc><titleStmt><title>Canal</title></titleStmt>
    <publicationStmt><p>Free to use</p><date>2015</date></publicationStmt></fileDesc>
    <profileDesc><correspDesc><correspAction><date when="1850-03-04">Monday</date></correspAction></correspDesc></profileDesc></teiHeader>
    <text><body><div><p>Bar<lb break="no"/>ges <persName>Brunel</persName></p></div></body></text></TEI>`;
  expect((await read({ 'a.xml': letter })).texts).toEqual(['1850-03-04 canal barges brunel']);
});

describe('encodings', () => {
  const FRENCH = 'Le général a déclaré que la société française était très préoccupée par l’économie.';
  const CHINESE = '本文研究了大学的发展问题，分析了中国经济和社会的变化，并且提出了一些新的方法。';
  test.each([
    ['utf8', FRENCH, true],
    ['utf16le', FRENCH, true],
    ['utf16be', CHINESE, true],
    ['windows-1252', FRENCH, false],
    ['gb18030', CHINESE, false],
    ['big5', '本文研究了大學的發展問題，分析了臺灣經濟和社會的變化，並且提出了一些新的方法。', false],
    ['shift_jis', '図書館では、新しい技術を使って資料を保存するための研究が行われています。', false],
  ])('%s reads as UTF-8 does', async (encoding, text, addBOM) => {
    expect(await wordsOf(encode(text, encoding, { addBOM }))).toBe(await wordsOf(text));
  });

  test('the recipe can name one that is too short to detect', async () => {
    expect(await wordsOf(encode('图书馆', 'gb18030'), { encoding: 'gbk' })).toBe('图书馆');
    expect((await read({ 'a.txt': encode('canal', 'utf16le') }, { encoding: 'utf-16le' })).texts).toEqual([
      'undated canal',
    ]);
  });
});

// Bad input gets a clear answer. The long inputs here would take hours if the time grew with their square.

import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { clean } from '../../src/corpus/markup/clean';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { pdfFile, wordFile, workbook } from '../support/office';
import { read, wordsOf } from '../support/reading';

const MANY = 300_000;
const sheet = () => workbook({ one: [['text'], ['canal']] });

test.each([
  ['an empty folder', {}, 'has no text to read. Expected text'],
  ['only stopwords', { 'a.txt': 'the and of', 'b.txt': 'it is 12' }, 'has no words to model'],
  ['more topics than tokens', { 'a.txt': 'canal locks' }, 'only 2 tokens, too few for 3 topics'],
  ['an unclosed quote', { 'a.csv': `year,text\n1990,"a\n${'1991,canal\n'.repeat(MANY)}` }, 'line 2: a quote is not'],
])('%s is refused in one line', (_, files, message) => {
  const { status, stderr } = cli(folderWith(files), 'fit . --topics 3');
  expect([status, stderr.trim().split('\n').at(-1)]).toEqual([1, expect.stringContaining(message)]);
});

test('one document is fitted', () => {
  const { status, stdout } = cli(folderWith({ 'a.txt': 'The canal opened to barges.' }), 'fit . --json');
  expect([status, JSON.parse(stdout).corpus.tokens]).toEqual([0, 3]);
});

test('thousands of tiny files are each a dated document', async () => {
  const files = Array.from({ length: 3000 }, (_, at) => [
    `${1990 + (at % 2)}/note${at}.txt`,
    ['canal', 'radio'][at % 2],
  ]);
  const { texts } = await read(Object.fromEntries(files));
  expect(texts).toEqual([...Array(1500).fill('1990 canal'), ...Array(1500).fill('1991 radio')]);
});

test.each([
  ['English', 'a.txt', 'canal locks '.repeat(MANY), 2 * MANY],
  ['English with no spaces', 'a.txt', 'canallocks'.repeat(MANY), 0],
  ['Chinese', 'a.txt', '图书馆，服务。'.repeat(MANY / 10), MANY / 5],
  ['Chinese with no punctuation', 'a.txt', '图书馆服务'.repeat(MANY / 10), MANY / 5],
  ['a cell', 'a.csv', `year,text\n1990,"${'""canal"" '.repeat(MANY)}"`, MANY],
])('one long line of %s keeps all its words', async (_, path, text, count) => {
  expect((await read({ [path]: text })).tokens.words).toHaveLength(count);
});

describe('nesting', () => {
  test.each([
    ['a.json', '{"a":'.repeat(MANY), 'a.json, line 1: this is nested over 200 deep'],
    ['a.xml', '<a>'.repeat(MANY), 'a.xml is nested over 200 deep'],
    ['a.md', `---\na: ${'{'.repeat(50_000)}\n---\ncanal`, 'a.md: Skipped: its front matter is nested over 200 deep'],
    ['a.bib', '@comment{'.repeat(MANY), 'a.bib, line 1: a brace is not closed'],
  ])('is refused in %s', async (path, text, message) => {
    await expect(read({ [path]: text })).rejects.toThrow(message);
  });

  test.each([
    ['a.html', `<p>canal</p>${'<font><div>'.repeat(MANY)}<script>var hidden</script>locks`],
    ['a.bib', `@book{k, title = {${'{'.repeat(MANY)}canal locks${'}'.repeat(MANY)}}}`],
    ['a.md', `---\n${'? '.repeat(40)}a\n---\ncanal locks`],
  ])('is read in %s', async (path, text) => {
    expect((await read({ [path]: text })).texts).toEqual(['undated canal locks']);
  });

  test('loses no word and moves none, wherever a page passes 512 open elements', () => {
    const words = Array.from({ length: 2000 }, (_, at) => `w${at}`);
    const page = words.map((word, at) => `<font size=1>${at % 3 ? '<b>' : '<br>'} ${word}`).join('');
    const excerpt = clean(page, { start: 0, end: page.length }, 'html');
    const found = Array.from(excerpt.text.matchAll(/\S+/g), ({ 0: word, index }) =>
      page.slice(excerpt.startOf(index), excerpt.endOf(index + word.length)),
    );
    expect(found).toEqual(words);
  });
});

describe('a file past a limit is skipped, and the others are read', () => {
  /** In the central directory, each entry gives its unpacked size at its 24th byte. */
  const claiming = (size, archive) => {
    archive.writeUInt32LE(size, archive.lastIndexOf('PK\x01\x02') + 24);
    return archive;
  };
  /** Deflate packs a thousand to one at most, so a claim of a gigabyte takes a megabyte that does not pack. */
  const noise = createHash('shake256', { outputLength: 1e6 }).digest('hex');
  const withCellAt = (address) => {
    const parts = unzipSync(sheet());
    const path = 'xl/worksheets/sheet0.xml';
    const row = `<row r="${address.replace(/\D+/, '')}"><c r="${address}"><v>1</v></c></row>`;
    return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace('</sheetData>', `${row}$&`)) });
  };
  const packedPdf = () => {
    const stream = deflateSync(deflateSync(Buffer.alloc(51e6, ' '), { level: 1 })).toString('latin1');
    const object = `9 0 obj\n<< /Filter [/FlateDecode /FlateDecode] >>\nstream\r\n${stream}\nendstream\nendobj\n`;
    return Buffer.concat([pdfFile([['canal']]), Buffer.from(object.repeat(10), 'latin1')]);
  };
  const doubling = Array.from({ length: 60 }, (_, at) => `@string{s${at + 1} = s${at} # s${at}}`).join('\n');

  test.each([
    ['a.docx', () => claiming(1e9, wordFile([noise])), 'it unpacks to more than the limit of 50 MB'],
    ['a.xlsx', () => claiming(1e9, workbook({ one: [[noise]] })), 'it unpacks to more than the limit of 250 MB'],
    ['b.docx', () => claiming(100, wordFile(['canal'])), 'it is damaged, has a password, or is another format'],
    ['c.docx', () => wordFile(['|'.repeat(5e5)]), 'it is over the limit of 1,000,000 Word elements in one file'],
    ['a.pdf', packedPdf, 'it unpacks to more than the limit of 500 MB'],
    ['b.xlsx', () => withCellAt('XFD1048576'), 'it is over the limit of 50,000,000 cells in one file'],
    ['a.csv', () => 'canal,'.repeat(MANY), 'it is over the limit of 20,000 columns in one file'],
    ['a.json', () => `[${'0,'.repeat(4e6)}0]`, 'it is over the limit of 4,000,000 records in one file'],
    ['a.bib', () => `@string{s0 = "canal"}${doubling}`, 'its @string abbreviations make it over 20 times as long'],
  ])('%s', async (path, content, reason) => {
    const { texts, problems } = await read({ [path]: content(), 'other.txt': 'radio' });
    expect([texts, problems]).toEqual([['undated radio'], [`${path}:1 Skipped: ${reason}.`]]);
  });
});

test.each([
  ['comment signs in BibTeX', 'a.bib', `@book{k, title = {canal}, ${'%'.repeat(MANY)}\n}`],
  ['spaces in TEI', 'a.xml', `<text>ca<lb break="no"/>nal${' '.repeat(MANY)}.</text>`],
  ['digits in a cell', 'a.csv', `text,id\ncanal,${'1'.repeat(MANY)}x`],
  ['a long script above the text', 'a.html', `<script>${'var a;'.repeat(MANY)}</script>canal`],
])('%s', async (_, path, text) => {
  expect(await wordsOf('.', { minDocuments: 1 }, { [path]: text })).toBe('canal');
});

test.each(['<r id=', '<r><text><![CDATA[', '<r><!--'])(
  'XML that ends at %s is read so far, and says so',
  async (end) => {
    const { texts, problems } = await read({
      'a.xml': `<all><r><text>canal</text></r><r><text>radio</text></r>\n${end}`,
    });
    expect(texts).toEqual(['undated canal', 'undated radio']);
    expect(problems[0]).toMatch(/^a.xml:\d <\w+> is never closed/);
  },
);

test.each(['{canal} and more', '"canal" "stray"', '{canal}}'])('title = %s costs no later field', async (title) => {
  const { texts, problems } = await read({ 'a.bib': `@book{k,\ntitle = ${title},\nyear = 1990}` });
  expect([texts, problems]).toEqual([
    ['1990 canal'],
    [expect.stringMatching(/^a.bib:2 Skipped: the rest of this line/)],
  ]);
});

test("Python's NaN is no value of a facet", async () => {
  const rows = ['1', '2', 'NaN'].map((rating) => `{"text": "canal", "rating": ${rating}}`);
  expect((await read({ 'a.jsonl': rows.join('\n') })).facets).toEqual({ rating: ['1', '2', undefined] });
});

test('a single column of quoted cells', async () => {
  expect((await read({ 'a.csv': `text\n${'"canal, locks"\n'.repeat(MANY / 3)}` })).records).toBe(MANY / 3);
});

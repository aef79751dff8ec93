import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepare } from '../../src/pipeline/prepare';
import { openProject } from '../../src/pipeline/project';
import { prune } from '../../src/text/prune';
import { readStopwords } from '../../src/text/stopwords';
import { Tokenizer } from '../../src/text/tokenizer';
import { folderWith } from '../support/files';

function tokenize(documents, stopwords = '') {
  const tokenizer = new Tokenizer(readStopwords(stopwords));
  for (const text of documents) tokenizer.add(text, 0);
  return tokenizer.finish();
}

function wordsOf(text, stopwords?) {
  const { words, vocabulary } = tokenize([text], stopwords);
  return Array.from(words, (word) => vocabulary[word]).join(' ');
}

test.each([
  ["The Nation’s NATION, and we'll say they don’t", 'nation nation say'],
  ['Cafe\u0301 café ﬁnal co\u00adoperate Россия', 'café café final cooperate россия'],
  ['AI and 5G in 1999, on the 4th, x well-known', 'ai 5g well known'],
  ['see https://example.org/some/page today', 'see today'],
  [
    "Co-operation, non-aligned, pre- and e-mail; the 'workers' union",
    'co-operation non-aligned pre e-mail workers union',
  ],
  ['研究BERT模型', '研究 bert 模型'],
])('%s', (text, words) => {
  expect(wordsOf(text)).toBe(words);
});

test('the default stopwords hold no content word', () => {
  const content =
    'research computer state world information system work great new time people year use make right mine well past';
  expect(wordsOf(content)).toBe(content);
  expect(wordsOf('It would have been thereby among those whom we shall not be with')).toBe('');
});

test("the user's stopwords may be typed in any case and with any separator, and have comments", () => {
  const list = '# canal\r\nBARGE, lock;toll\t"Wharf’s" # radio\rmule';
  expect(wordsOf('canal barge lock toll wharf radio mule', list)).toBe('canal radio');
});

test('a blob of letters is no word, however long', () => {
  expect(wordsOf(`canal ${'é'.repeat(2e7)} lock`)).toBe('canal lock');
});

test('words that differ get different ids, however many there are', () => {
  const words = Array.from({ length: 50_000 }, (_, index) => `w${index.toString(36)}x`).join(' ');
  expect(wordsOf(`${words} ${words}`)).toBe(`${words} ${words}`);
  expect(tokenize([words, words]).vocabulary).toHaveLength(50_000);
});

test('acronyms that are spelt like function words stay, unless the user lists them', () => {
  const text = 'Who told us it? The US and the WHO.';
  expect([wordsOf(text), wordsOf(text, 'us')]).toEqual(['told US WHO', 'told WHO']);
});

test('rare words go by documents, not by occurrences', () => {
  const { tokens, kept } = prune(tokenize(['canal lock', 'rare rare rare', 'canal']), 2);
  expect([tokens.vocabulary, kept, [...tokens.documentStarts]]).toEqual([['canal'], [0, 2], [0, 1, 2]]);
});

test("every token's span, line and column lead back to it, in both layouts", () => {
  const word = fc.constantFrom('Canal', 'über', 'naïve', '𝒜𝒷𝒸', 'Россия', "clerk's", 'the', 'of');
  const gap = fc.constantFrom(' ', '. ', ' 😀 ', '\t', ' — ', '\u00a0', ' 12 ', '\u2028');
  const line = fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 400, size: 'max' });
  const file = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 5 }),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    mark: fc.constantFrom('', '\ufeff'),
    byLine: fc.boolean(),
  });
  const property = fc.property(file, ({ lines, lineEnd, mark, byLine }) => {
    const rows = lines.map((pairs) => pairs.flat().join(''));
    const text = rows.join(lineEnd);
    const other = byLine ? { 'years.txt': `${lines.length} 1990` } : { 'b 1991.txt': 'the' };
    const { tokens, documents } = prepare(openProject(folderWith({ 'a.txt': mark + text, ...other })));

    const spellings = Array.from(tokens.offsets, (offset, token) => text.substr(offset, tokens.lengths[token]));
    expect(spellings).toEqual(
      lines
        .flat()
        .map(([word]) => word)
        .filter((word) => word !== 'the' && word !== 'of'),
    );
    documents.starts.forEach((start, d) => {
      const fromThere = [
        rows[documents.lines[d] - 1].slice(documents.columns[d] - 1),
        ...rows.slice(documents.lines[d]),
      ];
      expect(fromThere.join(lineEnd)).toBe(text.slice(start));
      expect(tokens.offsets[tokens.documentStarts[d]]).toBeGreaterThanOrEqual(start);
      expect(tokens.offsets[tokens.documentStarts[d + 1] - 1]).toBeLessThan(documents.ends[d]);
    });
  });
  fc.assert(property, { seed: 1 });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { read, wordsOf } from '../support/reading';
import { startWorker } from '../support/worker';

const ABSTRACT = '本文研究了我国图书馆的发展，分析了数字资源建设中的问题，并且对今后的工作提出了一些建议。'.repeat(3);
const gbk = (text) => encode(text, 'gbk');

test.each([
  ['its corpus', { 'a.txt': gbk(ABSTRACT), 'b.txt': 'canal' }],
  ['the recipe', { 'a.txt': gbk('图书馆研究'), 'topics.json': '{ "encoding": "gbk" }' }],
])('a list of two words is read, opened and added to in the encoding of %s', async (_, corpus) => {
  const files = { ...corpus, 'stopwords.txt': gbk('研究\r\n分析\r\n'), 'userdict.txt': gbk('数字资源') };
  expect(await read(files)).toMatchObject({
    reading: { stopwords: ['研究', '分析'] },
    wording: { phrases: ['数字资源'] },
  });

  const target = folderWith(files);
  const api = startWorker([target]);
  expect((await api.projectFile({ target }, 'stopwords')).encoding).toMatch(/^gb/i);
  await api.changeStopword({ target }, '发展', 'add');
  expect(decode(readFileSync(join(target, 'stopwords.txt')), 'gbk')).toBe('研究\r\n分析\r\n发展\r\n');
});

test.each(['utf-8', 'utf-16le'])('a list in %s stays so beside a corpus in GBK', async (encoding) => {
  const { reading } = await read({
    'a.txt': gbk(ABSTRACT),
    'stopwords.txt': encode('研究', encoding, { addBOM: true }),
  });
  expect(reading.stopwords).toEqual(['研究']);
});

test('of several dictionaries, userdict.txt is used and the others are named', async () => {
  const lists = {
    'custom_dict.txt': 'a b',
    'userdict.txt': 'canal locks',
    '自定义词典.txt': 'c d',
    'x/专业词库2.txt': 'e f',
  };
  expect(await read({ '1901.txt': 'canal locks', ...lists })).toMatchObject({
    texts: ['1901 canal_locks'],
    problems: [
      'custom_dict.txt:1 Not used: the dictionary is userdict.txt.',
      '自定义词典.txt:1 Not used: the dictionary is userdict.txt.',
    ],
    reading: { ignored: [{ file: 'x/专业词库2.txt' }] },
  });
});

test('a hyphenated word is closed up where the corpus has both spellings', async () => {
  const text = 'co-operation cooperation re-election';
  expect(await wordsOf(text)).toBe('cooperation cooperation re-election');
  expect(await wordsOf(text, {}, { 'stopwords.txt': 'cooperation' })).toBe('re-election');
  expect(await wordsOf(text, {}, { 'stopwords.txt': '!co-operation' })).toBe(text);
});

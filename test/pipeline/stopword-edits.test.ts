import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { parseStopwords } from '../../src/pipeline/reading/word-lists';
import { changeStopword } from '../../src/pipeline/stopword-edits';
import { folderWith } from '../support/files';
import { wordsOf } from '../support/reading';

function edited(content, word, edit) {
  const path = join(folderWith({ 'stopwords.txt': content }), 'stopwords.txt');
  changeStopword(path, word, edit);
  return readFileSync(path);
}

test.each([
  ['# Mine\nzebra\n\napple # fruit\n', 'mango', 'add', '# Mine\nzebra\n\napple # fruit\nmango\n'],
  ['zebra\r\napple', 'Mango', 'add', 'zebra\r\napple\r\nmango\r\n'],
  ['', 'machine translation', 'add', 'machine_translation\n'],
  ['Mango zebra', 'mango', 'add', 'Mango zebra'],
  ['# mango\n', 'mango', 'add', '# mango\nmango\n'],
  ['zebra\r\nMango\r\napple\r\n', 'mango', 'remove', 'zebra\r\napple\r\n'],
  ['zebra, mango, mangoes # no mango\n', 'mango', 'remove', 'zebra, mangoes # no mango\n'],
  ['mango # too common\n', 'mango', 'remove', '# too common\n'],
  ['zebra\r\nmango\napple\n', 'mango', 'remove', 'zebra\r\napple\n'],
  ['zebra/mango/apple\n', 'mango', 'remove', 'zebra apple\n'],
  ['zebra', 'mango', 'remove', 'zebra'],
  ['经济，发展、社会\n', '发展', 'remove', '经济，社会\n'],
  ['zebra\n', 'not', 'keep', 'zebra\n!not\n'],
  ['not zebra\n', 'not', 'keep', 'zebra\n!not\n'],
  ['!not\nzebra\n', 'not', 'add', 'zebra\nnot\n'],
  ['!not\nzebra\n', 'not', 'remove', 'zebra\n'],
])('%j with %s to %s', (before, word, edit, after) => {
  expect(edited(before, word, edit).toString()).toBe(after);
});

const CHINESE = '# 这些是我们不需要的词语，请不要删除这个文件中的说明\r\n我们 他们 这个 那个 问题 工作\r\n';
const FRENCH = '# Les mots à écarter, déjà vérifiés\r\nété\r\n';

test.each([
  ['utf-8', true, CHINESE, '经济'],
  ['utf-16le', true, CHINESE, '经济'],
  ['utf-16be', true, FRENCH, 'café'],
  ['gb18030', false, CHINESE, '经济'],
  ['windows-1252', false, FRENCH, 'café'],
])('a list in %s stays in it', (encoding, addBOM, text, word) => {
  const bytes = (content) => Buffer.from(encode(content, encoding, { addBOM }));
  expect(edited(bytes(text), word, 'add')).toEqual(bytes(`${text}${word}\r\n`));
});

test('a list whose encoding cannot hold the word is not converted on a guess', () => {
  expect(() => edited(encode(FRENCH, 'windows-1252'), '经济', 'add')).toThrow(/cannot hold "经济".*UTF-8/);
});

test('a list with bytes that cannot be read is left for the user to edit', () => {
  const bytes = Buffer.concat([Buffer.from(`\ufeff${CHINESE}`), encode('été\r\n', 'windows-1252')]);
  const path = join(folderWith({ 'stopwords.txt': bytes }), 'stopwords.txt');
  expect(() => changeStopword(path, 'mango', 'add')).toThrow(path);
  expect(readFileSync(path)).toEqual(bytes);
});

test('the first word makes the file, whose explanation lists nothing', () => {
  const path = join(folderWith({}), 'stopwords.txt');
  changeStopword(path, 'mango', 'remove');
  expect(existsSync(path)).toBe(false);
  changeStopword(path, 'mango', 'add');
  expect(parseStopwords(readFileSync(path, 'utf8'))).toEqual({ stopwords: ['mango'], keptWords: [] });
});

test('"!" takes back one word, after any separator and from a Chinese keyboard too', () => {
  expect(parseStopwords('经济，!我们、社会；！他们 a,!not;b')).toEqual({
    stopwords: ['经济', '社会', 'a', 'b'],
    keptWords: ['我们', '他们', 'not'],
  });
});

test('a built-in stopword that is taken back is read as a word', async () => {
  const text = 'The canal is not in the town';
  expect(await wordsOf(text)).toBe('canal town');
  expect(await wordsOf(text, {}, { 'stopwords.txt': edited('town', 'not', 'keep') })).toBe('canal not');
});

test('any word that topics can show can be left out by the spelling shown', async () => {
  const text =
    "US COVID-19 e-mail o'clock Café l'état Straße İzmir machine translation 经济 發展 深度学习 co2 snake_case";
  const recipe = { phrases: ['machine translation', '深度学习'] };
  const words = (await wordsOf(text, recipe)).split(' ');
  expect(words.length).toBeGreaterThan(12);
  for (const word of words) {
    const left = await wordsOf(text, recipe, { 'stopwords.txt': edited('', word, 'add') });
    expect(left.split(' ')).toEqual(words.filter((other) => other !== word));
  }
});

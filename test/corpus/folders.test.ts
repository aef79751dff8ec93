import { expect, test } from 'vitest';
import { read } from '../support/reading';

const filesAt = (paths) => Object.fromEntries(paths.map((path, at) => [path, `canal ${at}`]));
const inFolders = (...folders) => filesAt(folders.flatMap((folder) => [`${folder}/a.txt`, `${folder}/b.txt`]));

test('subfolders are a facet, at the first level that has several', async () => {
  const files = { ...inFolders('speeches/Cuba/1960', 'speeches/Ghana'), 'z.txt': 'notes' };
  expect((await read(files)).facets).toEqual({ Folder: ['Cuba', 'Cuba', 'Ghana', 'Ghana', undefined] });
});

test.each([
  [['1901', '1902']],
  [['Session 01 - 1946', 'Session 02 - 1947']],
  [['2021/03', '2021/04']],
  [['2021/May', '2021/June']],
  [['Cuba']],
])('the folders %s are no facet', async (folders) => expect((await read(inFolders(...folders))).facets).toEqual({}));

test('the journal is one facet in a folder of mixed exports, with NoteExpress among them', async () => {
  const { facets } = await read({
    'a.csv': '题名,刊名,年\n运河,情报学报,2001\n船闸,图书馆,2002',
    'b.csv': 'Title-题名,Source-文献来源,Year-年\n广播,图书馆,2003\n电视,情报学报,2004',
    'c.net': '{Reference Type}: Journal Article\n{Title}: 铁路\n{Journal}: 档案\n{Year}: 2005\n',
  });
  expect(facets).toEqual({ 刊名: ['情报学报', '图书馆', '图书馆', '情报学报', '档案'] });
});

test('a year without its century takes the one that the other names leave open', async () => {
  const dateAmong = async (name, ...years) =>
    (await read(filesAt([name, ...years.map((year) => `z ${year}.txt`)]))).texts[0].split(' ')[0];
  expect(await dateAmong("France, 27 Sept '78.txt", 1946, 2022)).toBe('1978-09-27');
  expect(await dateAmong('France, Sept 27, ’05.txt', 1946, 2022)).toBe('2005-09-27');
  expect(await dateAmong("France, 27 Sept '78.txt", 1850, 2022)).toBe('undated');
  expect(await dateAmong("France, 27 Sept '78.txt", 'a', 'b')).toBe('undated');
});

test.each([
  ['"topics": 2，\n"seed": 1', '，'],
  ['"topics"：2', '：'],
  ['“topics”: 2', '“'],
  ['"phrases": ["深度学习”]', '”'],
  ['"phrases": ["深度学习"、"图书馆"]', '、'],
])('a recipe with %s is refused by its mark and line', async (line, mark) => {
  await expect(read({ 'a.txt': 'canal', 'topics.json': `{\n${line}\n}` })).rejects.toThrow(
    new RegExp(`line 2: .*'${mark}'`),
  );
});

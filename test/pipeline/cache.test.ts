import { readFileSync, readdirSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readFile } from '../../src/corpus/read-file';
import { openProject } from '../../src/pipeline/project';
import { prepare } from '../../src/pipeline/reading/prepare';
import { folderWith } from '../support/files';
import { described } from '../support/reading';

vi.mock('../../src/corpus/read-file', { spy: true });

/** Reads the folder, checks that against a reading with no cache, and says which files the first one parsed. */
async function parsedIn(folder, recipe = {}) {
  vi.mocked(readFile).mockClear();
  const corpus = await prepare(openProject(folder, recipe));
  const parsed = vi.mocked(readFile).mock.calls.map(([, { path }]) => path);
  const names = readdirSync(folder).filter((name) => name !== '.topics');
  const copy = folderWith(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])));
  const timeless = (read) => JSON.stringify(read, (key, value) => (key === 'modified' ? undefined : value));
  expect(JSON.parse(timeless(corpus))).toEqual(JSON.parse(timeless(await prepare(openProject(copy, recipe)))));
  return parsed;
}

const FILES = {
  '1901.txt': 'The canal locks',
  '1950.txt': 'Radio waves 区块链',
  'b.csv': 'year,title,text,shop\n1980,Disks,Floppy drives,a\n1990,Modems,Dial tones,b',
};

test('a file is parsed again only when it, or how it is read, has changed', async () => {
  const folder = folderWith(FILES);
  const write = (name, text) => writeFileSync(join(folder, name), text);
  expect(await parsedIn(folder)).toEqual(Object.keys(FILES));
  expect(await parsedIn(folder)).toEqual([]);

  write('stopwords.txt', 'canal');
  expect(await parsedIn(folder, { lemmatise: true, phrases: ['radio waves'], minDocuments: 1 })).toEqual([]);
  expect(await parsedIn(folder, { textColumns: ['title', 'text'] })).toEqual([]);
  expect(await parsedIn(folder, { textColumns: ['title'] })).toEqual(['b.csv']);
  expect(await parsedIn(folder)).toEqual(['b.csv']);

  // The same length, and the same modification time.
  const { atime, mtime } = statSync(join(folder, '1901.txt'));
  write('1901.txt', 'The barge locks');
  utimesSync(join(folder, '1901.txt'), atime, mtime);
  write('1850.txt', 'Steam');
  expect(await parsedIn(folder)).toEqual(['1850.txt', '1901.txt']);
  rmSync(join(folder, '1901.txt'));
  expect(await parsedIn(folder)).toEqual([]);
  expect(await parsedIn(folder, { phrases: ['区块链'] })).toEqual(['1850.txt', '1950.txt', 'b.csv']);
});

test('lines are dated again when their timestamp file changes', async () => {
  const folder = folderWith({ alltitles: 'canal\nradio', alltimes: '1901\n1950' });
  await parsedIn(folder);
  writeFileSync(join(folder, 'alltimes'), '1902\n1951');
  expect(await parsedIn(folder)).toEqual(['alltitles']);
});

test('the cache ignores itself in git, and one that is damaged or cannot be written does no harm', async () => {
  const folder = folderWith(FILES);
  await parsedIn(folder);
  const cache = join(folder, '.topics', 'cache');
  expect(readFileSync(join(cache, '.gitignore'), 'utf8')).toBe('*\n');
  for (const length of [100, 0]) {
    for (const name of readdirSync(cache)) truncateSync(join(cache, name), length);
    expect(await parsedIn(folder)).toHaveLength(3);
  }
  rmSync(cache, { recursive: true });
  writeFileSync(cache, 'in the way');
  expect(await parsedIn(folder)).toHaveLength(3);
});

test('several threads read what one does, and meet the same error', async () => {
  const sentence = (index) =>
    `Word${index % 977} and 图书馆的数字资源服务 word${index % 31}, <b>bold${index % 13}</b>. `;
  const rows = Array.from(
    { length: 6000 },
    (_, row) => `${1900 + (row % 99)},"${sentence(row).repeat(1 + (row % 17))}"`,
  );
  const letters = Array.from({ length: 300 }, (_, at) => [`${1700 + at}.txt`, sentence(at).repeat(100)]);
  const files = { ...Object.fromEntries(letters), 'rows.csv': ['year,text', ...rows].join('\n') };
  const readWith = (threads, more = {}) => prepare(openProject(folderWith({ ...files, ...more }), { threads }));

  const [one, three] = [described(await readWith(1)), described(await readWith(3))];
  expect(three.documents).toEqual(one.documents);
  expect(Buffer.from(three.tokens.offsets).equals(Buffer.from(one.tokens.offsets))).toBe(true);
  await expect(readWith(3, { 'z.json': '[{' })).rejects.toThrow('z.json, line 1');
});

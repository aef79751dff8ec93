import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportRun } from '../../src/pipeline/exports/export';
import { inspect } from '../../src/pipeline/inspect';
import { openProject } from '../../src/pipeline/project';
import { statusOfRun } from '../../src/pipeline/explorer/status';
import { fit } from '../../src/pipeline/fit';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { folderWith } from '../support/files';
import { described, read } from '../support/reading';

describe('duplicates', () => {
  const [canal, radio] = ['it was the canal again', 'it was the radio again'];
  const batch = `year,text\n1901,${canal}\n1901,${canal}\n1950,${radio}`;
  const files = {
    'x - Copy.csv': batch,
    'x.csv': batch,
    'x later.csv': `year,text\n1950,It was the Radio again!\n1951,${radio}`,
    'other/x.csv': `year,text\n1950,${radio}`,
  };

  test('go by default only where another file of the folder has their words and date', async () => {
    const { documents, reading } = await read(files);
    expect(documents).toEqual([
      'other/x.csv:2 1950 radio',
      'x later.csv:3 1951 radio',
      'x.csv:2 1901 canal',
      'x.csv:3 1901 canal',
      'x.csv:4 1950 radio',
    ]);
    expect(reading.duplicates).toMatchObject({ count: 7, leftOut: 4 });
    expect(reading.duplicates.examples[0]).toEqual({ file: 'x - Copy.csv', line: 2, of: { file: 'x.csv', line: 2 } });
  });

  test('stay if they are short enough to be alike by chance', async () => {
    expect((await read({ '2020/a.txt': 'Great coffee!', '2020/b.txt': 'great coffee' })).documents).toHaveLength(2);
  });

  test('all stay or all go on request', async () => {
    expect((await read(files, { duplicates: 'keep' })).documents).toHaveLength(9);
    expect((await read(files, { duplicates: 'drop' })).documents).toEqual([
      'other/x.csv:2 1950 radio',
      'x.csv:2 1901 canal',
    ]);
  });

  test('are told of in the notes of the fit', async () => {
    const { run } = await fit(folderWith(files), { overrides: { topics: 2, sweeps: 2 } });
    expect(run.fit.notes.join(' ')).toMatch(/Left out: 4 duplicate records.*Kept: 3 records/);
  });
});

describe('exclude', () => {
  const files = {
    '1901.txt': 'canal',
    '1902.txt': 'barge',
    'my notes/1903.txt': 'radio',
    'my notes 2/1904.txt': 'valve',
  };

  test('leaves out files and folders, and names what it does not find', async () => {
    const recipe = JSON.stringify({ exclude: ['.\\1902.TXT', 'my notes/', '*.bak'] });
    const all = { ...files, 'topics.json': recipe };
    expect(await read(all)).toMatchObject({
      texts: ['1901 canal', '1904 valve'],
      problems: ['topics.json:1 "exclude" has "*.bak", which is no file or folder of the corpus.'],
    });
    expect((await read(all, {}, '1902.txt')).texts).toEqual(['1902 barge']);
    const { run } = await fit(folderWith(all), { overrides: { topics: 2, sweeps: 2 } });
    expect(statusOfRun(run).changes).toEqual([]);
  });

  test.each([
    'pros,cons\ncanal and so on and so on,radio and so on and so on\nbarge and so on and so on,valve and so on and so on',
    'date,text\n03/04/21,radio\n05/06/21,valve',
    'date,text\n03/04/2021,radio\n05/06/2021,valve',
  ])('is an answer to a question about a file', async (table) => {
    const folder = folderWith({ '1901.txt': 'canal', '1902.txt': 'barge', 'odd.csv': table });
    const corpus = await inspect(openProject(folder), { ask: async ({ file }) => ({ leaveOut: file }) });
    expect(described(corpus).texts).toEqual(['1901 canal', '1902 barge']);
    expect(JSON.parse(readFileSync(join(folder, 'topics.json'), 'utf8'))).toEqual({ exclude: ['odd.csv'] });
  });
});

test('exported tables are no part of the corpus under any name', async () => {
  const folder = folderWith({
    '1901.txt': 'canal locks',
    '1902.txt': 'barge coal',
    'a.csv': 'year,text\n1950,radio\n1951,valve',
  });
  const { run } = await fit(folder, { overrides: { topics: 2, sweeps: 2 } });
  const { files } = await exportRun(new Explorer(run), 'csv', folder);
  expect(files.length).toBeGreaterThan(9);
  for (const file of files) renameSync(file, file.replace('.topics.csv', ' for the article.csv'));
  const { documents, facets, problems } = described(await inspect(openProject(folder)));
  expect({ documents, facets, problems }).toEqual({
    documents: described(run.corpus).documents,
    facets: {},
    problems: [],
  });
});

test('a lone file that is dated far from the others is pointed out', async () => {
  const speeches = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`Cuba/${2003 + at}.txt`, `canal ${at}`]));
  const problemsWith = async (name) => (await read({ ...speeches, [name]: 'notes' })).problems;
  expect(await problemsWith('Notes, 12 March 2026.txt')).toEqual([
    expect.stringMatching(/^Notes.*long after.*"exclude"/),
  ]);
  expect(await problemsWith('Cuba/1903.txt')).toEqual([expect.stringMatching(/1903.*long before/)]);
  expect(await problemsWith('Cuba/2026.txt')).toEqual([]);
  expect(await problemsWith('Notes 2023.txt')).toEqual([]);
});

test('a last row of totals is no record, unless it has a date', async () => {
  const table = 'date,score,text\n2020-01-02,5,canal\n2020-01-03,4,radio\n';
  expect(await read({ 'a.csv': `${table},Total,2 reviews` })).toMatchObject({
    texts: ['2020-01-02 canal', '2020-01-03 radio'],
    problems: ['a.csv:4 Skipped: it is a row of totals.'],
  });
  expect((await read({ 'a.csv': `${table}2020-01-04,1,Total` })).records).toBe(3);
});

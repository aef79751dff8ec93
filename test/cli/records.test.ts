import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { COMMAS, SEMICOLONS, asCsv } from '../../src/pipeline/exports/csv';
import { exportRun } from '../../src/pipeline/exports/export';
import { editTopic } from '../../src/store/curation';
import { cli } from '../support/cli';
import { explore, explorePlanted, idsOfThemes } from '../support/exploring';
import { workbook } from '../support/office';

const QUICK = { topics: 2, sweeps: 2 };
const read = (path, delimiter = ',') =>
  Papa.parse(readFileSync(path, 'utf8'), { header: true, delimiter, skipEmptyLines: true }).data;

async function recordsOf({ explorer, pathOf }) {
  const { notes } = await exportRun(explorer, 'csv', pathOf('out'));
  return { notes, rows: read(pathOf('out/records.topics.csv')) };
}

const REVIEWS = [
  'Reviews of 2012,,,,',
  '',
  'Id,Link,Date,Title,Text',
  '007,https://example.org/a_b,2012-01-05,"A ""fine"" barge","canal barge\nlock\n\ntowpath"',
  'NA,,2012-02-05,,',
  '',
  `-12,,2012-03-05,=Long,${'radio valve aerial. '.repeat(200)}`,
  '31,,2012-04-05,Same 5" disk,canal radio',
  '32,,2012-04-05,Same 5" disk,canal radio',
].join('\n');

test('a record has one row, with its own short columns as written and its row in a spreadsheet', async () => {
  const fitted = await explore({ 'reviews.csv': REVIEWS }, QUICK);
  const { rows, notes } = await recordsOf(fitted);
  expect(notes).toEqual([]);
  expect(rows).toMatchObject([
    { row: '4', Id: '007', Link: 'https://example.org/a_b', Title: 'A "fine" barge', 'Date (source)': '2012-01-05' },
    { row: '7', Id: '-12', Title: "'=Long", date: '2012-03-05', tokens: '601' },
    { row: '8', Id: '31' },
    { row: '9', Id: '32' },
  ]);
  expect(rows[0]).not.toHaveProperty('Text');

  const passages = read(fitted.pathOf('out/documents.topics.csv')).filter(({ record }) => record === rows[1].record);
  const topic = Object.keys(rows[1]).at(-1);
  expect(passages.length).toBeGreaterThan(1);
  expect(Number(rows[1][topic])).toBeCloseTo(passages.reduce((sum, row) => sum + row[topic] * row.tokens, 0) / 601, 4);
});

test('other line ends keep the rows, and a file that has changed or gone gives none rather than wrong ones', async () => {
  const fitted = await explore({ 'reviews.csv': REVIEWS }, QUICK);
  const before = await recordsOf(fitted);
  fitted.rewrite('reviews.csv', (text) => text.replaceAll('\n', '\r\n'));
  expect(await recordsOf(fitted)).toEqual(before);

  for (const change of [
    () => fitted.rewrite('reviews.csv', () => REVIEWS.replace('32,', '31,').replace('31,', '32,')),
    () => fitted.rewrite('reviews.csv', () => REVIEWS.replace('towpath"', 'towpath')),
    () => rmSync(fitted.pathOf('reviews.csv')),
  ]) {
    change();
    const { rows, notes } = await recordsOf(fitted);
    expect(rows.map(({ row, Id, tokens }) => [row, Id, tokens])).toEqual(
      before.rows.map(({ tokens }) => ['', undefined, tokens]),
    );
    expect(notes).toEqual([expect.stringContaining('reviews.csv changed')]);
  }
});

test('workbooks, JSON and RIS give their own columns too, and each sheet counts its own rows', async () => {
  const header = ['序号', 'Abstract'];
  const files = {
    'a.xlsx': workbook({ A: [header, [1, 'canal barge'], [2, 'canal lock']], B: [header, [3, 'radio valve']] }),
    'b.jsonl': '{"id":"a\\/\\u00e9","text":"radio aerial"}\n{"id":"b","text":"barge coal"}',
    'c.ris': 'TY  - JOUR\nTI  - On canals\nAU  - Ames, A\nAU  - Bell, B\nAB  - canal towpath\nER  - \n',
    'd.txt': 'radio wave',
  };
  const { rows } = await recordsOf(await explore(files, QUICK));
  expect(rows).toMatchObject([
    { row: '2', 序号: '1' },
    { row: '3', 序号: '2' },
    { row: '2', 序号: '3' },
    { row: '', 序号: '', id: 'a/é' },
    { line: '2', id: 'b' },
    { file: 'c.ris' },
    { file: 'd.txt', id: '' },
  ]);
  expect(Object.values(rows[5])).toEqual(expect.arrayContaining(['On canals', 'Ames, A; Bell, B']));
});

test('the main topic is the largest that is neither hidden nor the background', async () => {
  const fitted = await explorePlanted();
  const { late } = idsOfThemes(fitted);
  editTopic(fitted.run, late, { label: 'Computers' });
  const lateRows = async () => (await recordsOf(fitted)).rows.slice(200, 300);
  for (const row of await lateRows())
    expect(row).toMatchObject({
      main_topic: String(late),
      main_topic_name: 'Computers',
      main_topic_share: row[`topic ${late}: Computers`],
    });

  editTopic(fitted.run, late, { hidden: true });
  expect((await lateRows()).map((row) => row.main_topic)).not.toContain(String(late));
  editTopic(fitted.run, late, { hidden: false });
  fitted.explorer.index.judged().flaws[late - 1] = { kind: 'background' };
  expect((await lateRows()).map((row) => row.main_topic)).not.toContain(String(late));
});

test.each([
  ['Id;Price;Text\n1;2,50;canal, barge\n2;3;radio valve', [], ';', /^0,\d+$/],
  ['Id;Price;Text\n1;2.50;canal, barge\n2;3;radio valve', [], ';', /^0\.\d+$/],
  ['Id;Price;Text\n1;2,50;canal, barge\n2;3;radio valve', ['--delimiter', 'comma'], ',', /^0\.\d+$/],
  ['Id,Price,Text\n1,2.50,canal; barge; lock\n2,3,radio; valve; wave', [], ',', /^0\.\d+$/],
])('the tables of %j %j are written in its way', async (csv, flags, delimiter, fraction) => {
  const { run, pathOf } = await explore({ 'a.csv': csv }, QUICK);
  cli(run.root, ['export', '.', '--out', 'out', ...flags]);
  expect(read(pathOf('out/records.topics.csv'), delimiter).map(({ Id }) => Id)).toEqual(['1', '2']);
  expect(read(pathOf('out/words.topics.csv'), delimiter).map(({ weight }) => weight)).toContainEqual(
    expect.stringMatching(fraction),
  );
});

test('any text comes back but for apostrophes, and is no formula whichever delimiter Excel expects', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1,;"\n\t =+-@＝'), maxLength: 6 });
  fc.assert(
    fc.property(text, text, fc.constantFrom(COMMAS, SEMICOLONS), (a, b, convention) => {
      const csv = [...asCsv({ columns: ['x', a, b], rows: [] }, convention)].join('');
      const parse = (delimiter) => Papa.parse(csv, { delimiter, newline: '\r\n' }).data;
      expect(parse(convention.delimiter)[0].map((cell) => cell.replaceAll("'", ''))).toEqual(['x', a, b]);
      const cells = [',', ';'].flatMap((delimiter) => parse(delimiter).flat());
      expect(cells.filter((cell) => /^[ \t]*[=+\-@＝]/.test(cell) && !/^-1+(,1+)?$/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

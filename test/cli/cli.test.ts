import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, json } from '../support/cli';
import { folderWith } from '../support/files';
import { pdfFile, wordFile, workbook } from '../support/office';
import { plantedFolder } from '../support/planted';

test('fit, show and inspect agree, in the documented keys', () => {
  const folder = plantedFolder();
  const fitted = json(folder, 'fit . --topics 4 --sweeps 60 --seed 0 --out runs/a.topicmodel');
  const number = expect.any(Number);
  expect(fitted).toMatchObject({
    corpus: {
      records: 400,
      documents: 400,
      tokens: 9600,
      vocabulary: 40,
      firstDate: '1900',
      lastDate: '1999',
      problems: [],
    },
    sweeps: 60,
    seed: 0,
    seconds: { read: number, sample: number, total: number },
    metrics: { npmi: number, distinctWords: number },
    topics: [1, 2, 3, 4].map((id) => ({ id, share: number, meanYear: number, beta: [number, number] })),
  });
  expect(fitted.topics[0].words).toHaveLength(10);
  expect(fitted.topics[0].sources[0]).toEqual({ file: 'texts.txt', line: number, column: 1 });
  expect(json(folder, 'show runs/a.topicmodel')).toEqual(fitted);
  expect(json(folder, 'inspect .')).toEqual(fitted.corpus);
  expect(readdirSync(folder).sort()).toEqual(['.topics', 'runs', 'texts.txt', 'years.txt']);
});

test('people get a table, and a folder stands for its latest run', () => {
  const folder = plantedFolder({ 'drop.txt': 'canal' });
  const fitted = cli(folder, 'fit . --topics 4 --stopwords drop.txt').stdout;
  expect(fitted).toMatch(/^topic +share +around +words\n +\d +2\d\.\d% +191\d +.*barge/);
  expect(fitted).toMatch(/^How well the top words go together \(higher is better\): NPMI 0\.\d+; C_v /m);
  expect(cli(folder, 'show .').stdout).toBe(fitted);
  expect(cli(folder, 'show texts.txt').stderr).toContain('name the folder: "."');
  const refitted = cli(folder, 'refit .').stdout;
  expect(refitted).toContain('barge');
  expect(refitted).not.toContain('canal');
  expect(readdirSync(join(folder, '.topics')).filter((name) => name.endsWith('.topicmodel'))).toHaveLength(2);
});

test('show and export say on standard error that a run is out of date', () => {
  const folder = folderWith({ '1950.txt': 'canal barge', '1960.txt': 'radio valve' });
  const fitted = cli(folder, 'fit . --sweeps 2 --json').stdout;
  expect(cli(folder, 'show .').stderr).toBe('');
  writeFileSync(join(folder, '1970.txt'), 'modem');
  const stale = { status: 0, stderr: expect.stringMatching(/^The run is out of date: 1 new file\..*\n$/) };
  expect(cli(folder, 'show . --json')).toMatchObject({ ...stale, stdout: fitted });
  expect(cli(folder, 'export . --out out')).toMatchObject(stale);
});

test('columns can be named, and inspect says what it read', () => {
  const csv = 'a,b,c,from,to\ncanal,lock,x,1901,1950\ncanal,lock,y,1902,1951\nradio,valve,z,,1952';
  const folder = folderWith({ 'a.csv': csv, 'README.md': 'About' });
  const { stdout } = cli(folder, 'inspect . --text-column a --text-column B --date-column from');
  for (const line of [
    '1901 to 1902',
    'a.csv: text from a and b; dates from from',
    '1902  1 █',
    'canal 2, lock 2, radio 1',
    'a.csv:3 has the same text as a.csv:2',
    'README.md:1: Skipped: it is about the corpus.',
    'a.csv:4: The date is missing',
  ]) {
    expect(stdout).toContain(line);
  }
  expect(json(folder, 'fit a.csv --text-column a --date-column to').corpus).toMatchObject({
    tokens: 3,
    lastDate: '1952',
  });
  expect(json(folder, 'refit .').corpus).toMatchObject({ tokens: 3, lastDate: '1952' });
});

test('the libraries for office files load in the built program, and keep off its output', () => {
  const files = {
    '1901.pdf': pdfFile([['图书馆']]),
    '1950.docx': wordFile(['Radios']),
    '1980.xlsx': workbook({ A: [['Text'], ['Disks']] }),
  };
  const { frequentWords } = json(folderWith({ ...files, 'topics.json': '{ "lemmatise": true }' }), 'inspect .');
  expect(frequentWords.map(({ word }) => word)).toEqual(['图书馆', 'radio', 'disk']);
});

test('the time zone and locale change nothing', () => {
  const folder = folderWith({
    alltitles: 'İstanbul canal\nIZMIR radio',
    alltimes: '2020-12-31 23:30\n2021-01-01 00:30',
  });
  const [here, there] = [{ TZ: 'UTC' }, { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' }].map((env) =>
    json(folder, 'fit .', env),
  );
  expect([there.corpus, there.topics]).toEqual([here.corpus, here.topics]);
  expect(here.corpus.firstDate).toBe('2020-12-31T23:30:00Z');
});

test.each([
  [{}, 'fit .', /has no text to read/],
  [{}, 'fit nowhere', /nowhere does not exist/],
  [{}, 'show .', /has no saved run/],
  [{ 'a.txt': 'canal' }, 'show a.txt', /a\.txt is not a saved run\. Fit it first/],
  [{ '1990.txt': 'the of and' }, 'fit .', /no words to model: all are stopwords/],
  [{ '1990.txt': 'canal barge' }, 'fit . --topics 3', /only 2 tokens, too few for 3 topics/],
  [{ '1990.txt': 'canal' }, 'fit . --stopwords none.txt', /none\.txt does not exist/],
  [{ '1990.txt': 'canal' }, 'fit . --out 1990.txt/a.topicmodel', /1990\.txt/],
  [{ 'a.csv': 'a,b\ncanal,lock\nradio,valve' }, 'fit a.csv', /a\.csv could have its text in "a", "b".*--text-column/],
  [{ 'a.csv': 'text\ncanal' }, 'fit a.csv --text-column body', /No table has the column "body"\. There are "text"/],
  [{ 'topics.json': '{ "topcs": 3 }' }, 'fit .', /topics\.json: Unrecognized key: "topcs"/],
  [{ 'topics.json': '{\n"topics" 3 }' }, 'inspect topics.json', /topics\.json, line 2: this is not valid JSON/],
  [{ alltitles: 'canal', alltimes: '1\x1b[2J2' }, 'fit . --json', /"1\ufffd\[2J2" is not a date/],
])('%j: "%s" exits with 1 and one line', (files, args, message) => {
  const { status, stdout, stderr } = cli(folderWith(files), args);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(message)],
  });
});

test.each([
  'fit',
  'fits .',
  'fit . --topics 0',
  'fit . --topics many',
  'fit . --seed 1.5',
  'fit . --model x',
  'fit . --encoding klingon',
  'fit . --out a.txt',
])('"%s" is wrong usage, and exits with 2', (args) => {
  expect(cli(folderWith({}), args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: /) });
});

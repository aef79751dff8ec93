import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { asCsv } from '../../src/pipeline/exports/csv';
import { queryKey } from '../../src/protocol/queries';
import { editTopic } from '../../src/store/curation';
import { cli as runCli } from '../support/cli';
import { explore, explorePlanted, exploreRefit, idsOfThemes, shownText } from '../support/exploring';
import { THEMES, plantedDocuments } from '../support/planted';

const cli = ({ run }, ...args) => runCli(run.root, ['export', '.', ...args]);

/** Each file's text, by the start of its name. */
function exported(fitted, format, out = 'out') {
  const { files } = JSON.parse(cli(fitted, '--format', format, '--out', out, '--json').stdout);
  return Object.fromEntries(files.map((path) => [basename(path).split('.')[0], readFileSync(path, 'utf8')]));
}

const rowsOf = (csv) => Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const sharesIn = (row) => Object.entries(row).flatMap(([name, value]) => (name.startsWith('topic ') ? value : []));

test('the tables have weights that sum to 1, the sources of the documents, and the curves', async () => {
  const fitted = await explorePlanted();
  const { late } = idsOfThemes(fitted);
  const planted = plantedDocuments();
  const files = exported(fitted, 'csv');
  const [words, documents, periods, summary] = ['words', 'documents', 'periods', 'summary'].map((name) =>
    rowsOf(files[name]),
  );

  for (const id of [1, 2, 3, 4])
    expect(sum(words.filter(({ topic }) => topic === id).map(({ weight }) => weight))).toBeCloseTo(1, 4);
  expect(sum(words.filter(({ word }) => word === 'modem').map(({ tokens }) => tokens))).toBe(
    sum(planted.map(({ text }) => text.split('modem').length - 1)),
  );
  expect(documents).toMatchObject(
    planted.map(({ year }, at) => ({ file: 'texts.txt', line: at + 1, date: year, tokens: 24 })),
  );
  expect(documents.map((row) => sharesIn(row)[late - 1] > 0.5)).toEqual(planted.map((_, at) => at >= 200 && at < 300));
  for (const row of [...documents, ...periods.filter(({ tokens }) => tokens > 0)])
    expect(sum(sharesIn(row))).toBeCloseTo(1, 4);
  expect(sum(periods.map(({ tokens }) => tokens))).toBe(9600);

  const row = summary[late - 1];
  expect(row.words.split(/,? /).sort()).toEqual(THEMES.late.words.toSorted());
  expect([row.axis_start, row.axis_end]).toEqual([1900, 2000]);
  expect(1900 + (100 * row.beta_a) / (row.beta_a + row.beta_b)).toBeCloseTo(row.mean_year, 2);
  expect(Math.abs(row.mean_year - 1987.5)).toBeLessThan(4);
});

test('Excel is told that the tables are UTF-8, and finds no formula in them', async () => {
  const rows = ['=1+1', '@SUM(A1)', '+1', '＝2+2'].map((source, at) => `${1950 + at},${source},经济发展 canal\n`);
  const fitted = await explore(
    { '=cmd.csv': `year,-source,text\n${rows.join('')}`, 'stopwords.txt': '' },
    { topics: 2, sweeps: 2, facetColumns: ['-source'], textColumns: ['text'] },
  );
  editTopic(fitted.run, 1, { label: '=HYPERLINK("a","b")', note: '\t=1+1\nsecond, "line"' });
  editTopic(fitted.run, 2, { label: '经济', note: ' -2+3' });
  const files = exported(fitted, 'csv');

  expect(Object.keys(files)).toEqual([
    'records',
    'summary',
    'words',
    'documents',
    'periods',
    'metrics',
    'quality',
    'similarities',
    'likelihood',
    'methods',
  ]);
  for (const csv of Object.values(files)) {
    expect(csv[0]).toBe('\ufeff');
    const { data } = Papa.parse(csv, { delimiter: ',', skipEmptyLines: true });
    expect(new Set(data.map(({ length }) => length)).size).toBe(1);
    expect(
      data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell.normalize('NFKC')) && !/^-[\d.e-]+$/.test(cell)),
    ).toEqual([]);
  }
  expect(rowsOf(files.summary)).toMatchObject([
    { label: `'=HYPERLINK("a","b")`, note: `'\t=1+1\nsecond, "line"` },
    { label: '经济' },
  ]);
  expect(rowsOf(files.documents)[0]).toMatchObject({ file: "'=cmd.csv", "'-source": "'=1+1" });
  expect(rowsOf(files.words).map(({ word }) => word)).toContain('canal');
  expect(files.words).toContain('发展');
});

test('JSON has the same tables, merged and labelled, and what a methods section needs', async () => {
  const fitted = await explorePlanted({}, { seed: 3, sweeps: 20 });
  editTopic(fitted.run, 1, { label: '=运河' });
  editTopic(fitted.run, 3, { mergedInto: 1 });
  const { topics, methods, corpus, tables } = JSON.parse(exported(fitted, 'json').run);
  expect(topics.map(({ id, label }) => [id, label])).toEqual([
    [1, '=运河'],
    [2, null],
    [4, null],
  ]);
  expect(methods).toMatchObject({ version, settings: { seed: 3, topics: 4 }, history: [{ afresh: true, sweeps: 20 }] });
  expect(corpus.inputHash).toBe(fitted.run.corpus.reading.inputHash);
  expect(tables.documents.columns.slice(-3)).toEqual([
    'topic 1: =运河',
    ...topics.slice(1).map(({ id, words }) => `topic ${id}: ${words.slice(0, 3).join(', ')}`),
  ]);
  expect(tables.documents.rows.map((row) => sum(row.slice(-3)).toFixed(4))).toEqual(new Array(400).fill('1.0000'));
  expect(tables.periods.rows.map((row) => row.slice(-3))).toEqual(
    rowsOf(exported(fitted, 'csv').periods).map(sharesIn),
  );
});

test('exports in the corpus folder are never read as documents', async () => {
  const fitted = await explore({ '1950.txt': 'canal barge', '1960.txt': 'radio valve' }, { sweeps: 2 });
  exported(fitted, 'csv', '.');
  for (const format of ['json', 'html']) exported(fitted, format);
  expect(readdirSync(fitted.pathOf('out')).sort()).toEqual(['report.topics.html', 'run.topics.json']);
  expect((await fitted.explorer.status()).changes).toEqual([]);
  expect((await exploreRefit(fitted, { sweeps: 2 })).run.corpus).toEqual(fitted.run.corpus);
});

test("the report needs no other file, keeps the user's text as text, and has nothing of a hidden topic", async () => {
  const hostile = '</script><!-- <script>alert(1)</script> $& ';
  const fitted = await explore(
    { '1950.html': `canal ${hostile.replaceAll('<', '&lt;')}barge`, '1960.txt': 'radio valve' },
    { topics: 2, sweeps: 2 },
  );
  const shown = fitted.queries.word('canal').topics[0].id;
  editTopic(fitted.run, shown, { label: hostile, note: hostile });
  editTopic(fitted.run, 3 - shown, { hidden: true, label: 'Embargoed' });
  const { report } = exported(fitted, 'html');

  // As a browser does, this ends each element at the first closing tag.
  const ELEMENT = /<(script|style)\b[^>]*>([^]*?)<\/\1/gi;
  const [style, data, script, ...others] = Array.from(report.matchAll(ELEMENT), (match) => match[2]);
  expect(others).toEqual([]);
  // After "<!--", an opening tag would make a browser pass over that closing one.
  expect([data, script].filter((code) => /<!--[^]*<script/i.test(code))).toHaveLength(0);
  expect(report.replace(ELEMENT, '')).not.toMatch(/\b(src|href)=|alert/);
  expect(style).not.toMatch(/@import|url\((?!["']?(data:|#))/);
  expect(report).toContain("default-src 'none'");
  for (const code of [style, script])
    expect(report).toContain(`'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  expect(report).not.toContain(fitted.run.root);

  const answers = JSON.parse(data);
  expect(answers[queryKey('overview', [])].topics).toMatchObject([{ label: hostile, note: hostile }]);
  expect(data).not.toContain('Embargoed');
  expect(answers[queryKey('passages', [shown, null, 0])].items.map(shownText)).toContain(`canal ${hostile}barge`);
  expect(answers[queryKey('passages', [3 - shown, null, 0])]).toBeUndefined();
});

test('a wrong format, or a file in the place of the folder, is refused in a line', async () => {
  const fitted = await explorePlanted({}, { sweeps: 2 });
  expect(cli(fitted, '--format', 'xlsx', '--out', 'out').status).toBe(2);
  const { status, stderr } = cli(fitted, '--out', 'texts.txt');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*texts\.txt.*\n$/)]);
});

test('--out may name the one file of a report, but not of the tables', async () => {
  const fitted = await explore({ '1950.html': 'canal barge', '1960.txt': 'radio valve' }, { sweeps: 2 });
  expect(cli(fitted, '--out', '1950.html').stdout.trim()).toBe(fitted.pathOf('1950.topics.html'));
  expect(readFileSync(fitted.pathOf('1950.topics.html'), 'utf8')).toContain('data-page="report"');
  expect((await fitted.explorer.status()).changes).toEqual([]);
  expect(cli(fitted, '--out', 'all.csv')).toMatchObject({ status: 1, stderr: expect.stringContaining('a folder') });
});

test('the methods say how the text was dated, cut and thinned, and only where that applies', async () => {
  const methodsOf = async (files, overrides = {}) => {
    const { queries } = await explore(files, { topics: 2, sweeps: 2, ...overrides });
    return Object.fromEntries(queries.methods().map(({ heading, lines }) => [heading, lines.join()]));
  };
  const table = { 'a.csv': 'Year,Title\n1970,canal barge\n1971,radio canal' };
  const speeches = { '1950.txt': '数字人文', '1951.txt': '数字人文', '1960.txt': 'valve lock. '.repeat(200) };
  expect(await methodsOf({ ...table, ...speeches, 'userdict.txt': '数字人文' }, { duplicates: 'drop' })).toMatchObject({
    Corpus: '1950 to 1971; 5 records (less 1 duplicate) in 5 passages; 405 words, 6 different',
    Dates: 'From the names of the files or their folders, for files with no date column',
    Duplicates: '1 record with the text of another, of which 1 left out',
    'Word cutting': expect.stringContaining('jieba'),
    'Your dictionary': '数字人文',
  });
  const plain = await methodsOf(table);
  expect(plain.Corpus).toBe('1970 to 1971; 2 records; 4 words, 3 different');
  expect(['Dates', 'Duplicates', 'Word cutting', 'Your dictionary'].filter((heading) => heading in plain)).toEqual([]);
});

test('no cell is a formula where Excel splits at semicolons either', () => {
  const csv = [...asCsv({ columns: ['note'], rows: [['a;=1+1'], ['b; @c\n-2'], ['d;e']] })].join('');
  expect(csv).toBe(`\ufeffnote\r\na;'=1+1\r\n"b;' @c\n'-2"\r\nd;e\r\n`);
});

test("a topic's picture has its colour in its own era, and a hidden topic has no picture", async () => {
  const fitted = await explorePlanted();
  const { early, middle, late, constant } = idsOfThemes(fitted);
  editTopic(fitted.run, middle, { hidden: true });
  const names = ['heatmap', 'timeline', 'curves', 'likelihood', ...[early, late, constant].map((id) => `topic-${id}`)];
  expect(Object.keys(exported(fitted, 'png')).sort()).toEqual(names.sort());

  /** Where the coloured pixels are on average, from 0 at the left to 1. */
  async function middleOfColour(id) {
    const image = await loadImage(fitted.pathOf(`out/topic-${id}.topics.png`));
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const columns = [];
    for (let at = 0; at < data.length; at += 4)
      if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at] - data[at + 2]) > 20)
        columns.push((at / 4) % image.width);
    return sum(columns) / columns.length / image.width;
  }
  expect(await middleOfColour(early)).toBeLessThan(0.3);
  expect(await middleOfColour(late)).toBeGreaterThan(0.7);
});

test('the tables and the printed report have the metrics that the view has', async () => {
  const fitted = await explorePlanted({}, { holdout: 0.1 });
  const { measures, topics, likelihoods } = fitted.queries.quality();
  const files = exported(fitted, 'csv');
  const near = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 3)]));
  expect(Object.fromEntries(rowsOf(files.metrics).map(({ metric, value }) => [metric, value]))).toEqual(near(measures));
  expect(rowsOf(files.quality)).toMatchObject(topics.map((topic) => near(topic.measures)));
  expect(rowsOf(files.similarities)[0][`topic ${topics[0].nearest}`]).toBeCloseTo(topics[0].measures.similarity, 4);
  expect(rowsOf(files.likelihood).map(({ sweep }) => sweep)).toEqual(likelihoods.map(({ sweep }) => sweep));
  expect(rowsOf(files.documents).filter((row) => row.held_out)).toHaveLength(40);

  const { stdout } = runCli(fitted.run.root, 'show . --metrics');
  expect(stdout).toMatch(new RegExp(`^Perplexity +${measures.perplexity.toFixed(1)} +Having seen half`, 'm'));
  expect(stdout).toMatch(
    new RegExp(`^ +3 +${topics[2].measures.npmi.toFixed(3)} +${topics[2].measures.cv.toFixed(3)} `, 'm'),
  );
});

// A workspace that is moved, or cloned on another kind of system.

import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { refit } from '../../src/pipeline/fit';
import { editTopic } from '../../src/store/curation';
import { readRun, writeRun } from '../../src/store/run-file';
import { latestRunPath } from '../../src/store/runs-folder';
import { WHOLE_FILE, explore, markedIn, shownText, textIn } from '../support/exploring';
import { folderWith } from '../support/files';
import { plantedDocuments } from '../support/planted';

const QUICK = { topics: 3, sweeps: 5 };
const documents = plantedDocuments(10);
const wrapped = (text) => text.replace(/((?:\w+ ){4}\w+) /g, '$1\n');
const rows = documents.map(({ year, text }, at) => `${year},"${at % 7 === 3 ? wrapped(text) : text}"`);
const FILES = {
  'Débats/1901 École.txt': `${documents.map(({ text }) => wrapped(text)).join('.\n\n')}\n`,
  'rows.csv': `year,text\n${rows.join('\n')}\n`,
  'stopwords.txt': '# Animals\nmule\nhorse\n',
  'topics.json': '{\n  "seed": 2\n}\n',
};

/** All that leads from a run to its text: each passage, where it is, and the colours of its words. */
async function linksOf(explorer) {
  const { root, corpus } = explorer.run;
  const links = [];
  for (const document of corpus.documents.files.keys()) {
    const { path, parts } = await explorer.locate(document);
    const { passage } = await explorer.queries.document(document);
    const selected = parts && textIn(readFileSync(join(root, path), 'utf8'), parts[0]);
    links.push([parts, markedIn(passage), ...[selected, shownText(passage)].map((text) => text?.replaceAll('\r', ''))]);
  }
  for (const { path } of corpus.files)
    links.push(await explorer.colouring({ path: join(root, path) }, WHOLE_FILE, null));
  return links;
}

function cloneOf(folder, attributes) {
  const clone = folderWith({});
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => execFileSync('git', args, { cwd: folder, env, stdio: 'ignore' });
  writeFileSync(join(folder, '.gitattributes'), attributes);
  git('init');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Corpus');
  git('clone', '.', clone);
  return clone;
}

const ended = (lineEnd) =>
  Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, text.replaceAll('\n', lineEnd)]));

test.each([
  ['LF', 'crlf', ended('\n'), []],
  ['CRLF', 'lf', ended('\r\n'), []],
  // Excel ends rows with CRLF and the lines in a cell with LF. What git makes of that cannot be told from an edit.
  ['Excel', 'crlf', { ...FILES, 'rows.csv': `year,text\r\n${rows.join('\r\n')}\r\n` }, ['1 file changed']],
])(
  'a workspace from %s keeps its runs, labels and links when git makes all of it %s',
  async (_, eol, files, changes) => {
    const { run, explorer } = await explore(files, QUICK);
    editTopic(run, 1, { label: 'Canals', note: 'one\ntwo' });
    const clone = cloneOf(run.root, `* text eol=${eol}\n`);
    const [links, { topics }] = [await linksOf(explorer), explorer.queries.overview()];
    rmSync(run.root, { recursive: true });
    expect(readFileSync(join(clone, 'rows.csv'), 'utf8')).not.toBe(files['rows.csv']);

    const cloned = new Explorer(readRun(latestRunPath(clone)));
    expect(cloned.queries.overview().topics).toEqual(topics);
    expect(await linksOf(cloned)).toEqual(links);
    expect((await cloned.status()).changes).toEqual(changes);
    const { run: refitted } = await refit(latestRunPath(clone), { overrides: { sweeps: 1 } });
    expect([refitted.fit.lineage, refitted.corpus.tokens.words]).toEqual([run.fit.lineage, run.corpus.tokens.words]);
  },
);

test('with other line ends, an edit is still noticed, and the passages around it are still found', async () => {
  const { explorer, queries, rewrite } = await explore({ 'rows.csv': FILES['rows.csv'] }, QUICK);
  rewrite('rows.csv', (text) => text.replace(rows[3], '1900,"new\nlines\nhere"').replaceAll('\n', '\r\n'));
  const shown = [];
  for (const at of documents.keys()) shown.push(shownText((await queries.document(at)).passage)?.replace(/\s+/g, ' '));
  expect(shown).toEqual(documents.map(({ text }) => text).with(3, undefined));
  expect((await explorer.status()).changes).toEqual(['1 file changed']);
});

test.each([
  ['their accents taken apart', (name) => name.normalize('NFD')],
  ['another letter case', (name) => name.toUpperCase()],
])('a moved workspace whose names have %s keeps its links', async (_, respell) => {
  const { run, path, explorer } = await explore(FILES, { ...QUICK, sources: ['Débats', 'rows.csv'] });
  const links = await linksOf(explorer);
  const moved = join(folderWith({}), 'elsewhere');
  renameSync(run.root, moved);
  renameSync(join(moved, 'Débats/1901 École.txt'), join(moved, 'Débats', respell('1901 École.txt')));
  renameSync(join(moved, 'Débats'), join(moved, respell('Débats')));

  const opened = new Explorer(readRun(join(moved, '.topics', basename(path))));
  expect(await linksOf(opened)).toEqual(links);
  expect((await opened.status()).changes).toEqual([]);
});

test("no folder outside the run's workspace is looked into for spellings", async () => {
  const { run, path } = await explore({ 'a.txt': 'canal barge' }, { topics: 1 });
  writeRun(path, { ...run, root: folderWith({ 'A.TXT': '' }) });
  expect(readRun(path).corpus.files[0].path).toBe('a.txt');
});

test('a recipe that was typed on Windows names the same files', async () => {
  const files = { ['Débats/1901.txt'.normalize('NFD')]: 'canal barge mule', 'lists/Mine.txt': 'mule' };
  const recipe = JSON.stringify({ sources: ['.\\débats\\1901.txt'], stopwords: 'lists\\mine.txt' });
  const { run, explorer } = await explore({ ...files, 'topics.json': recipe }, { topics: 1 });
  expect([run.corpus.tokens.vocabulary.toSorted(), (await explorer.status()).changes]).toEqual([
    ['barge', 'canal'],
    [],
  ]);
});

test('a deleted file is not taken for its namesake in capitals', async ({ skip }) => {
  const { run, path, pathOf } = await explore({ 'a.txt': 'canal barge', 'A.txt': 'radio valve' }, { topics: 1 });
  skip(run.corpus.files.length < 2, 'this disk does not tell the two apart');
  rmSync(pathOf('a.txt'));
  expect(readRun(path).corpus.files.map((file) => file.path)).toEqual(['A.txt', 'a.txt']);
});

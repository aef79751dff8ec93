// A cloned repository, with a private folder beside it that nothing in the clone may reach.

import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fit } from '../../src/pipeline/fit';
import { readRun, writeRun } from '../../src/store/run-file';
import { cli, json } from '../support/cli';
import { folderWith } from '../support/files';
import { startWorker } from '../support/worker';

const OUTSIDE = /outside the workspace/;
const QUICK = { topics: 1, sweeps: 2, threads: 1 };
const TEXTS = { '1901.txt': 'canal barge', '1950.txt': 'radio valve' };

function world() {
  const top = folderWith({ 'private/1999.txt': 'secret', 'private/recipe.json': '{}' });
  const [clone, outside] = [join(top, 'clone'), join(top, 'private')];
  const contents = () =>
    readdirSync(outside, { recursive: true, withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isFile() && readFileSync(join(outside, entry.name), 'utf8'),
    ]);
  const before = contents();
  const prepared = (name, write) => {
    mkdirSync(dirname(join(clone, name)), { recursive: true });
    write(join(clone, name));
  };
  const reset = ({ recipe = undefined, links = {} } = {}) => {
    rmSync(clone, { recursive: true, force: true });
    const files = { ...TEXTS, '.git/config': 'secret', ...(recipe && { 'topics.json': JSON.stringify(recipe) }) };
    for (const [name, text] of Object.entries(files)) prepared(name, (path) => writeFileSync(path, text));
    for (const [name, target] of Object.entries(links)) prepared(name, (path) => symlinkSync(target, path));
  };
  reset();
  return { top, clone, outside, reset, expectUntouched: () => expect(contents()).toEqual(before) };
}

test('no recipe and no link leads a fit, an inspection, a sweep or an edit out of the workspace', async () => {
  const { clone, outside, reset, expectUntouched } = world();
  const secret = join(outside, '1999.txt');
  const worker = startWorker([clone]);
  const source = { target: clone, overrides: QUICK };
  const cases = [
    [{ recipe: { sources: ['../private'] } }],
    [{ recipe: { sources: [secret] } }],
    [{ recipe: { sources: ['.git/config'] } }],
    [{ recipe: { sources: ['.hidden/1999.txt'] }, links: { '.hidden': outside } }],
    [{ recipe: { stopwords: '../private/1999.txt' } }],
    [{ recipe: { stopwords: '../private/new.txt' } }],
    [{ recipe: { stopwords: '.git/hooks/pre-commit' } }],
    [{ recipe: { stopwords: '.lists/new.txt' }, links: { '.lists': outside } }],
    [{ recipe: { stopwords: 'a\0b' } }, /is not a path/],
    [{ recipe: { dictionary: secret } }],
    [{ recipe: { model: 'sgtm', vectorFile: secret } }],
    [{ links: { '1999.txt': secret } }],
    [{ links: { 'deep/more': outside } }],
    [{ links: { 'metadata.csv': secret } }],
    [{ links: { 'stopwords.txt': secret } }],
    [{ links: { 'stopwords.txt': join(outside, 'new.txt') } }, /leads to nothing/],
    [{ links: { 'topics.json': join(outside, 'recipe.json') } }],
    [{ links: { 'topics.json': join(outside, 'new.json') } }, /leads to nothing/],
    [{ links: { '.topics': outside } }],
    [{ links: { '.topics/labels': outside } }, /may hold none/],
    [{ links: { '.topics/cache/.gitignore': '../../1901.txt' } }, /may hold none/],
    [{ links: { '.topics/sweeps/a/plan.topics.json': secret } }, /may hold none/],
  ];
  for (const [planted, message = OUTSIDE] of cases) {
    reset(planted);
    const actions = [
      () => worker.fit(source),
      () => worker.inspect(source),
      () => worker.sweep(source, { topics: [1], seeds: 1 }),
      () => worker.changeStopword(source, 'canal', 'add'),
      () => worker.projectFile(source, 'stopwords'),
    ];
    for (const action of actions)
      await expect(action(), `${JSON.stringify(planted)} ${action}`).rejects.toThrow(message);
  }

  reset({ links: { '.topics': outside } });
  await expect(worker.findSpare([clone], [])).rejects.toThrow(OUTSIDE);
  reset({ links: { 'userdict.txt': secret } });
  await expect(worker.fit(source)).rejects.toThrow(OUTSIDE);
  reset({ links: { 'topics.json': join(outside, 'recipe.json') } });
  await expect(worker.setRecipe(source, { topics: 2 })).rejects.toThrow(OUTSIDE);
  await expect(worker.projectFile(source, 'recipe')).rejects.toThrow(OUTSIDE);
  expectUntouched();
});

test('a file beside the chosen one cannot date it through a link, nor a catalogue name a file outside', async () => {
  const top = folderWith({
    'years.txt': '1901\n1950\n',
    'private.txt': 'secret',
    'a/texts.txt': 'canal barge\nradio valve\n',
    'b/one.txt': 'canal',
    'b/two.txt': 'radio',
    'b/metadata.csv': 'file,year\none.txt,1901\ntwo.txt,1950\n../private.txt,1999\n',
  });
  symlinkSync(join(top, 'years.txt'), join(top, 'a/years.txt'));
  const corpusOf = async (worker, target) =>
    readRun((await worker.fit({ target: join(top, target), overrides: QUICK })).run).corpus;
  expect((await corpusOf(startWorker([top]), 'a/texts.txt')).dates).toHaveLength(2);
  const worker = startWorker([join(top, 'a'), join(top, 'b')]);
  expect((await corpusOf(worker, 'a/texts.txt')).dates).toEqual([]);
  expect((await corpusOf(worker, 'b')).tokens.vocabulary).toEqual(['canal', 'radio']);
});

test('a forged run shows its topics, and leads nowhere outside the workspace', async () => {
  const { top, clone, outside, expectUntouched } = world();
  // A run of the private text has the right fingerprints, so only the guard keeps that text from being shown.
  cpSync(join(outside, '1999.txt'), join(top, 'copy/1999.txt'));
  const { run, path: genuine } = await fit(join(top, 'copy'), { overrides: QUICK });
  const worker = startWorker([clone]);
  let count = 0;
  const forged = (change) => {
    const path = join(clone, `.topics/${count++}.topicmodel`);
    writeRun(path, { ...run, root: clone, ...change });
    return path;
  };
  const withFile = (path) => ({ corpus: { ...run.corpus, files: [{ ...run.corpus.files[0], path }] } });
  const passageOf = async (path, from = worker) => JSON.stringify((await from.query(path, 'document', [0])).passage);

  symlinkSync(outside, join(clone, '.link'));
  expect(await passageOf(forged({ root: outside }), startWorker([clone, outside]))).toContain('secret');
  for (const change of [
    { root: outside },
    { root: join(clone, '.link') },
    withFile('../private/1999.txt'),
    withFile('.link/1999.txt'),
    { corpus: { ...run.corpus, datingFiles: { '.link/1999.txt': run.corpus.files[0] } } },
  ]) {
    const path = forged(change);
    expect(await passageOf(path)).not.toContain('secret');
    for (const action of [
      () => worker.locate(path, 0),
      () => worker.status(path),
      () => worker.curate(path, 1, { label: 'x' }),
      () => worker.fit({ run: path }),
      () => worker.changeStopword({ run: path }, 'canal', 'add'),
      () => worker.projectFile({ run: path }, 'recipe'),
    ]) {
      await expect(action()).rejects.toThrow(OUTSIDE);
    }
  }
  const overview = await worker.query(forged({ root: outside }), 'overview', []);
  expect([overview.topics.length, overview.notes[0]]).toEqual([1, expect.stringMatching(OUTSIDE)]);

  for (const request of [
    { recipeFile: '.link/recipe.json' },
    { overrides: { sources: ['../private'] } },
    { overrides: { stopwords: '../private/1999.txt' } },
  ]) {
    const source = { run: forged({ request: { ...run.request, ...request } }) };
    await expect(worker.fit(source)).rejects.toThrow(OUTSIDE);
    await expect(worker.changeStopword(source, 'canal', 'add')).rejects.toThrow(OUTSIDE);
  }
  const withFit = (change) => forged({ fit: { ...run.fit, ...change } });
  await expect(worker.earlierRun(withFit({ earlier: '../private/a.topicmodel' }))).rejects.toThrow(OUTSIDE);
  // Whether it is refused or made harmless, the labels stay inside.
  await worker.curate(withFit({ lineage: '../../../private/recipe' }), 1, { label: 'x' }).catch(() => undefined);

  symlinkSync(genuine, join(clone, 'a.topicmodel'));
  await expect(worker.query(join(clone, 'a.topicmodel'), 'overview', [])).rejects.toThrow(OUTSIDE);
  for (const [root, path] of [
    [outside, '1999.txt'],
    [clone, '../private/1999.txt'],
  ]) {
    await expect(worker.sourceText({ root, path, encoding: 'UTF-8' })).rejects.toThrow(OUTSIDE);
  }
  expectUntouched();
});

test('a sweep makes its own plan, whatever plan came in its folder', async () => {
  const { clone, outside, expectUntouched } = world();
  for (let year = 1960; year < 1990; year++) writeFileSync(join(clone, `${year}.txt`), `canal radio disk ${year}`);
  const worker = startWorker([clone]);
  const sweep = () => worker.sweep({ target: clone, overrides: QUICK }, { topics: [1], seeds: 1 });
  const { folder, points } = await sweep();
  const [plan, { run }] = [join(folder, 'plan.topics.json'), points[0].runs[0]];
  writeFileSync(plan, JSON.stringify({ ...JSON.parse(readFileSync(plan, 'utf8')), root: outside }));
  rmSync(run);
  await sweep();
  expect(readRun(run).root).toBe(clone);
  expectUntouched();
});

test("the workspace's other folders may be read, and so may a folder that the user chose", async () => {
  const { top, clone, outside, reset } = world();
  const wordsOf = async (worker, source) =>
    readRun((await worker.fit({ ...source, overrides: QUICK })).run).corpus.tokens.vocabulary;
  reset({ recipe: { sources: ['../private/1999.txt', '1901.txt'] } });
  const worker = startWorker([clone, outside]);
  const { run } = await worker.fit({ target: clone, overrides: QUICK });
  expect(await wordsOf(worker, { run })).toEqual(['secret', 'canal', 'barge']);
  expect((await worker.locate(run, 0)).parts).toHaveLength(1);

  // As with the sample, which is in no workspace.
  reset({ links: { '1960.txt': '.git/annex/objects/a' } });
  mkdirSync(join(clone, '.git/annex/objects'), { recursive: true });
  writeFileSync(join(clone, '.git/annex/objects/a'), 'modem');
  symlinkSync(clone, join(top, 'alias'));
  const alone = startWorker();
  const chosen = await alone.fit({ target: join(top, 'alias'), overrides: QUICK });
  expect(await wordsOf(alone, { run: chosen.run })).toContain('modem');
  expect((await alone.infer(chosen.run, { target: join(folderWith(TEXTS), '1901.txt') }, 1)).tokens).toBe(2);
});

test('on the command line the workspace is the repository, with what flags and TOPICS_WORKSPACE name', () => {
  const { top, clone, outside, reset, expectUntouched } = world();
  reset({ recipe: { sources: ['../private/1999.txt'] } });
  const { status, stderr } = cli(top, 'inspect clone');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/1999\.txt is outside the workspace.*TOPICS_WORKSPACE/)]);
  expect(json(top, 'inspect clone', { TOPICS_WORKSPACE: outside }).tokens).toBe(1);

  reset();
  mkdirSync(join(clone, 'study'));
  writeFileSync(join(clone, 'study/topics.json'), '{ "sources": ["../1901.txt"] }');
  json(top, 'fit clone/study --sweeps 2 --stopwords private/1999.txt');
  expect(json(top, 'refit clone/study').corpus).toMatchObject({ tokens: 2, stopwords: ['secret'] });
  expectUntouched();
});

test('links that go round in a circle are passed over in a folder, and refused by name elsewhere', async () => {
  const { clone, reset } = world();
  const worker = startWorker([clone]);
  const circle = { a: 'b', b: 'a', 'deep/up': '..' };
  reset({ links: circle });
  const { inspection } = await worker.inspect({ target: clone });
  expect(inspection.lists[0].entries).toContainEqual({ file: 'a', line: 1, message: expect.stringMatching(/circle/) });
  await expect(worker.inspect({ target: join(clone, 'a') })).rejects.toThrow(/clone.a is a link .* circle/);

  for (const planted of [
    { recipe: { sources: ['a/more'] }, links: circle },
    ...['stopwords.txt', 'topics.json', '.topics'].map((name) => ({ links: { [name]: name } })),
  ]) {
    reset(planted);
    await expect(worker.inspect({ target: clone })).rejects.toThrow(/is a link .* circle/);
  }
});

test('an export replaces a link of its own name, and says whether it quotes documents', async () => {
  const { clone, outside, reset, expectUntouched } = world();
  reset({ links: { 'report.topics.html': join(outside, '1999.txt') } });
  writeFileSync(join(clone, '1901.txt'), 'canal whereupon, barge');
  writeFileSync(join(clone, 'stopwords.txt'), 'whereupon');
  const worker = startWorker([clone]);
  const { run } = await worker.fit({ target: clone, overrides: QUICK });
  for (const format of ['csv', 'json', 'html']) {
    const { files, notes } = await worker.export(run, format, clone);
    const text = files.map((file) => readFileSync(file, 'utf8')).join('');
    const quotesDocuments = notes.some((note) => note.includes('quotes passages'));
    expect([quotesDocuments, text.includes(' whereupon, ')]).toEqual([format === 'html', format === 'html']);
  }
  expectUntouched();
});

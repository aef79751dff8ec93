// Files with nonsense inside. FUZZ_RUNS sets how many are tried.

import { cpSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { openProject } from '../../src/pipeline/project';
import { prepare } from '../../src/pipeline/reading/prepare';
import { summariseRun } from '../../src/pipeline/summary';
import { pack, unpack } from '../../src/store/array-file';
import { Cached } from '../../src/store/cache';
import { curationPath, editTopic } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { WHOLE_FILE, explore } from '../support/exploring';
import { folderWith } from '../support/files';
import { plantedDocuments } from '../support/planted';

const runs = (usual) => ({ seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? usual) });
const rows = plantedDocuments(5).map(({ year, text }, at) => `${year},${text},shop ${at % 2}`);
const FILES = { 'a.csv': ['year,text,shop', ...rows].join('\n') };
const small = (overrides = {}) => explore(FILES, { topics: 3, sweeps: 3, holdout: 0.2, ...overrides });
const DEEP = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;

/** The file with another header, and the checksum to go with it. */
function withHeader(bytes, change) {
  const end = 16 + bytes.readUInt32LE(12);
  const json = Buffer.from(change(bytes.toString('utf8', 16, end)));
  const header = Buffer.concat([json, Buffer.alloc(-json.length & 7, ' ')]);
  const file = Buffer.concat([bytes.subarray(0, 16), header, bytes.subarray(end)]);
  file.writeUInt32LE(header.length, 12);
  return resealed(file);
}

function resealed(file) {
  file.writeUInt32LE(crc32(file.subarray(0, -4)), file.length - 4);
  return file;
}

/** Every place in a value, but only the first two items of a list. */
function placesIn(value) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  return (Array.isArray(value) ? keys.slice(0, 2) : keys).flatMap((key) => [
    [key],
    ...placesIn(value[key]).map((place) => [key, ...place]),
  ]);
}

const changingAt = (place, change) => (json) => {
  const header = JSON.parse(json);
  const holder = place.slice(0, -1).reduce((value, key) => value[key], header);
  holder[place.at(-1)] = change(holder[place.at(-1)]);
  return JSON.stringify(header);
};

const damage = fc.oneof(
  fc
    .constantFrom(undefined, null, -1, 0, 0.5, 7, 2 ** 32, 1e308, '', 'constructor', true, [], {})
    .map((to) => () => to),
  fc.constantFrom(
    (old) => old + 1,
    (old) => old - 1,
    (old) => (Array.isArray(old) ? old.slice(1) : [old]),
    (old) => (Array.isArray(old) ? [...old, ...old].reverse() : -old),
  ),
);

async function useEverything(run) {
  const explorer = new Explorer(run);
  const { queries } = explorer;
  const [{ id, words }] = queries.overview().topics;
  const word = words[0]?.word ?? 'canal';
  return JSON.stringify([
    [summariseRun(run), await explorer.status(), await explorer.locate(1, 30)],
    await explorer.colouring({ path: join(run.root, 'a.csv') }, WHOLE_FILE, null),
    [queries.heatmap(), queries.quality(), queries.methods(), queries.stopwords(), queries.search('ca')],
    [queries.topic(id, null), queries.word(word), queries.compare({ facet: 0, code: 0 }, { from: 0, to: 1 })],
    [await queries.passages(id, null, 0), await queries.contexts(word, null, 0), await queries.document(0)],
  ]);
}

test.each(['tot', 'sgtm', 'ttf'])('a run of %s with a right checksum is refused by name, or works', async (model) => {
  const { path } = await small({ model });
  const bytes = readFileSync(path);
  const arraysAt = 16 + bytes.readUInt32LE(12);
  const places = placesIn(JSON.parse(bytes.toString('utf8', 16, arraysAt)));
  const file = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...places), damage) },
    { weight: 1, arbitrary: fc.tuple(fc.integer({ min: arraysAt, max: bytes.length - 5 }), fc.nat(255)) },
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.noBias(file), async ([where, what]) => {
    const isInHeader = Array.isArray(where);
    writeFileSync(
      path,
      isInHeader
        ? withHeader(bytes, changingAt(where, what))
        : resealed(Buffer.from(bytes).fill(what, where, where + 1)),
    );
    let run;
    try {
      run = readRun(path);
    } catch (error) {
      outcomes.add('refused');
      return void expect(error).toMatchObject({ name: 'InputError', message: expect.stringContaining(path) });
    }
    outcomes.add('opened');
    // Another name for a source is no damage, and may be that of a folder.
    await useEverything(run).catch((error) => expect(error.stack).toMatch(/^InputError/));
  });
  await fc.assert(property, runs(120));
  expect(outcomes.size).toBe(2);
});

test.each([
  ['tokens.words', ({ corpus }) => (corpus.tokens.words[9] = corpus.tokens.vocabulary.length)],
  ['model.topics', ({ model }) => (model.topics[9] = 3)],
  ['model.topics', ({ model }) => (model.topics = model.topics.subarray(1))],
  ['model.alpha', ({ settings }) => (settings.topics = 2 ** 40)],
  ['tokens.documentStarts', ({ corpus }) => corpus.tokens.documentStarts.subarray(1, 3).reverse()],
  ['documents.dates', ({ corpus }) => (corpus.documents.dates[0] = corpus.dates.length)],
  ['tokens.offsets', ({ corpus }) => (corpus.tokens.offsets[30] = 0)],
  ['files.0.syntax', ({ corpus }) => (corpus.files[0].syntax = 'rtf')],
  ['documents.files', ({ corpus }) => corpus.documents.files.fill(1)],
  ['tokens.vocabulary', ({ corpus }) => (corpus.tokens.vocabulary[3] = 7)],
  ['settings.model', ({ settings }) => (settings.model = 'constructor')],
])('a run whose %s is wrong is told so', async (field, change) => {
  const { path } = await small();
  const stored = unpack(readFileSync(path));
  change(stored);
  writeFileSync(path, Buffer.concat(pack('TOPICMDL', 2, stored)));
  expect(() => readRun(path)).toThrow(`${path} is damaged: "${field}"`);
});

test.each([
  ['deep JSON', () => DEEP],
  ['deep JSON behind a number', (json) => json.replace('{', `{"more":[0,${DEEP}],`)],
  ['no JSON', (json) => json.slice(1)],
  ['no object', () => '7'],
  ['an array of 2^40 items', changingAt(['model', 'topics', 'length'], () => 2 ** 40)],
  ['an array before the file', changingAt(['model', 'topics', 'offset'], () => -8)],
])('a header with %s is refused by name', async (_, change) => {
  const { path } = await small();
  writeFileSync(path, withHeader(readFileSync(path), change));
  expect(() => readRun(path)).toThrow(`${path} is damaged`);
});

test('a passage that is said to lie past the end of its file is not found, though no text has the fingerprint 0', async () => {
  const { run, pathOf } = await small();
  run.corpus.documents.fingerprints.fill(0);
  writeFileSync(pathOf('a.csv'), 'year');
  expect((await new Explorer(run).locate(5)).parts).toBeNull();
});

test('a token that is said to run past the end of its file stops there', async () => {
  const { run } = await small();
  const { lengths } = run.corpus.tokens;
  const { parts } = await new Explorer(run).locate(rows.length - 1, lengths.fill(255).length - 1);
  expect(parts[0].end).toEqual({ line: rows.length + 1, column: rows.at(-1).length + 1 });
});

test('a damaged cache changes nothing', async () => {
  const folder = folderWith(FILES);
  const expected = await prepare(openProject(folder));
  const cache = join(folder, '.topics', 'cache');
  const [path] = readdirSync(cache).flatMap((name) => (name === '.gitignore' ? [] : join(cache, name)));
  const bytes = readFileSync(path);
  const place = fc.nat(bytes.length - 1);
  const damaged = fc.oneof(
    place.map((at) => bytes.subarray(0, at)),
    place.map((at) => Buffer.from(bytes).fill(~bytes[at], at, at + 1)),
    fc.oneof(fc.json(), fc.string(), fc.constant(DEEP)).map((json) => withHeader(bytes, () => json)),
  );
  const property = fc.asyncProperty(damaged, async (file) => {
    writeFileSync(path, file);
    expect(await prepare(openProject(folder))).toEqual(expected);
  });
  await fc.assert(property, runs(20));
});

test('a cache that came with a copy of the folder is not believed, and a link in it is not written through', async () => {
  const [first, second] = [folderWith({}), folderWith({ 'a.txt': 'canal' })];
  const cacheIn = (folder) => new Cached(folder, 'name', 1);
  await cacheIn(first).write('anything');
  cpSync(first, second, { recursive: true });
  expect([cacheIn(first).read(), cacheIn(second).read()]).toEqual(['anything', undefined]);

  const cache = join(second, '.topics', 'cache');
  for (const name of readdirSync(cache)) {
    rmSync(join(cache, name));
    symlinkSync(join(second, 'a.txt'), join(cache, name));
  }
  await cacheIn(second).write('other');
  expect([cacheIn(second).read(), readFileSync(join(second, 'a.txt'), 'utf8')]).toEqual(['other', 'canal']);
});

test('a labels file works, or is refused by name and left as it is', async () => {
  const { run } = await small();
  editTopic(run, 1, { label: 'Canals', note: 'Locks', hidden: true });
  editTopic(run, 2, { mergedInto: 3 });
  const path = curationPath(run);
  const json = readFileSync(path, 'utf8');
  const id = fc.constantFrom('0', '1', '2', '03', '99', '1'.repeat(400), '-1', '__proto__');
  const texts = fc.oneof(
    fc.tuple(fc.constantFrom(...placesIn(JSON.parse(json))), damage).map((change) => changingAt(...change)(json)),
    fc.tuple(fc.nat(json.length), fc.string()).map(([at, text]) => json.slice(0, at) + text + json.slice(at + 1)),
    fc.array(fc.tuple(id, fc.nat(4))).map((merges) => {
      const edits = merges.map(([from, to]) => `"${from}": { "mergedInto": ${to} }`);
      return `{ "format": 1, "topics": { ${edits} } }`;
    }),
    fc.constant(json.replace('"Locks"', DEEP)),
  );
  const property = fc.asyncProperty(texts, async (text) => {
    writeFileSync(path, text);
    try {
      editTopic(run, 3, { label: 'Radio' });
    } catch (error) {
      expect(error).toMatchObject({ name: 'InputError', message: expect.stringContaining(path) });
      return void expect(readFileSync(path, 'utf8')).toBe(text);
    }
    await useEverything(run);
  });
  await fc.assert(property, runs(60));
});

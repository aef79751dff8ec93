import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Explorer } from '../../src/pipeline/explorer/explorer';
import { fit } from '../../src/pipeline/fit';
import { curationPath, editTopic, readCuration, writeCuration } from '../../src/store/curation';
import { readRun } from '../../src/store/run-file';
import { explorePlanted, exploreRefit, idsOfThemes } from '../support/exploring';
import { folderWith } from '../support/files';
import { THEMES } from '../support/planted';

const topicIn = ({ queries }, id) => queries.overview().topics.find((topic) => topic.id === id);

test('a label, a note and hiding are kept apart from the model, and an empty value undoes each', async () => {
  const fitted = await explorePlanted();
  const [before, bytes] = [fitted.queries.overview(), readFileSync(fitted.path)];
  editTopic(fitted.run, 2, { label: '运河 "canals"' });
  editTopic(fitted.run, 2, { note: 'one\ntwo', hidden: true });

  const expected = before.topics.with(1, {
    ...before.topics[1],
    label: '运河 "canals"',
    note: 'one\ntwo',
    hidden: true,
  });
  expect(fitted.queries.overview().topics).toEqual(expected);
  expect(new Explorer(readRun(fitted.path)).queries.overview().topics).toEqual(expected);
  expect(readFileSync(fitted.path).equals(bytes)).toBe(true);

  editTopic(fitted.run, 2, { label: '', note: '', hidden: false });
  expect(fitted.queries.overview()).toEqual(before);
});

test('merged topics pool their words, passages and years, and come apart again', async () => {
  const fitted = await explorePlanted();
  const { queries, run } = fitted;
  const { early, late } = idsOfThemes(fitted);
  const before = queries.overview();
  const [first, second] = [early, late].map((id) => topicIn(fitted, id));
  editTopic(run, late, { mergedInto: early });

  const merged = topicIn(fitted, early);
  expect([topicIn(fitted, late), merged.merged]).toEqual([undefined, [late]]);
  expect(merged.share).toBeCloseTo(first.share + second.share, 12);
  expect(merged.words.map(({ word }) => word)).toEqual(
    expect.arrayContaining([...THEMES.early.words, ...THEMES.late.words]),
  );
  const meanOf = ({ trend: { beta } }) => beta[0] / (beta[0] + beta[1]);
  expect(meanOf(merged) * merged.share).toBeCloseTo(meanOf(first) * first.share + meanOf(second) * second.share, 9);
  expect((await queries.passages(early, null, 0)).total).toBe(200);
  expect(queries.topic(late, null)).toEqual(queries.topic(early, null));
  expect(queries.word('modem').topics[0].id).toBe(early);

  editTopic(run, late, { mergedInto: null });
  expect(queries.overview()).toEqual(before);
});

test('no series of merges makes a circle', () => {
  const line = { root: folderWith({}), fit: { lineage: 'line' } };
  const id = fc.integer({ min: 1, max: 4 });
  const property = fc.property(fc.array(fc.tuple(id, id), { minLength: 3, maxLength: 8 }), (merges) => {
    writeCuration(line, {});
    for (const [from, mergedInto] of merges) editTopic(line, from, { mergedInto });
    const curation = readCuration(line);
    const next = (at) => curation[at]?.mergedInto;
    expect([1, 2, 3, 4].map(next).map(next).map(next).map(next).filter(Boolean)).toEqual([]);
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 40,
    examples: [
      [
        [
          [1, 2],
          [2, 3],
          [2, 1],
        ],
      ],
    ],
  });
});

test('a circle of merges, or one into no topic, written by hand loses no topic', async () => {
  const { run, queries } = await explorePlanted();
  writeCuration(run, { 1: { mergedInto: 2 }, 2: { mergedInto: 1 }, 3: { mergedInto: 9 } });
  expect(queries.overview().topics.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
});

test('a refit shares its labels and merges with the run before it', async () => {
  const first = await explorePlanted();
  const { early, middle, late } = idsOfThemes(first);
  editTopic(first.run, early, { label: 'Canals' });
  editTopic(first.run, middle, { mergedInto: late });
  writeFileSync(first.pathOf('stopwords.txt'), 'canal');
  const second = await exploreRefit(first);

  expect(topicIn(second, idsOfThemes(second).early).label).toBe('Canals');
  expect(topicIn(second, late).merged).toEqual([middle]);
  editTopic(second.run, late, { label: 'Electronics' });
  expect(topicIn(first, late).label).toBe('Electronics');
});

test('after a fresh start, labels and merges follow the words to their new ids', async () => {
  const first = await explorePlanted();
  const old = idsOfThemes(first);
  for (const [theme, id] of Object.entries(old)) editTopic(first.run, id, { label: theme });
  editTopic(first.run, old.middle, { mergedInto: old.late });
  const kept = readFileSync(curationPath(first.run), 'utf8');

  const second = await exploreRefit(first, { seed: 0 });
  expect(second.queries.overview().topics).toHaveLength(3);
  const [radio] = second.queries.overview().topics.find(({ label }) => label === 'late').merged;
  editTopic(second.run, radio, { mergedInto: null });
  const now = idsOfThemes(second);
  expect(now).not.toEqual(old);
  for (const theme of Object.keys(THEMES)) expect(topicIn(second, now[theme]).label).toBe(theme);
  expect(readFileSync(curationPath(first.run), 'utf8')).toBe(kept);
});

test('a new fit of the folder starts with no labels, and leaves the earlier ones alone', async () => {
  const first = await explorePlanted();
  editTopic(first.run, 1, { label: 'Mine' });
  const { run } = await fit(first.run.root, { overrides: { topics: 3, sweeps: 5 } });
  expect([readCuration(run), topicIn(first, 1).label]).toEqual([{}, 'Mine']);
});

test.each([
  ['cut short', '{ "format": 1, "topics": { "1": { "label": "Can'],
  ['from a later release', '{ "format": 2, "topics": {} }'],
  ['of the wrong shape', '{ "format": 1, "topics": { "1": { "label": 5 } } }'],
])('a labels file that is %s is named, never overwritten, and costs no fit', async (_, content) => {
  const fitted = await explorePlanted({}, { sweeps: 5 });
  const path = curationPath(fitted.run);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  expect(() => editTopic(fitted.run, 1, { label: 'New' })).toThrow(path);
  expect(() => fitted.queries.overview()).toThrow(path);
  expect((await exploreRefit(fitted, { seed: 2, sweeps: 5 })).run.fit.notes.join()).toContain(path);
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('labels that an editor saved with a byte order mark are read', () => {
  const root = folderWith({ '.topics/labels/line.json': '\ufeff{ "format": 1, "topics": { "1": { "label": "A" } } }' });
  expect(readCuration({ root, fit: { lineage: 'line' } })).toEqual({ 1: { label: 'A' } });
});

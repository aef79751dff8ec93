// The stopword loop, and what a run records of it.

import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { changeStopword } from '../../src/pipeline/stopword-edits';
import { explorePlanted, exploreRefit, idsOfThemes } from '../support/exploring';
import { asLineFiles, plantedDocuments } from '../support/planted';

const methodsOf = ({ queries }) => Object.fromEntries(queries.methods().map(({ heading, lines }) => [heading, lines]));

function addDocuments({ pathOf }) {
  const files = asLineFiles([...plantedDocuments(5, 8), ...plantedDocuments()]);
  for (const [name, text] of Object.entries(files)) writeFileSync(pathOf(name), text);
}

test('a refit takes under a fifth of the sweeps, and shows which words each topic lost and gained', async () => {
  const first = await explorePlanted();
  const ids = idsOfThemes(first);
  changeStopword(first.pathOf('stopwords.txt'), 'canal', 'add');
  const second = await exploreRefit(first);
  expect(idsOfThemes(second)).toEqual(ids);
  expect(second.run.fit.sweeps).toBeLessThan(first.run.fit.sweeps / 5);
  const { topics, refit } = second.queries.overview();
  expect(refit).toMatch(/^Refitted in \d+ sweeps; without canal$/);
  expect(topics[ids.early - 1].change.lost).toEqual(['canal']);
  expect(topics[ids.late - 1].change).toEqual({ similarity: expect.closeTo(1, 1), gained: [], lost: [] });
  expect(first.queries.overview()).toMatchObject({ refit: null, topics: new Array(4).fill({ change: null }) });

  changeStopword(first.pathOf('stopwords.txt'), 'canal', 'remove');
  const third = await exploreRefit(second);
  expect(idsOfThemes(third)).toEqual(ids);
  expect(third.queries.overview().topics[ids.early - 1].change.gained).toEqual(['canal']);
});

test('a word that was cut for being everywhere can be taken back', async () => {
  const documents = plantedDocuments().map(({ year, text }) => ({ year, text: `${text} report` }));
  const first = await explorePlanted(asLineFiles(documents), { sweeps: 2 });
  expect([first.queries.stopwords().ubiquitous, first.queries.word('report')]).toEqual([['report'], null]);
  changeStopword(first.pathOf('stopwords.txt'), 'report', 'keep');
  expect((await exploreRefit(first)).queries.word('report').tokens).toBe(400);
});

test('the methods record has the seed, the version, the lists and every refit', async () => {
  const first = await explorePlanted({}, { seed: 42, sweeps: 30 });
  writeFileSync(first.pathOf('stopwords.txt'), 'canal radio !the');
  const second = await exploreRefit(first, { sweeps: 3 });
  addDocuments(first);
  const methods = methodsOf(await exploreRefit(second, { sweeps: 4 }));
  expect(methods).toMatchObject({
    Seed: ['42'],
    Software: [`Topics over Time ${version}`],
    'Your stopwords': ['canal, radio'],
    'Taken back': ['the'],
  });
  expect(methods.Model.join()).toContain('4 topics');
  expect(methods.History.map((line) => line.replace(/^\d{4}-\d\d-\d\d \d\d:\d\d UTC: /, ''))).toEqual([
    'Fitted afresh in 30 sweeps',
    'Refitted in 3 sweeps; without canal, radio; with the back',
    'Refitted in 4 sweeps; with 20 more records',
  ]);
});

test('the input hash goes by the text and its dates, and not by the folder, the seed or the stopwords', async () => {
  const hashOf = async (files, overrides = {}) =>
    methodsOf(await explorePlanted(files, { sweeps: 1, ...overrides }))['Input hash'][0];
  const changed = (name, from, to) => ({ [name]: asLineFiles(plantedDocuments())[name].replace(from, to) });
  const hash = await hashOf({});
  expect(hash).toMatch(/^[\da-f]{64}$/);
  expect(await hashOf({ 'stopwords.txt': 'canal' }, { seed: 2 })).toBe(hash);
  expect(await hashOf(changed('texts.txt', 'radio', 'video'))).not.toBe(hash);
  expect(await hashOf(changed('years.txt', /\d+/, '1999'))).not.toBe(hash);
});

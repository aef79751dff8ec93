import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { inspect } from '../../src/pipeline/inspect';
import { openProject } from '../../src/pipeline/project';
import { folderWith } from '../support/files';
import { described } from '../support/reading';

const recipeIn = (folder) => readFileSync(join(folder, 'topics.json'), 'utf8');
const neverAsked = () => expect.unreachable();

test('answers go into the recipe, which keeps its comments, and are not asked for again', async () => {
  const long = 'and so on and so on';
  const csv = `pros,cons,sent,received\ncanal ${long},radio ${long},03/04/21,05/06/21\nbarge ${long},valve ${long},01/02/21,07/08/21`;
  const folder = folderWith({ 'a.csv': csv, 'topics.json': '{\n  // Few are enough.\n  "topics": 2\n}' });
  const asked = [];
  const ask = async ({ key, options }) => (asked.push([key, options[1].detail]), options[1].value);

  const { texts } = described(await inspect(openProject(folder), { ask }));
  expect(texts).toEqual(['2021-05-06 radio', '2021-07-08 valve']);
  expect(asked).toEqual([
    ['textColumns', `radio ${long}  ·  valve ${long}`],
    ['dateColumns', '05/06/21  ·  07/08/21'],
    ['twoDigitYearsFrom', '21 is 2021'],
    ['dateOrder', 'The month comes first'],
  ]);
  expect(recipeIn(folder)).toContain('// Few are enough.');
  expect(parse(recipeIn(folder))).toEqual({
    topics: 2,
    textColumns: ['cons'],
    dateColumns: ['received'],
    twoDigitYearsFrom: 2000,
    dateOrder: 'month-first',
  });
  expect(described(await inspect(openProject(folder))).texts).toEqual(texts);
});

test('evident columns are recorded once, for each kind of table, and only with someone there to ask', async () => {
  const folder = folderWith({
    'scopus.csv': 'Title,Abstract,Year\nCanal,Locks,1901\nBarge,Coal,1902',
    'zotero.csv': 'Title,Abstract Note,Publication Year\nRadio,Waves,1950\nValve,Glass,1951',
  });
  const before = await inspect(openProject(folder));
  expect(existsSync(join(folder, 'topics.json'))).toBe(false);

  for (let round = 0; round < 2; round++) {
    expect(await inspect(openProject(folder), { ask: neverAsked })).toEqual(before);
    expect(parse(recipeIn(folder))).toEqual({
      textColumns: [
        ['Title', 'Abstract'],
        ['Title', 'Abstract Note'],
      ],
      dateColumns: [['Year'], ['Publication Year']],
    });
  }
});

test('a folder of documents gets no recipe', async () => {
  const folder = folderWith({ '1901.txt': 'canal', 'b.md': '---\ndate: 1950\n---\nradio' });
  await inspect(openProject(folder), { ask: neverAsked });
  expect(existsSync(join(folder, 'topics.json'))).toBe(false);
});

import { expect, test } from 'vitest';
import { explore, explorePlanted, idsOfThemes } from '../support/exploring';

const QUICK = { topics: 1, sweeps: 2 };

test('a word is searched for by any part, whole words and beginnings first', async () => {
  const { queries } = await explore({ 'a.txt': 'unlock unlock unlock locks locks lock', 'b.txt': 'radio' }, QUICK);
  expect(queries.search(' LOCK ')).toMatchObject({ words: ['lock', 'locks', 'unlock'], topics: [1] });
  expect(queries.search('nlo')).toMatchObject({ words: ['unlock'], topics: [1] });
  for (const text of ['', '.*', 'zebra']) expect(queries.search(text)).toMatchObject({ words: [], topics: [] });
});

test('several words find the topics that have them all', async () => {
  const fitted = await explorePlanted();
  const { search } = fitted.queries;
  expect(search('Toll of the Canal')).toMatchObject({
    terms: ['toll', 'canal'],
    missing: ['of', 'the'],
    topics: [idsOfThemes(fitted).early],
  });
  expect(search('canal modem')).toMatchObject({ terms: ['canal', 'modem'], topics: [] });
});

test('a query is cut into the phrases and the Chinese words that the run has', async () => {
  const files = { 'a.txt': 'Suez Canal crisis', 'b.txt': '图书馆的数据。服务', 'userdict.txt': 'suez canal\n' };
  const { search } = (await explore(files, QUICK)).queries;
  expect(search('Suez Canal crisis')).toMatchObject({ terms: ['suez_canal', 'crisis'], missing: [] });
  expect(search('大数据')).toMatchObject({ terms: ['数据'], missing: ['大'], topics: [1] });
  expect(search('智慧图书馆服务')).toMatchObject({ terms: ['图书馆', '服务'], missing: ['智慧'] });
});

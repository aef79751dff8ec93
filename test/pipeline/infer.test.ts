import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { infer } from '../../src/pipeline/infer';
import { readNewText } from '../../src/pipeline/reading/new-text';
import { editTopic } from '../../src/store/curation';
import { explore, explorePlanted, idsOfThemes } from '../support/exploring';
import { SAMPLE, folderWith } from '../support/files';
import { THEMES, asLineFiles, plantedDocuments } from '../support/planted';
import { spelling } from '../support/token-corpus';

const typed = (text) => ({ text, path: 'Untitled-1' });

test('a mixture is in the proportions of the words, and its date in their era', async () => {
  const fitted = await explorePlanted();
  const ids = idsOfThemes(fitted);
  const text = `${`${THEMES.middle.words.join(' ')} `.repeat(3)} The ZEPPELIN and ${THEMES.constant.words.join(', ').toUpperCase()}.`;
  const { tokens, unknownTokens, topics, date, periods } = await infer(fitted.explorer.index, typed(text));
  expect([tokens, unknownTokens]).toEqual([40, 1]);
  // An eighth of each era's topic is the constant theme's words.
  expect(topics).toEqual([
    { id: ids.middle, share: expect.closeTo(0.86, 1) },
    { id: ids.constant, share: expect.closeTo(0.14, 1) },
  ]);
  expect([date.from, date.year, date.to]).toEqual([1940, 1950, 1960].map((year) => expect.closeTo(year, -1)));
  expect(periods.reduce((a, b) => a + b)).toBeCloseTo(1);

  editTopic(fitted.run, ids.middle, { mergedInto: ids.constant });
  expect((await infer(fitted.explorer.index, typed(text))).topics).toEqual([
    { id: ids.constant, share: expect.closeTo(1) },
  ]);
});

test('about four new dates in five lie in their ranges, and nothing is written beside the text', async () => {
  const { explorer } = await explorePlanted();
  const fresh = plantedDocuments(50, 99);
  const target = folderWith({
    'new.csv': ['Day,Text', ...fresh.map(({ text }, at) => `0${1 + (at % 9)}/04/21,${text}`)].join('\n'),
  });
  const { records, date } = await infer(explorer.index, { target });
  expect(records.map(({ line }) => line)).toEqual(fresh.map((_, at) => at + 2));
  const inside = records.filter(({ date }, at) => date.from <= fresh[at].year + 0.5 && fresh[at].year + 0.5 <= date.to);
  expect(inside.length / fresh.length).toSatisfy((share) => share > 0.68 && share < 0.92);
  expect([date, readdirSync(target)]).toEqual([null, ['new.csv']]);
});

test("new text gets the run's own tokens, though the lists that made them have gone", async () => {
  const speeches = readdirSync(SAMPLE).slice(60, 72);
  const files = {
    ...Object.fromEntries(speeches.map((name) => [name, readFileSync(join(SAMPLE, name))])),
    '1900.txt': '区块链技术与图书馆的碳中和。'.repeat(5),
  };
  const lists = { 'stopwords.txt': 'government !not fiscal_year', 'userdict.txt': '区块链\n碳中和\nsecretary of war' };
  const { run, pathOf } = await explore({ ...files, ...lists }, { learnPhrases: true, lemmatise: true, sweeps: 1 });
  for (const name of Object.keys(lists)) rmSync(pathOf(name));
  const { vocabulary, words } = run.corpus.tokens;
  expect(vocabulary).toEqual(expect.arrayContaining(['united_states', 'secretary_of_war', 'not', 'law', '碳中和']));

  const known = new Set(vocabulary);
  const again = [];
  // One at a time, so that nothing can be learned from them anew.
  for (const name of Object.keys(files)) {
    const { stream } = await readNewText(run, { target: join(folderWith({ [name]: `${files[name]}\n\n` }), name) }, 1);
    const spelt = Array.from(stream.words.subarray(0, stream.documentStarts.at(-1)), (word) => stream.vocabulary[word]);
    again.push(spelt.filter((word) => known.has(word)));
  }
  expect(again.flat().join(' ')).toBe(Array.from(words, (word) => vocabulary[word]).join(' '));
});

test("a table is read in the run's columns, however it was saved", async () => {
  const rows = plantedDocuments().map(({ year, text }) => `${year},${text},bread and oven`);
  const fitted = await explore(
    { 'a.csv': ['Year,Remark,Abstract', ...rows].join('\n') },
    { topics: 4, textColumns: ['Remark'] },
  );
  const table = iconv.encode(
    'ABSTRACT;remark\r\nbread and oven;canal barge mule\r\n\r\nbread and oven;zeppelin\r\n',
    'utf16',
  );
  const { records } = await infer(fitted.explorer.index, { target: folderWith({ 'b.csv': table }) });
  expect(records).toMatchObject([
    { line: 2, tokens: 3, topics: [{ id: idsOfThemes(fitted).early }] },
    { line: 4, tokens: 0, unknownTokens: 1, topics: [], date: null },
  ]);
});

test('a text file of several lines has one date, and is one record where the files of the corpus were', async () => {
  const target = join(folderWith({ 'new.txt': THEMES.late.words.join('\n') }), 'new.txt');
  const files = plantedDocuments(20).map(({ year, text }, at) => [`${year} letter ${spelling(at)}.txt`, text]);
  const [ofFiles, ofLines] = [await explore(Object.fromEntries(files), { topics: 4 }), await explorePlanted()];
  const lateIn = (records) => ({ records: { length: records }, date: { year: expect.closeTo(1987, -1.3) } });
  expect(await infer(ofFiles.explorer.index, { target })).toMatchObject(lateIn(1));
  expect(await infer(ofLines.explorer.index, { target })).toMatchObject(lateIn(10));
});

test('an undated run gives no date, and text with no known word is refused', async () => {
  const { explorer } = await explore({ 'texts.txt': asLineFiles(plantedDocuments())['texts.txt'] }, { topics: 4 });
  expect(await infer(explorer.index, typed('canal barge'))).toMatchObject({ tokens: 2, date: null, periods: null });
  for (const text of ['', '…', 'the zeppelin']) {
    await expect(infer(explorer.index, typed(text))).rejects.toThrow('None of the words');
  }
});

test("a list that the new text's recipe names by its whole path is not new text", async () => {
  const { explorer } = await explorePlanted({}, { sweeps: 2 });
  const target = folderWith({ 'new.txt': 'canal barge', 'mine.txt': 'radio' });
  writeFileSync(join(target, 'topics.json'), JSON.stringify({ stopwords: join(target, 'mine.txt') }));
  expect((await infer(explorer.index, { target })).records).toMatchObject([{ file: 'new.txt' }]);
});

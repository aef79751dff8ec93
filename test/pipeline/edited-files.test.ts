// A run holds places in its files, and the files can change under it.

import { readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WHOLE_FILE, explore, explorePlanted, exploreRefit, shownText, textIn } from '../support/exploring';
import { asLineFiles, plantedDocuments } from '../support/planted';

const QUICK = { topics: 2, sweeps: 2 };

describe('a passage', () => {
  test('is found after any lines are added, moved or changed around it, and is gone once it changes', async () => {
    const documents = plantedDocuments(3);
    const { explorer, queries, pathOf } = await explore(asLineFiles(documents), QUICK);
    const lines = documents.map(({ text }) => text);
    const fate = fc.record({
      before: fc.constantFrom('', '', 'canal radio bread\n', '\n\n', '运河 😀 '),
      change: fc.constantFrom('none', 'none', 'none', 'deleted', 'reworded'),
      rank: fc.nat(1),
    });
    const property = fc.asyncProperty(fc.tuple(...lines.map(() => fate)), async (fates) => {
      const written = (line) => ({ none: line, deleted: '', reworded: line.replace(' ', ' new ') });
      const pieces = fates.map(({ before, change, rank }, at) => ({ rank, text: before + written(lines[at])[change] }));
      const text = pieces
        .sort((a, b) => a.rank - b.rank)
        .map((piece) => piece.text)
        .join('\n');
      writeFileSync(pathOf('texts.txt'), text);
      for (const document of [...lines.keys()].reverse()) {
        const expected = fates[document].change === 'none' ? lines[document] : null;
        const { parts } = await explorer.locate(document);
        expect(parts && textIn(text, parts[0])).toBe(expected);
        const { passage } = await queries.document(document);
        expect(shownText(passage)).toBe(expected);
        expect(passage.place).toBe(`texts.txt:${parts?.[0].start.line ?? document + 1}`);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each([
    ['Chinese', '经济发展和社会进步', {}],
    ['traditional Chinese', '經濟發展與國際關係', {}],
    ['French with elisions', "l'administration d'aujourd l'économie", {}],
    ['decomposed accents', 'élève école été'.normalize('NFD'), {}],
    ['full-width letters', 'ｃａｎａｌ ｂａｒｇｅ', {}],
    ['irregular forms', 'mice geese teeth', { lemmatise: true }],
  ])('in %s is found below new lines', async (_, text, recipe) => {
    const files = asLineFiles([
      { text: 'radio valve', year: 1950 },
      { text, year: 1960 },
    ]);
    const { explorer, rewrite } = await explore(files, { ...QUICK, ...recipe });
    rewrite('texts.txt', (old) => `one more\nand another\n${old}`);
    expect((await explorer.locate(1)).parts).toEqual([
      { start: { line: 4, column: 1 }, end: { line: 4, column: text.length + 1 } },
    ]);
  });

  test('in JSON with escapes is found after a record is put before it', async () => {
    const json = '[{"year":1950,"text":"radio valve"},{"year":1960,"text":"\\u7ecf\\u6d4e\\u53d1\\u5c55"}]';
    const { queries, rewrite } = await explore({ 'a.json': json }, QUICK);
    rewrite('a.json', (old) => old.replace('[', '[{"year":1940,"text":"canal"},'));
    expect(shownText((await queries.document(1)).passage)).toBe('经济发展');
  });

  test("is looked for in an editor's unsaved text, and then in the file again", async () => {
    const { explorer, pathOf } = await explorePlanted({}, QUICK);
    const unsaved = `new\n\n${readFileSync(pathOf('texts.txt'), 'utf8')}`;
    expect((await explorer.locate(9, undefined, unsaved)).parts[0].start.line).toBe(12);
    expect((await explorer.locate(9)).parts[0].start.line).toBe(10);
  });

  test('whose file is deleted is still listed, without its text', async () => {
    const { explorer, queries, pathOf } = await explorePlanted({}, QUICK);
    rmSync(pathOf('texts.txt'));
    expect((await queries.passages(1, null, 0)).items.map(shownText)).toEqual(new Array(10).fill(null));
    expect((await queries.contexts('canal', null, 0)).items[0].text).toBeNull();
    await expect(explorer.locate(9)).rejects.toThrow(/moved or deleted/);
  });
});

test.each([1, 20_000])(
  'colours stay on their words below %d new lines, and leave a line that changed',
  async (count) => {
    const { explorer, pathOf } = await explore(asLineFiles(plantedDocuments(2)), QUICK);
    const path = pathOf('texts.txt');
    const { tokens: before } = await explorer.colouring({ path }, WHOLE_FILE, null);
    const unsaved = 'a new line\n'.repeat(count) + readFileSync(path, 'utf8').replace(' ', ' new ');
    const lower = ({ line, column }) => ({ line: line + count, column });
    expect(before).toHaveLength(8 * 24);
    expect((await explorer.colouring({ path, unsaved }, WHOLE_FILE, null)).tokens).toEqual(
      before.slice(24).map((token) => ({ ...token, start: lower(token.start), end: lower(token.end) })),
    );
  },
);

describe('a run', () => {
  const writing =
    (name, text) =>
    ({ pathOf }) =>
      writeFileSync(pathOf(name), text);
  const replacing =
    (name, from, to) =>
    ({ rewrite }) =>
      rewrite(name, (text) => text.replace(from, to));
  const planted = { ...asLineFiles(plantedDocuments(5)), 'stopwords.txt': 'mule', 'userdict.txt': 'canal barge' };
  const table = { 'a.csv': 'year,text\n1950,canal barge\n1960,radio valve\n' };
  const catalogued = {
    'a.txt': 'canal barge',
    'b.txt': 'radio',
    'metadata.csv': 'file,year\na.txt,1950\nb.txt,1960\n',
  };

  test.each([
    ['new stopwords', planted, writing('stopwords.txt', 'mule canal radio'), '2 words to leave out'],
    ['a stopword removed', planted, writing('stopwords.txt', ''), '1 word to bring back'],
    ['a built-in stopword taken back', planted, writing('stopwords.txt', 'mule !the'), '1 word to bring back'],
    ['a longer text', planted, replacing('texts.txt', ' ', ' new '), '1 file changed'],
    ['another text of the same size', planted, replacing('texts.txt', 'radio', 'video'), '1 file changed'],
    ['another timestamp', planted, replacing('years.txt', '19', '18'), '1 file changed'],
    ['another date in a table', table, replacing('a.csv', '1950', '1951'), '1 file changed'],
    ['another date in a catalogue', catalogued, replacing('metadata.csv', '1950', '1951'), '1 file changed'],
    ['a deleted file', catalogued, ({ pathOf }) => rmSync(pathOf('b.txt')), '1 file changed'],
    ['a new file', table, writing('b.csv', 'year,text\n1970,modem disk\n1971,pixel byte\n'), '1 new file'],
    ['a new phrase', planted, writing('userdict.txt', 'radio valve'), 'the dictionary changed'],
    ['a new recipe', planted, writing('topics.json', '{ "seed": 2 }'), 'the recipe changed'],
  ])('is out of date after %s, until it is refitted', async (_, files, change, reason) => {
    const fitted = await explore(files, { topics: 1, sweeps: 2 });
    expect((await fitted.explorer.status()).changes).toEqual([]);
    change(fitted);
    expect((await fitted.explorer.status()).changes).toEqual([reason]);
    expect((await (await exploreRefit(fitted, { sweeps: 2 })).explorer.status()).changes).toEqual([]);
  });

  test('is not out of date for new file times, a comment among the stopwords or a README', async () => {
    const { explorer, pathOf, rewrite } = await explore(planted, QUICK);
    for (const name of Object.keys(planted)) utimesSync(pathOf(name), 1e9, 1e9);
    rewrite('stopwords.txt', (text) => `# Animals\n${text}`);
    writeFileSync(pathOf('README.md'), 'About');
    expect(await explorer.status()).toEqual({ changes: [], stopwords: ['mule'], keptWords: [] });
  });
});

test('recording the columns that a run had found leaves it up to date, and naming others does not', async () => {
  const rows = plantedDocuments().map(({ year, text }) => `${year},${text},the rest`);
  const { explorer, pathOf } = await explore({ 'a.csv': ['Year,Text,Other', ...rows].join('\n') }, { sweeps: 1 });
  const changesWith = async (recipe) => {
    writeFileSync(pathOf('topics.json'), JSON.stringify(recipe));
    return (await explorer.status()).changes;
  };
  expect(await changesWith({ textColumns: ['Text'], dateColumns: ['Year'] })).toEqual([]);
  expect(await changesWith({ textColumns: ['Other'] })).toEqual(['the recipe changed']);
});

import { describe, expect, test } from 'vitest';
import { seededIntegers } from '../../src/models/random';
import { allPages, explore, explorePlanted, idsOfThemes, markedIn, shownText, textIn } from '../support/exploring';
import { THEMES, asLineFiles, plantedDocuments } from '../support/planted';

const DOCUMENTS = plantedDocuments();
const wordsIn = (documents) => documents.flatMap(({ text }) => text.split(' ')).filter((word) => word !== 'the');
const usesOf = (word, documents) => wordsIn(documents).filter((each) => each === word).length;
const between = (from, to) => DOCUMENTS.filter(({ year }) => year >= from && year <= to);
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The bins of some years, both included. */
function period({ queries }, from, to) {
  const { bins } = queries.overview().timeline;
  return { from: bins.findIndex(({ start }) => start === from), to: bins.findIndex(({ end }) => end === to + 1) };
}

describe('the overview', () => {
  test('has each era peak in its own years, and only the last one rise', async () => {
    const fitted = await explorePlanted();
    const { topics, timeline } = fitted.queries.overview();
    const ids = idsOfThemes(fitted);
    for (const theme of ['early', 'middle', 'late']) {
      const { trend, share } = topics[ids[theme] - 1];
      const { from, to } = THEMES[theme];
      expect(timeline.bins[trend.peak].start).toBeGreaterThanOrEqual(from);
      expect(timeline.bins[trend.peak].start).toBeLessThanOrEqual(to);
      expect(trend.rise > 1).toBe(theme === 'late');
      expect(share).toBeCloseTo(0.25, 2);
    }
    expect(timeline.bins.map(({ tokens }) => tokens)).toEqual(
      timeline.bins.map(({ start, end }) => 24 * between(start, end - 1).length),
    );
  });

  test('says that one Beta describes two humps badly, and not one hump', async () => {
    const random = seededIntegers(3);
    // The second smallest of five uniform draws is Beta(2, 4).
    const fromBeta = () => Array.from({ length: 5 }, () => random(100)).sort((a, b) => a - b)[1];
    const twoHumps = (at) => (at % 2 ? 25 : 70) + random(5);
    const misfitOf = async (yearOf) => {
      const years = [0, 99, ...Array.from({ length: 398 }, (_, at) => yearOf(at))];
      const documents = DOCUMENTS.map(({ text }, at) => ({ text, year: 1900 + years[at] }));
      return (await explore(asLineFiles(documents), { topics: 1, sweeps: 2 })).queries.overview().topics[0].trend
        .misfit;
    };
    expect([await misfitOf(fromBeta), await misfitOf(twoHumps)]).toEqual([false, true]);
  });

  test('marks a last period that the corpus only begins', async () => {
    const documents = DOCUMENTS.map(({ text }, at) => ({ text, year: 1900 + (at % 101) }));
    const { bins } = (await explore(asLineFiles(documents), { topics: 1, sweeps: 2 })).queries.overview().timeline;
    expect(bins.filter(({ partial }) => partial).map(({ start }) => start)).toEqual([2000]);
  });

  test("has a heatmap in which each topic's own words stand out", async () => {
    const fitted = await explorePlanted();
    const { words, owners, shares } = fitted.queries.heatmap();
    const ids = idsOfThemes(fitted);
    expect(owners).toEqual(words.map((word) => ids[Object.keys(THEMES).find((at) => THEMES[at].words.includes(word))]));
    expect(words).toHaveLength(12);
    shares.forEach((row, topic) =>
      expect(row.map((share) => share > 0.05)).toEqual(owners.map((owner) => owner === topic + 1)),
    );
  });
});

describe('a topic', () => {
  test('narrows its words and passages to a period', async () => {
    const fitted = await explorePlanted();
    const { early } = idsOfThemes(fitted);
    const years = period(fitted, 1904, 1909);
    const words = fitted.queries.topic(early, years).words.filter(({ word }) => THEMES.early.words.includes(word));
    expect(Object.fromEntries(words.map(({ word, overall }) => [word, overall]))).toEqual(
      Object.fromEntries(THEMES.early.words.map((word) => [word, usesOf(word, between(1904, 1909))])),
    );
    expect(words.filter(({ tokens, overall }) => tokens > overall || tokens < 0.9 * overall)).toEqual([]);

    const passages = await allPages((page) => fitted.queries.passages(early, years, page));
    const expected = DOCUMENTS.slice(0, 100).filter(({ year }) => year >= 1904 && year <= 1909);
    expect(passages.map((passage) => `${passage.date} ${shownText(passage)}`).sort()).toEqual(
      expected.map(({ year, text }) => `${year} ${text}`).sort(),
    );
  });

  test('has nothing in a period before its time', async () => {
    const fitted = await explorePlanted();
    const [{ late }, years] = [idsOfThemes(fitted), period(fitted, 1900, 1909)];
    expect(fitted.queries.topic(late, years).words).toEqual([]);
    expect(await fitted.queries.passages(late, years, 0)).toEqual({ items: [], total: 0 });
  });

  test('lists its passages once each, the fullest first, in the order in which they are stepped through', async () => {
    const fitted = await explorePlanted();
    const { middle } = idsOfThemes(fitted);
    const passages = await allPages((page) => fitted.queries.passages(middle, null, page));
    const [documents, shares] = ['document', 'share'].map((key) => passages.map((passage) => passage[key]));
    expect(documents.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, at) => 100 + at));
    expect(shares).toEqual(passages.map((passage) => markedIn(passage).length / 24).sort((a, b) => b - a));
    expect(fitted.explorer.documentsOn(middle, null)).toEqual(documents);
  });

  test('that the run does not have is refused', async () => {
    const { queries } = await explorePlanted({}, { sweeps: 2 });
    for (const id of [0, 5, 1.5]) expect(() => queries.topic(id, null)).toThrow(`no topic ${id}`);
    await expect(queries.document(400)).rejects.toThrow('no such document');
  });
});

describe('facets', () => {
  const journalOf = (at) => (at < 100 ? 'Waterways' : at % 2 ? 'Gazette' : 'Courier');
  const rows = DOCUMENTS.map(({ year, text }, at) => `${year},${journalOf(at)},${text}\n`);
  const exploreTable = () => explore({ 'a.csv': `year,journal,text\n${rows.join('')}` }, { topics: 4 });

  test("give a topic's share of each value's text", async () => {
    const fitted = await exploreTable();
    const { early, late } = idsOfThemes(fitted);
    const sharesOf = (id, years = null) =>
      Object.fromEntries(fitted.queries.topic(id, years).facets[0].values.map(({ value, share }) => [value, share]));
    const about = (share) => expect.closeTo(share, 1);
    expect(sharesOf(early)).toEqual({ Waterways: about(1), Gazette: about(0), Courier: about(0) });
    expect(sharesOf(late)).toEqual({ Waterways: about(0), Gazette: about(1 / 3), Courier: about(1 / 3) });
    expect(sharesOf(early, period(fitted, 1930, 1999))).toEqual({ Gazette: about(0), Courier: about(0) });
    expect((await fitted.queries.document(0)).passage.facets).toEqual([{ name: 'journal', value: 'Waterways' }]);
  });

  test("narrow a topic's passages, words and chart to one value, also within a period", async () => {
    const fitted = await exploreTable();
    const { queries } = fitted;
    const { late } = idsOfThemes(fitted);
    const { code } = queries.topic(late, null).facets[0].values.find(({ value }) => value === 'Gazette');
    const gazette = DOCUMENTS.filter((_, at) => journalOf(at) === 'Gazette');
    const own = DOCUMENTS.slice(200, 300).filter((document) => gazette.includes(document));
    const listed = async (slice) =>
      (await allPages((page) => queries.passages(late, slice, page))).map(shownText).sort();
    const textsOf = (documents) => documents.map(({ text }) => text).sort();
    expect(await listed({ facet: 0, code })).toEqual(textsOf(own));
    expect(await listed({ facet: 0, code, ...period(fitted, 1990, 1999) })).toEqual(
      textsOf(own.filter(({ year }) => year >= 1990)),
    );

    const { words, inValue, facets } = queries.topic(late, { facet: 0, code });
    expect(words.find(({ word }) => word === 'modem').overall).toBe(usesOf('modem', gazette));
    expect(inValue.timeline.bins.map(({ tokens }) => tokens)).toEqual(
      inValue.timeline.bins.map(
        ({ start, end }) => 24 * gazette.filter(({ year }) => year >= start && year < end).length,
      ),
    );
    expect(facets[0].values).toHaveLength(3);
  });

  test('can be compared by value', async () => {
    const { queries } = await exploreTable();
    const { values } = queries.overview().facets[0];
    const slice = (wanted) => ({ facet: 0, code: values.find(({ value }) => value === wanted).code });
    const { documents, words } = queries.compare(slice('Gazette'), slice('Waterways'));
    expect(documents).toEqual([150, 100]);
    expect(words.rose.map(({ word }) => word).sort()).toEqual(THEMES.early.words.toSorted());
  });
});

describe('comparing periods', () => {
  test('shows which topics and words rose and fell', async () => {
    const fitted = await explorePlanted();
    const { early, late } = idsOfThemes(fitted);
    const sides = [between(1900, 1929), between(1970, 1999)];
    const { documents, tokens, topics, words } = fitted.queries.compare(
      period(fitted, 1900, 1929),
      period(fitted, 1970, 1999),
    );
    expect([documents, tokens]).toEqual([sides.map(({ length }) => length), sides.map((side) => wordsIn(side).length)]);
    const leading = (list) =>
      list
        .slice(0, 10)
        .map(({ word }) => word)
        .sort();
    expect([leading(words.rose), leading(words.fell)]).toEqual([
      THEMES.late.words.toSorted(),
      THEMES.early.words.toSorted(),
    ]);
    for (const { word, shares } of [...words.rose, ...words.fell])
      expect(shares).toEqual(sides.map((side) => usesOf(word, side) / wordsIn(side).length));
    const rounded = (id) => topics[id - 1].shares.map(Math.round);
    expect([rounded(early), rounded(late)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
    for (const side of [0, 1]) expect(sum(topics.map(({ shares }) => shares[side]))).toBeCloseTo(1, 12);
  });

  test('finds no word against a period with no text', async () => {
    const fitted = await explore(asLineFiles(DOCUMENTS.slice(0, 300)), { topics: 1, sweeps: 2 });
    expect(fitted.queries.compare(period(fitted, 1926, 1935), period(fitted, 1900, 1999))).toEqual({
      documents: [0, 300],
      tokens: [0, 7200],
      topics: [{ id: 1, shares: [0, 1] }],
      words: { rose: [], fell: [] },
    });
  });
});

describe('a word', () => {
  test('has its counts, its topic and its use over time', async () => {
    const fitted = await explorePlanted();
    const { bins } = fitted.queries.overview().timeline;
    const detail = fitted.queries.word('modem');
    expect(detail).toMatchObject({
      tokens: usesOf('modem', DOCUMENTS),
      documents: DOCUMENTS.filter(({ text }) => text.includes('modem')).length,
      perBin: bins.map(({ start, end }) => usesOf('modem', between(start, end - 1))),
    });
    expect(detail.topics[0]).toEqual({ id: idsOfThemes(fitted).late, share: expect.closeTo(1, 1) });
    expect(fitted.queries.word('the')).toBeNull();
  });

  test('has its lines in context by date, as a reader sees them, each leading to the word', async () => {
    const csv = 'year,text\n1990,"The ""Canal"" and\nits barge"\n,undated canal\n1950,canal locks\n';
    const { queries, explorer } = await explore(
      { 'a.csv': csv },
      { topics: 1, sweeps: 2, textColumns: ['text'], dateColumns: ['year'] },
    );
    const { items } = await queries.contexts('canal', null, 0);
    expect(items.map(({ place, date, text }) => [place, date, text.join('|').trimEnd()])).toEqual([
      ['a.csv:5', '1950', '|canal| locks'],
      ['a.csv:2', '1990', 'The "|Canal|" and its barge'],
      ['a.csv:4', null, 'undated |canal|'],
    ]);
    for (const { document, token, text } of items)
      expect(textIn(csv, (await explorer.locate(document, token)).parts[0])).toBe(text[1]);
  });

  test('has a context that cuts no character in half', async () => {
    const faces = '😀'.repeat(60);
    const { queries } = await explore(
      { 'a.txt': `radio ${faces} canal ${faces} radio`, 'b.txt': 'valve' },
      { topics: 1, sweeps: 2 },
    );
    expect((await queries.contexts('canal', null, 0)).items[0].text.join('')).toMatch(/^(😀)+ canal (😀)+$/);
  });

  test('that is spread over all topics is suggested as a stopword', async () => {
    const documents = DOCUMENTS.map(({ year, text }, at) => ({ year, text: at % 2 ? text : `${text} said` }));
    const { suggested, builtIn } = (await explore(asLineFiles(documents), { topics: 4 })).queries.stopwords();
    expect(suggested[0]).toEqual({ word: 'said', tokens: 200, topics: 4 });
    // Every theme has some of the constant one's words too.
    expect(suggested.slice(1).filter(({ word }) => !THEMES.constant.words.includes(word))).toEqual([]);
    expect(builtIn).toEqual(['the']);
  });
});

test('a document has its mixture, and others of its main theme as the likest', async () => {
  const text = `${THEMES.late.words.join(' ')} modem disk, and the canal barge lock wharf`;
  const fitted = await explorePlanted(asLineFiles([...DOCUMENTS, { text, year: 1980 }]), { model: 'lda' });
  const { early, late } = idsOfThemes(fitted);
  const { passage, mixture, similar } = await fitted.queries.document(400);
  expect([passage.place, passage.date, shownText(passage)]).toEqual(['texts.txt:401', '1980', text]);
  expect(markedIn(passage)).toEqual(text.replace(', and the', '').split(' '));
  expect(mixture).toEqual([
    { id: late, share: 12 / 16 },
    { id: early, share: 4 / 16 },
  ]);
  expect(similar.map(({ document }) => Math.floor(document / 100))).toEqual([2, 2, 2, 2, 2]);
});

test('an editor is given the words in sight with their topics, and marks for the whole file', async () => {
  const fitted = await explorePlanted();
  const { explorer, pathOf } = fitted;
  const { early, late } = idsOfThemes(fitted);
  const file = { path: pathOf('texts.txt') };
  const inSight = { start: { line: 3, column: 1 }, end: { line: 5, column: 2 } };
  const { tokens, marks } = await explorer.colouring(file, inSight, late);

  const text = asLineFiles(DOCUMENTS)['texts.txt'];
  const expected = wordsIn(DOCUMENTS.slice(2, 5));
  expect([tokens.map((token) => textIn(text, token)), tokens.map(({ word }) => word)]).toEqual([expected, expected]);
  const own = tokens.filter(({ word }) => THEMES.early.words.includes(word));
  expect(new Set(own.map(({ topic }) => topic))).toEqual(new Set([early]));
  expect(marks.map(({ start, topic }) => [start.line, topic])).toEqual(
    Array.from({ length: 100 }, (_, at) => [201 + at, late]),
  );
  expect((await explorer.colouring(file, inSight, null)).marks[0].topic).toBe(early);

  expect(await explorer.documentAt(file, { line: 7, column: 4 })).toBe(6);
  expect(await explorer.documentAt(file, { line: 401, column: 1 })).toBeNull();
  expect(await explorer.colouring({ path: pathOf('years.txt') }, inSight, null)).toBeNull();
});

test('with no dates, every question still has an answer in plain JSON', async () => {
  const { queries } = await explore({ 'a.txt': 'canal barge', 'b.txt': 'radio' }, { topics: 3, sweeps: 2 });
  const all = { from: 0, to: 9 };
  const answers = [
    ...[queries.overview(), queries.heatmap(), queries.stopwords(), queries.methods(), queries.word('canal')],
    ...[1, 2, 3].map((id) => queries.topic(id, null)),
    ...[queries.compare(all, all), await queries.document(1), await queries.contexts('radio', null, 0)],
  ];
  expect(JSON.parse(JSON.stringify(answers))).toEqual(answers);
});

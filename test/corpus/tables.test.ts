import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { workbook } from '../support/office';
import { read } from '../support/reading';

const EXPECTED = ['1901 canal locks barge', '1950 radio waves', '1980 disk drives'];

describe('one table, however it was saved', () => {
  const CLEAN = 'year,text\n1901,"Canal locks, barge"\n1950,Radio waves\n1980,Disk drives\n';
  test.each([
    ['as it should be', CLEAN],
    ['from Windows', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['from an old Mac', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16', encode(CLEAN, 'utf16le', { addBOM: true })],
    ['with semicolons', 'year;text\n1901;Canal locks, barge\n1950;Radio waves\n1980;Disk drives'],
    ['with a line for Excel', 'sep=;\nyear;text\n1901;Canal locks, barge\n1950;Radio waves\n1980;Disk drives'],
    ['with bars', 'year|text\n1901|Canal locks, barge\n1950|Radio waves\n1980|Disk drives'],
    ['with tabs and a bare quotation', 'year\ttext\n1901\t"Canal" locks, barge\n1950\t"Radio waves\n1980\tDisk drives'],
    ['with spaces after commas', 'year, text\n1901, "Canal locks, barge"\n1950, Radio waves\n1980, Disk drives'],
    ['with backslashes', 'year,text\n1901,"\\"Canal\\", locks\\nbarge"\n1950,"Radio waves"\n1980,Disk drives'],
    [
      'with a cell of several lines',
      'year,text\n1901,"Canal\r\n\r\nlocks,\n""barge"""\r\n1950,Radio waves\n1980,Disk drives',
    ],
    ['under a title', `Patents, by year,\nExported 2021-03-04\n,\n${CLEAN}`],
    [
      'with empty rows and columns',
      ',Year ,TEXT,\n,,,\n,1901,"Canal locks, barge",\n\n,1950,Radio waves,\n,1980,Disk drives,,\n,,,',
    ],
    ['twice joined', 'year,text\n1901,"Canal locks, barge"\n\ufeffyear,text\r\n1950,Radio waves\r\n1980,Disk drives'],
    ['with no header', CLEAN.replace('year,text\n', '')],
    ['from R', '"year","text"\n"1",1901,"Canal locks, barge"\n"2",1950,"Radio waves"\n"3",1980,"Disk drives"'],
    ['from pandas', ',year,text\n0,1901.0,"Canal locks, barge"\n1,1950.0,Radio waves\n2,1980.0,Disk drives'],
    ['with thousands set apart', CLEAN.replace(/^1(\d{3})/gm, '"1,$1"')],
    ['with a stray zero byte', CLEAN.replace('Radio ', 'Radio\0')],
    ['from Qualtrics', CLEAN.replace('\n', '\nWhen?,What?\n"{""ImportId"":1}","{""ImportId"":2}"\n')],
    ['with names of its own', 'jaar,tekst\n1901,"Canal locks, barge"\n1950,Radio waves\n1980,Disk drives'],
  ])('%s', async (_, content) => {
    expect(await read({ 'a.csv': content })).toMatchObject({ texts: EXPECTED, problems: [] });
  });

  test.each(['year\ttext', 'Text,Year', ''])('as a .txt file with the header %j', async (header) => {
    const rows = EXPECTED.map((row) => row.replace(' ', '\t').split('\t'));
    const lines = rows.map((cells) => (header.includes(',') ? cells.reverse().join(',') : cells.join('\t')));
    expect((await read({ 'a.txt': [header, ...lines].join('\n').trim() })).texts).toEqual(EXPECTED);
  });

  test.each([
    'year,text,stars\n1901,Canal locks, barge,5\n1950,Radio waves,4\n1980,Disk drives,5',
    'text,year,stars\nCanal, locks, barge,1901,5\nRadio waves,1950,4\nDisk drives,1980,5',
  ])('with commas that no one quoted: %j', async (content) => {
    expect(await read({ 'a.csv': content })).toMatchObject({
      texts: EXPECTED,
      facets: { stars: ['5', '4', '5'] },
      problems: [expect.stringMatching(/^a\.csv:2 This row has more cells than the header/)],
    });
  });

  const ROWS = [
    { year: 1901, text: 'Canal locks, barge' },
    { year: 1950, text: 'Radio waves' },
    { year: 1980, text: 'Disk drives' },
  ];
  const column = (key) => ROWS.map((row) => row[key]);
  test.each([
    ['a list', JSON.stringify(ROWS, null, 2)],
    ['lines', ROWS.map((row) => JSON.stringify(row)).join('\r\n\r\n')],
    [
      'a list in a wrapper',
      JSON.stringify({ title: 'Patents', date: '2021-03-04', result: { count: 3, items: ROWS } }),
    ],
    ['records by id', JSON.stringify({ a: ROWS[0], b: ROWS[1], c: ROWS[2] })],
    ['columns', JSON.stringify({ year: column('year'), text: column('text') })],
    ["pandas's columns", JSON.stringify({ year: { ...column('year') }, text: { ...column('text') } })],
    ['rows as lists', JSON.stringify(ROWS.map(Object.values))],
    [
      'nested fields',
      JSON.stringify(
        ROWS.map(({ year, text }) => ({ meta: { year }, body: text.split(', '), user: { year: 1066 + year } })),
      ),
    ],
    ["Python's NaN", JSON.stringify(ROWS).replaceAll('}', ', "score": NaN, "limit": -Infinity}')],
  ])('as JSON with %s', async (name, content) => {
    const recipe = name === 'nested fields' ? { dateColumns: ['meta.year'] } : {};
    expect(await read({ 'a.json': content }, recipe, 'a.json')).toMatchObject({ texts: EXPECTED, problems: [] });
  });

  test('as one JSON file for each record', async () => {
    const files = Object.fromEntries(ROWS.map((row, at) => [`${at}.json`, JSON.stringify(row)]));
    expect(await read({ ...files, 'package.json': '{ "description": "tools" }' })).toMatchObject({
      texts: EXPECTED,
      problems: [],
    });
  });

  test.each([
    (row) => `<row><year>${row.year}</year><text><![CDATA[${row.text}]]></text></row>`,
    (row) => `<speech year="${row.year}"><p>${row.text.replace(' ', '</p><p>')}</p></speech>`,
    (row) => `<row Id='7' Year="${row.year}" Body="&lt;p&gt;${row.text}"/>`,
  ])('as XML: %s', async (element) => {
    const xml = `<?xml version="1.0"?>\n<all><count>3</count>\n${ROWS.map(element).join('\n')}</all>`;
    expect((await read({ 'a.xml': xml })).documents).toEqual(EXPECTED.map((text, row) => `a.xml:${row + 3} ${text}`));
  });

  test('as a workbook, whose line numbers are its row numbers', async () => {
    const header = ['Year', 'Text'];
    const [first, ...rest] = ROWS.map(Object.values);
    const sheets = { Later: [['Patents'], [], header, ...rest], Notes: [['Made in 2021']], Earlier: [header, first] };
    expect(await read({ 'a.xlsx': workbook(sheets) })).toMatchObject({
      documents: [`a.xlsx:4 ${EXPECTED[1]}`, `a.xlsx:5 ${EXPECTED[2]}`, `a.xlsx:10 ${EXPECTED[0]}`],
      problems: ["a.xlsx:7 Skipped: this sheet does not have the main sheet's columns."],
    });
    const dated = workbook({
      Sheet: [
        ['When', 'Text'],
        [new Date('1901-05-06'), 'Canal\nlocks'],
      ],
    });
    expect((await read({ 'a.xlsx': dated })).texts).toEqual(['1901-05-06 canal locks']);
  });
});

describe('what is wrong with a table', () => {
  test('rows without a text or a date are listed at their lines, and no words are lost', async () => {
    const csv =
      'id,date,text\n1,1901-05-06,"canal\nlock"\n2,,radio\n3,1950-01-01,NA\n4,soon,disk\n5,1980-02-30,modem\n6';
    expect(await read({ 'export 2021.csv': csv })).toMatchObject({
      texts: ['1901-05-06 canal lock', 'undated radio', 'undated disk', 'undated modem'],
      problems: [
        'export 2021.csv:5 Skipped: there is no text under text.',
        'export 2021.csv:8 Skipped: there is no text under text.',
        'export 2021.csv:4 The date is missing, so the text is used without one.',
        'export 2021.csv:6 "soon" is not a date, so the text is used without one.',
        'export 2021.csv:7 "1980-02-30" is not a date, so the text is used without one.',
      ],
    });
  });

  test('a broken line of JSON Lines costs only itself', async () => {
    expect(await read({ 'a.jsonl': '{"text": "canal"}\n{"text": "rad\n{"text": "disk"}' })).toMatchObject({
      documents: ['a.jsonl:1 undated canal', 'a.jsonl:3 undated disk'],
      problems: [expect.stringMatching(/^a\.jsonl:2 Skipped: this is not valid JSON/)],
    });
  });

  test.each([
    [{ 'a.csv': 'year,text\n1901,canal\n1950,"radio\n1980,disk\n' }, 'a.csv, line 3: a quote is not closed'],
    [{ 'a.csv': 'year,text\n1950,"radio\n1980,"disk"\n1990,"modem"' }, 'a.csv, line 2: a quote is not closed'],
    [{ 'a.json': '[\n{"text": "canal"}\n{"text": "radio"}]' }, 'a.json, line 3: this is not valid JSON'],
    [{ 'a.json': '['.repeat(1e5) }, 'a.json, line 1: this is nested over 200 deep'],
    [{ 'a.bib': '@article{a,\ntitle = {Canal {locks},\n' }, 'a.bib, line 2: a brace is not closed'],
    [{ 'a.csv': 'id,year\n1,1901\n2,1950' }, 'a.csv has no column of text, among "id", "year"'],
    [{ 'a.csv': 'year,text\n' }, 'a.csv: Skipped: it has no rows'],
    [
      { 'a.csv': 'date,text\n5th Floréal 3,canal\n9th Thermidor 2,radio' },
      'a.csv, line 2: "5th Floréal 3" is not a date',
    ],
    [{ 'a.xlsx': 'year,text' }, 'a.xlsx: Skipped: it is damaged'],
    [{ 'a.xls': 'x' }, 'save it as .xlsx or .csv'],
  ])('%j is refused', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

describe('choosing columns', () => {
  const LONG = 'the canal was dug by hand over many years';
  const table = (rows) => ({
    'a.csv': [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join(',')).join('\n'),
  });
  const twice = (row, second = {}) => table([row, { ...row, ...second }]);

  test.each([
    [
      {
        Abstract: LONG,
        Authors: `${LONG} ${LONG}`,
        Title: 'Locks',
        'Date Added': '2024-01-01',
        'Publication Year': 1901,
      },
      'Title,Abstract',
      'Publication Year',
    ],
    [{ Id: 7, Time: 1303862400, Summary: 'Good', Text: LONG }, 'Summary,Text', 'Time'],
    [{ 年份: 2007, 期: '06', 题名: '论图书馆', 摘要: '图书馆的数字资源' }, '题名,摘要', '年份'],
    [{ Title: 'Locks', References: `${LONG} ${LONG}`, Year: 1901 }, 'Title', 'Year'],
    [{ name: 'Ann Lee', q7: LONG, stamp: '2021-03-04', zip: 44259 }, 'q7', 'stamp'],
    [{ review: 5, comment: 'Fine', updated_at: '2022-01-01', created_at: '2021-03-04' }, 'comment', 'created_at'],
    [{ text: LONG, year: 2021, month: 3, day: 4 }, 'text', 'year,month,day'],
    [{ text: LONG, chapter: 3, page: 1999 }, 'text', 'chapter'],
    [
      { Summary: 'Of canals', Transcription: LONG, 'Date scanned': '2020-01-01', 'Date written': '1850-03-04' },
      'Summary,Transcription',
      'Date written',
    ],
    [{ content: LONG, repliedAt: '2023-01-01', at: '2021-03-04', Year: 2 }, 'content', 'at'],
    [{ text: LONG, price: 12.5 }, 'text', ''],
  ])('%j needs no question', async (row, text, date) => {
    const [use] = (await read(twice(row))).reading.columns;
    expect([use.text.join(), use.date.join()]).toEqual([text, date]);
  });

  test.each([
    [{ pros: LONG, cons: LONG }, 'textColumns', ['pros', 'cons'], /"pros", "cons".*--text-column/],
    [
      { text: LONG, order_date: '2021-03-04', ship_date: '2021-04-05' },
      'dateColumns',
      ['order_date', 'ship_date', 'None'],
      /--date-column/,
    ],
    [
      { text: LONG, Year: 2001, 'Review Date': '2021-03-04' },
      'dateColumns',
      ['Year', 'Review Date', 'None'],
      /--date-column/,
    ],
    [{ pros: `${LONG} ${LONG} ${LONG}`, cons: LONG }, 'textColumns', ['pros', 'cons'], /--text-column/],
    [{ text: LONG, 'Date Added': '2024-01-01' }, 'dateColumns', ['Date Added', 'None'], /"Date Added"/],
    [
      { text: LONG, date: '03/04/2021' },
      'dateOrder',
      ['3 April', '4 March'],
      /a\.csv, line 2: "03\/04\/2021".*dateOrder/,
    ],
    [
      { text: LONG, date: '25-Mar-21' },
      'twoDigitYearsFrom',
      ['1950 to 2049', '2000 to 2099', '1900 to 1999', '1800 to 1899'],
      /has no century/,
    ],
  ])('%j is asked about', async (row, key, labels, message) => {
    const error = await read(twice(row)).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.question).toMatchObject({ key, options: labels.map((label) => ({ label })) });
  });

  test('a column of prose that is not read is named', async () => {
    const { reading } = await read(twice({ text: `${LONG} ${LONG}`, reply: LONG, shop: 'Acme' }));
    expect(reading.columns).toMatchObject([{ text: ['text'], unused: ['reply'] }]);
  });

  test('posts and comments in one file each give their own text', async () => {
    const lines = ['{"title": "Canal", "selftext": "Locks"}', '{"body": "Radio"}', '{"body": "[deleted]"}'];
    expect((await read({ 'a.jsonl': lines.join('\n') })).texts).toEqual(['undated canal locks', 'undated radio']);
  });

  test('a year, a month and a day make one date, and the year has the last word', async () => {
    const rows = [
      { text: 'canal', year: 1901, month: 5, day: 6 },
      { text: 'radio', year: 1950, month: 'Jun', day: '' },
      { text: 'disk', year: 1980, month: '', day: 7 },
    ];
    expect((await read(table(rows))).texts).toEqual(['1901-05-06 canal', '1950-06 radio', '1980 disk']);
    const early = twice({ text: 'canal', year: 2013, date: '2012-07-03' }, { year: '' });
    expect((await read(early)).texts).toEqual(['2013 canal', '2012-07-03 canal']);
  });

  test("the recipe's columns are taken in any letter case, each list by the tables that have it in full", async () => {
    const files = {
      'a.csv': 'Title,Pros,Cons,Year\nlock,canal,barge,1901',
      'b.csv': 'Title,Abstract,Year\nvalve,radio,1950',
      'topics.json': '{ "textColumns": [["title", "cons"], ["title", "abstarct"]] }',
    };
    expect(await read(files)).toMatchObject({
      texts: ['1901 lock barge', '1950 valve radio'],
      problems: ['topics.json:1 No table has the column "abstarct", so that list of "textColumns" was not used.'],
    });
    await expect(read(files, { dateColumns: ['when'] })).rejects.toThrow(
      'No table has the column "when". There are "Title", "Pros"',
    );
    expect((await read(files, { dateColumns: [] })).dates).toEqual([]);
  });

  test('the order of day and month is decided for each file, and else by the others', async () => {
    const csv = (...dates) => ['date,text', ...dates.map((date) => `${date},canal`)].join('\n');
    const daysOf = async (files) => (await read(files, { duplicates: 'keep' })).texts.map((text) => text.slice(5, 10));
    expect(
      await daysOf({ 'uk.csv': csv('25/12/2020', '03/04/2021'), 'us.csv': csv('12/25/2020', '03/04/2021') }),
    ).toEqual(['12-25', '04-03', '12-25', '03-04']);
    expect(await daysOf({ 'a.csv': csv('03/04/2021'), 'b.csv': csv('12/25/2020') })).toEqual(['03-04', '12-25']);
  });

  test('short columns whose values repeat are facets, and ids are not', async () => {
    const rows = ['a', 'b', 'A', 'b.'].map((shop, at) => ({
      key: `k${at}`,
      shop,
      journal: `J${at}`,
      same: 'x',
      text: LONG,
    }));
    expect((await read(table(rows))).facets).toEqual({ shop: ['a', 'b', 'a', 'b'], journal: ['J0', 'J1', 'J2', 'J3'] });
    expect(Object.keys((await read(table(rows), { facetColumns: ['key'] })).facets)).toEqual(['key']);
  });

  test('a chosen facet with no value is left out, since there is nothing to compare by it', async () => {
    const { facets } = await read(twice({ text: LONG, shop: '', town: 'Ely' }), { facetColumns: ['shop', 'town'] });
    expect(facets).toEqual({ town: ['Ely', 'Ely'] });
  });

  test('tables with no date column are dated by their names, and one with no text is skipped', async () => {
    const files = {
      'reviews 1901.csv': 'text\ncanal, lock',
      'reviews 1950.csv': 'text\nradio',
      'shops.csv': 'id,name\n1,Acme\n2,Apex',
    };
    expect(await read(files)).toMatchObject({
      texts: ['1901 canal lock', '1950 radio'],
      problems: ['shops.csv:1 Skipped: none of its columns holds text.'],
    });
  });

  test('a table that lists the files dates them, and is no text itself', async () => {
    const catalogue =
      'File,Title,Date,Party\nA,On canals,6 May 1901,Whig\nletters/b.txt,On radio,1950,Tory\nc.txt,Lost,1960,Whig';
    expect(await read({ 'letters/a.txt': 'canal', 'letters/b.txt': 'radio', 'metadata.csv': catalogue })).toMatchObject(
      {
        documents: ['letters/a.txt:1 1901-05-06 canal', 'letters/b.txt:1 1950 radio'],
        facets: { Party: ['Whig', 'Tory'] },
        problems: ['metadata.csv:4 No file is named "c.txt".'],
      },
    );
  });

  test('records with the same words are counted, and dropped on request', async () => {
    const files = { 'a.csv': 'year,text\n1901,Canal locks\n1950,Radio\n1980,"canal, locks!"\n1990,Locks canal' };
    const { records, reading } = await read(files);
    expect([records, reading.duplicates]).toMatchObject([4, { count: 1, examples: [{ line: 4, of: { line: 2 } }] }]);
    expect(await read(files, { duplicates: 'drop' })).toMatchObject({
      texts: ['1901 canal locks', '1950 radio', '1990 locks canal'],
      emptyDocuments: 0,
    });
  });
});

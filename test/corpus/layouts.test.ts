import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../src/pipeline/project';
import { prepare } from '../../src/pipeline/reading/prepare';
import { folderWith } from '../support/files';
import { read } from '../support/reading';

describe('a folder of files', () => {
  test('reads text files, and says what it passed over', async () => {
    const corpus = await read({
      '1901 canals.TXT': '\n\nThe canal.',
      '1950/radio.md': '# Radio',
      'notes.txt': 'Loose ends',
      '1960 empty.txt': ' \n',
      '1961 photo.txt': Buffer.from([1, 0, 2, 0, 0, 3]),
      'a.jpg': '',
      'b.jpg': '',
      '.gitignore': '1950/',
      'env/pyvenv.cfg': '',
      'env/notes.txt': 'junk',
      'README.md': 'About',
      'stopwords.txt': 'ends',
      'topics.json': '{}',
      '._1901 canals.TXT': 'junk',
      '.topics/1999.txt': 'junk',
      'node_modules/x/1999.txt': 'junk',
    });
    expect(corpus.documents).toEqual([
      '1901 canals.TXT:3 1901 canal',
      '1950/radio.md:1 1950 radio',
      'notes.txt:1 undated loose',
    ]);
    expect(corpus.problems).toEqual([
      'a.jpg:1 Skipped, with 1 more like it: .jpg files are not read.',
      '1960 empty.txt:1 Skipped: the file is empty.',
      '1961 photo.txt:1 Skipped: this is not a text file, or needs its "encoding" in topics.json.',
      'notes.txt:1 The name has no date, so the text is used without one.',
    ]);
    expect(corpus.reading.ignored.map(({ file, message }) => `${file} ${message}`)).toEqual([
      '._1901 canals.TXT Skipped, with 1 more like it: it is hidden.',
      'README.md Skipped: it is about the corpus.',
      "env Skipped, with 1 more like it: it holds a program's files.",
    ]);
  });

  test("a name that is only like one of the product's own is read", async () => {
    const { texts } = await read({ '_topics/1901.txt': 'canal', 'topics-json/1950.txt': 'radio', 'A.TopicModel': 'x' });
    expect(texts).toEqual(['1901 canal', '1950 radio']);
  });

  test.skipIf(process.platform === 'win32')('a link back to the folder does not double its files', async () => {
    const folder = folderWith({ '1901.txt': 'canal' });
    symlinkSync(folder, join(folder, 'loop'));
    expect((await prepare(openProject(folder))).files).toMatchObject([{ path: '1901.txt' }]);
  });

  test('the stopword file is found in any letter case, and other lists are said to be unused', async () => {
    expect(
      await read({ '1901.txt': 'canal barge lock', 'StopWords.TXT': 'barge', 'my stop-words.txt': 'lock' }),
    ).toMatchObject({
      documents: ['1901.txt:1 1901 canal lock'],
      problems: ['my stop-words.txt:1 Not used: the stopword file is StopWords.TXT.'],
    });
  });

  test.each([
    { 'dates.txt': '1901\n1950', 'notes.txt': 'one\ntwo' },
    { 'dates.csv': 'a.txt,1901\nb.txt,1950', 'notes.txt': 'one' },
    { '1901/update.txt': '', 'timeline.txt': '1861 war begins' },
    { '1901/telegram.txt': '4 March 1901\nCome home' },
  ])('%j does not take over a corpus of dated files', async (stray) => {
    const { documents } = await read({
      '1901/a.txt': 'canal',
      '1950/b.txt': 'radio',
      '1950/license.txt': 'permit',
      ...stray,
    });
    expect(documents).toEqual(
      expect.arrayContaining(['1901/a.txt:1 1901 canal', '1950/b.txt:1 1950 radio', '1950/license.txt:1 1950 permit']),
    );
  });

  test('a list of years among dated files is not their timestamp file', async () => {
    const corpus = await read({ '1901.txt': 'canal', '1950.txt': 'radio', 'years.txt': '1901\n1950\n' });
    expect(corpus.documents).toEqual(['1901.txt:1 1901 canal', '1950.txt:1 1950 radio']);
  });

  test("the recipe's sources and stopword file are followed", async () => {
    const recipe = '{ "sources": ["in"], "stopwords": "in/drop.txt", } // a comment';
    const corpus = await read({
      'topics.json': recipe,
      'in/1901.txt': 'canal barge',
      'in/drop.txt': 'barge',
      'out/1950.txt': 'radio',
    });
    expect(corpus.documents).toEqual(['in/1901.txt:1 1901 canal']);
  });

  test('numbered chapters are an ordered axis', async () => {
    const { texts } = await read({
      'Book 1/Chapter 2.txt': 'canal',
      'Book 2/ch_14.txt': 'radio',
      'Book 2/chapter60.txt': 'disk',
    });
    expect(texts).toEqual(['2 canal', '14 radio', '60 disk']);
  });
});

describe('one document per line', () => {
  const TITLES = 'Canal locks\nCanal tolls\nRadio waves\n';
  const DATED = ['alltitles:1 1950 canal locks', 'alltitles:2 1950 canal tolls', 'alltitles:3 1901 radio waves'];

  test.each([
    '2 1950\n1 1901\n',
    '2\t1950\r\n0\t1920\r\n1\t1901',
    '\ufeffcount,year\n2,1950\n\n1,1901\n\n',
    'Titles per year\n\n"2";"1950"\n"1";"1901"\n',
    '  2 1950.0\n  1 1901.0\n',
    ',year\n0,1950\n1,1950\n2,1901\n',
    'Titles, 1901 to 1950\n2 1950\n1 1901\n',
    'year;count\n1950;2\n1901;1\n',
    ',２,１９５０\n,1,1901\n',
    '1950\n1950\n1901\n',
    'year\r1950\r1950\r1901\r',
    '"1950"\n\n"1950"\n\n"1901"\n',
  ])('is dated by %j', async (alltimes) => {
    expect(await read({ alltitles: TITLES, alltimes })).toMatchObject({ documents: DATED, problems: [] });
  });

  test('the classic trio is found in a subfolder, stopwords and all', async () => {
    const corpus = await read({
      'data/alltitles': TITLES,
      'data/alltimes': '3 1950',
      'data/allstopwords': 'canal',
      'notes.md': 'x',
      'data/dates.txt': '1901',
    });
    expect(corpus.documents).toEqual([
      'data/alltitles:1 1950 locks',
      'data/alltitles:2 1950 tolls',
      'data/alltitles:3 1950 radio waves',
    ]);
    expect(corpus.problems).toEqual([
      'data/dates.txt:1 Skipped: it holds timestamps for no text file beside it.',
      'notes.md:1 Skipped: no timestamp file dates it.',
    ]);
  });

  test('the files may have any names, and either may be named as the source', async () => {
    const files = {
      'a.txt': 'canal\nradio',
      'b.txt': '1901-05\n1950-06',
      'labels.txt': '0\n1',
      'memo.txt': 'one\ntwo\nthree',
    };
    const expected = ['a.txt:1 1901-05 canal', 'a.txt:2 1950-06 radio'];
    for (const target of ['.', 'a.txt']) expect((await read(files, {}, target)).documents).toEqual(expected);
    await expect(read(files, {}, 'b.txt')).rejects.toThrow(/no text to read.*b\.txt/);
  });

  test.each([
    { 'a_docs.txt': 'canal', 'a_times.txt': '1901', 'b_docs.txt': 'radio', 'b_times.txt': '1950' },
    { '1901/docs.txt': 'canal', '1901/dates.txt': '1901', '1950/docs.txt': 'radio', '1950/dates.txt': '1950' },
    { 'titles_v2.txt': 'canal\nradio', 'pubYears.txt': '1901\n1950', 'notes.txt': 'memo' },
    { 'nytimes.txt': 'Canal 1900\nRadio 1949', 'dates.txt': '1901\n1950' },
    {
      'a.txt': 'canal\nof',
      'b.txt': 'the\nradio',
      'years.txt': '1901\n1950',
      'topics.json': '{"sources":["a.txt","b.txt"]}',
    },
  ])('%j is paired up', async (files) => {
    expect((await read(files)).documents.map((document) => document.replace(/\S+ /, ''))).toEqual([
      '1901 canal',
      '1950 radio',
    ]);
  });

  test('the number of documents tells a count from a day of the month', async () => {
    const dateOfFirst = async (alltitles) =>
      (await read({ alltitles, alltimes: '2 May 2021\n1 June 2021' })).documents[0].split(' ')[1];
    expect([await dateOfFirst('canal\nradio'), await dateOfFirst(TITLES)]).toEqual(['2021-05-02', '2021-05']);
  });

  test('documents that are blank or all stopwords shift no date and no link', async () => {
    const corpus = await read({
      alltitles: 'canal\nThe and of\n\nradio\n\n',
      alltimes: '1901\n1902\n1903\n1904\n1905\n',
    });
    expect(corpus).toMatchObject({
      documents: ['alltitles:1 1901 canal', 'alltitles:4 1904 radio'],
      records: 3,
      emptyDocuments: 1,
    });
  });

  test('blank lines that the timestamps do not count are spacing', async () => {
    expect((await read({ alltitles: 'canal\n\nradio\n', alltimes: '1901\n1950' })).documents).toEqual([
      'alltitles:1 1901 canal',
      'alltitles:3 1950 radio',
    ]);
  });

  test('a header on both files is not a document', async () => {
    const corpus = await read({ alltitles: 'title\ncanal\nradio', alltimes: 'created_at\n1901\n1950' });
    expect(corpus).toMatchObject({ documents: ['alltitles:2 1901 canal', 'alltitles:3 1950 radio'], problems: [] });
  });

  test('a missing or unreadable date is listed, and its words are kept', async () => {
    const corpus = await read({ alltitles: `${TITLES}disk\nmodem`, alltimes: '1901\n\nn.d.\n1980\n1990' });
    expect(corpus.documents.slice(1, 4)).toEqual([
      'alltitles:2 undated canal tolls',
      'alltitles:3 undated radio waves',
      'alltitles:4 1980 disk',
    ]);
    expect(corpus.problems).toEqual([
      'alltimes:2 The date is missing, so the text is used without one.',
      'alltimes:3 "n.d." is not a date, so the text is used without one.',
    ]);
  });

  test('a file by itself is undated: a document per line, or prose where it has paragraphs', async () => {
    expect((await read({ 'a.txt': 'canal\nradio' })).documents).toEqual([
      'a.txt:1 undated canal',
      'a.txt:2 undated radio',
    ]);
    expect((await read({ 'a.txt': 'canal\nlock\n\nradio' })).documents).toEqual(['a.txt:1 undated canal lock radio']);
  });

  test.each([
    [{ alltitles: TITLES, alltimes: '2 1950\n5 1901' }, 'alltimes dates 7 documents, but alltitles has 3 lines.'],
    [{ alltitles: TITLES, alltimes: '1950\n1901' }, 'alltimes dates 2 documents, but alltitles has 3 lines.'],
    [
      { alltitles: TITLES, alltimes: '1950\n1901\n1902\n1903' },
      'alltimes dates 4 documents, but alltitles has 3 lines.',
    ],
    [{ alltitles: TITLES, alltimes: '3/4/21\n3/5/21\n3/6/21' }, 'alltimes, line 1: "3/4/21" has no century.'],
    [{ 'docs.txt': TITLES, 'dates.txt': '2021W1\n2021W2\n2021W3' }, 'dates.txt, line 1: "2021W1" is not a date.'],
    [{ alltitles: TITLES, alltimes: 'year\n1950\n1901' }, 'alltimes dates 2 documents, but alltitles has 3 lines.'],
    [{ alltitles: TITLES, alltimes: '1 1950\nNA 1901\n1 1960' }, 'alltimes, line 2: "NA 1901" is not a count followed'],
    [{ alltitles: TITLES, alltimes: 'NA 1950\n1 1901\n1 1960' }, 'alltimes, line 1: "NA 1950" is not a count followed'],
    [{ alltitles: TITLES, alltimes: '' }, 'alltimes dates 0 documents, but alltitles has 3 lines.'],
    [{ 'a.txt': 'canal', 'b.txt': 'radio', 'years.txt': '1901' }, 'years.txt could date a.txt or b.txt.'],
    [
      { alltitles: 'canal', 'years.txt': '1901', 'dates.txt': '1950' },
      'Both dates.txt and years.txt could date alltitles.',
    ],
  ])('%j is refused', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

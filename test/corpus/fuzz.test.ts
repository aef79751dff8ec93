// Whatever they are given, the parsers give places within the text, or an error that is meant for the user.
// For a longer search, set FUZZ_RUNS and FUZZ_SEED.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datesOfPaths } from '../../src/corpus/dates/path-dates';
import { formatPeriod } from '../../src/corpus/dates/period';
import { readTimestamps } from '../../src/corpus/dates/timestamps';
import { formatOf } from '../../src/corpus/formats/formats';
import { dateLines } from '../../src/corpus/layout/dated-lines';
import { isTimestampFile, parseTimestampFile } from '../../src/corpus/layout/timestamp-file';
import { outlineOf, recordsOf } from '../../src/corpus/tables/table-records';
import { InputError } from '../../src/errors';
import { parseStopwords } from '../../src/pipeline/reading/word-lists';
import { Outline } from '../../src/pipeline/scanning/outline';
import { Scanner } from '../../src/pipeline/scanning/scanner';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const NO_COLUMNS = { text: [], date: [], facets: [] };

const SAMPLES = [
  ['a.csv', 'id,year,text\n1,1990,"canal, ""locks""\nand barges"\n2,1991,radio\n'],
  ['a.tsv', 'PT\tTI\tPY\nJ\t"Canal" locks\t1990\nJ\tRadio\t1991\n'],
  ['a.xlsx', 'year\ttext\n1990\tcanal\n\fsecond\nYear\tText\n1991\tradio'],
  ['a.json', '{"data":[{"year":1990,"text":"canal"},{"abstract_inverted_index":{"radio":[1],"set":[0]},"a":[[1]]}]}'],
  ['b.json', '{"year":{"0":1990,"1":1991},"text":{"0":"canal","1":"radio"}}'],
  ['a.jsonl', '{"year":1990,"text":"canal"}\n{"year":NaN,"text":"radio"}\n'],
  ['a.xml', '<all><r><date when="1990"/><text>canal <i>locks</i></text></r><r><text><p>radio</p></text></r></all>'],
  ['a.bib', '@string{j = "Nature"}\n@book{k, title = {Canal {locks}} # j, % note\nyear = 1990}\n@comment{x}'],
  ['a.ris', 'TY  - JOUR\nTI  - Canal\n  locks\nPY  - 1990\nER  - \n'],
  ['a.txt', 'PT J\nTI Canal\nPY 1990\nER\n'],
  ['a.md', '---\ntitle: "Canal"\ndate: 1990\ntags: [a, {b: c}]\n---\nlocks and barges'],
  ['b.md', '+++\ntitle = "Canal"\n[extra]\ndate = 1990\n+++\nlocks'],
  ['a.html', '<meta name="date" content="1990"><nav>menu</nav><p>canal<time datetime="1991">locks</time>'],
];
const MARKUP =
  String.raw`" "" ' , ; | : = # % { } [ ] ( ) < > </ /> <p> </p> </br> <i> </i> <a <script> <svg> <title> <!-- --> <![CDATA[ ]]>
  <正> <? & &amp; &#0; &#x110000; &fjlig; &NewLine; \ \" \n \u00e9 \ud83d \"{u} \ss $ ${'```'} ~~~ ]( ![ {{ }} @ - ¬ --- *a &a ? © null 1990
  __proto__ constructor canal Über e\u0301 ΐ 𝒜 😀 ก http://a.b/c break="no"`.split(/\s+/);
const SPACES = [' ', '\n', '\r', '\r\n', '\t', '\0', '\f', '\ufeff', '\u2028', '\ud800', '\udc00', '\u0301'];
const DATE_PARTS =
  `0 00 1 03 12 13 31 99 800 0000 1850 1999 2021 9999 45000 1600000000 1e8 99999999 - / . : , T Z + – ? [ s to BC AD
  Mar may winter Q1 年 月 日 十 二〇 公元前 pm EST constructor 12:30 chapter xi`.split(/\s+/);

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: 'max' }).map((each) => each.join(''));
const damaged = (sample) =>
  fc
    .array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 5, 500), joined([...MARKUP, ...SPACES], 3)), { maxLength: 4 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + put + text.slice(start + cut);
      }, sample),
    );
const date = joined([...DATE_PARTS, ' ', ' ', '-', '-'], 6);

/** The property holds for what is not refused, and a fair part must not be. */
function fuzz(arbitrary, property) {
  let accepted = 0;
  const unlessRefused = (input) => {
    try {
      property(input);
      accepted++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(arbitrary, unlessRefused), RUNS);
  expect(accepted).toBeGreaterThan(RUNS.numRuns / 10);
}

const isWithin = (text) => (span) => span.start >= 0 && span.start < span.end && span.end <= text.length;

function expectSound(period) {
  if (!period) return;
  expect(period.start).toBeLessThan(period.end);
  expect(formatPeriod(period)).toMatch(/^-?\d/);
}

test.each(SAMPLES)('a damaged %s', (path, sample) => {
  fuzz(damaged(sample), (text) => {
    const table = /\S/.test(text) && formatOf(path).parse(text, path);
    if (!table) return;
    const cells = table.columns.flatMap((column) => column.rows.map((_, cell) => column.span(cell)));
    expect(cells.filter((cell) => !isWithin(text)(cell))).toEqual([]);
    const { records, dates, facets } = recordsOf(path, table, outlineOf(path, table, NO_COLUMNS, { alone: true }));
    for (const { codes } of [...dates, ...facets]) expect(codes).toHaveLength(records.length);
  });
});

test.each(['plain', 'markdown', 'html', 'pdf', 'csv', 'json', 'xml', 'tagged', 'bibtex'])('%s markup', (syntax) => {
  const scanner = new Scanner({ root: '', columns: NO_COLUMNS, encoding: undefined, chineseWords: [] });
  fuzz(joined([...MARKUP, ...SPACES], 25), (text) => {
    const piece = { ...scanner.scanText(text, syntax), vocabulary: 0 };
    const { parts } = new Outline({ files: [{ pieces: [piece] }], vocabularies: [[]] });
    let last = 0;
    parts.starts.forEach((start, part) => {
      const span = { start, end: parts.ends[part] };
      expect(isWithin(text)(span) && start >= last).toBe(true);
      const places = piece.words.places.subarray(parts.firstWords[part]).subarray(0, parts.wordCounts[part]);
      last = places.reduce((at, place) => at + (place >> 8) + ((place >> 1) & 127), start);
      expect(last).toBeLessThanOrEqual(span.end);
    });
  });
});

test('columns of dates', () => {
  fuzz(fc.tuple(fc.array(date, { maxLength: 4 }), fc.boolean()), ([values, areYears]) => {
    const rules = { dateOrder: 'day-first', twoDigitYearsFrom: 1950 };
    readTimestamps([{ values, describe: () => '' }], rules, areYears)[0].forEach(expectSound);
  });
});

test('dates in paths', () => {
  fuzz(fc.array(date, { maxLength: 4 }), (names) => {
    for (const { date } of datesOfPaths(names.map((name) => `${name}.txt`))) expectSound(date);
  });
});

test('timestamp files', () => {
  const line = fc.oneof(date, fc.constantFrom('1990', '1991', '2 1990', '1,1991', 'year', ''));
  fuzz(fc.array(line, { minLength: 1, maxLength: 3 }), (lines) => {
    const [stamps, text] = [lines.join('\n'), 'canal locks\n\nradio'];
    if (!isTimestampFile('times', stamps)) return;
    const { records, dates } = dateLines(parseTimestampFile('times', stamps), 'titles', text);
    expect(records.flat().map(({ start, end }) => text.slice(start, end))).toEqual(['canal locks', 'radio']);
    expect(dates[0].codes).toHaveLength(2);
  });
});

test('stopword lists', () => {
  fuzz(joined([...MARKUP, ...SPACES, '!', '_', '图书馆'], 25), (list) => {
    const { stopwords, keptWords } = parseStopwords(list);
    for (const word of [...stopwords, ...keptWords]) expect(word).toMatch(/^[^\s#]+$/);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { indexDates } from '../../src/corpus/dates/date-index';
import { datesOfPaths } from '../../src/corpus/dates/path-dates';
import { formatPeriod } from '../../src/corpus/dates/period';
import { readTimestamps } from '../../src/corpus/dates/timestamps';

const format = (dates) => dates.map((date) => (date ? formatPeriod(date) : null));
const datesOf = (paths, order?) => format(datesOfPaths(paths, order).map(({ date }) => date));
const read = (values, dateOrder?, areYears?) =>
  format(
    readTimestamps(
      [{ values, describe: (index) => `value ${index + 1}` }],
      { dateOrder, twoDigitYearsFrom: 1950 },
      areYears,
    )[0],
  );

describe('dates in paths', () => {
  test.each([
    { '1847_james_polk_d.txt': '1847', 'speech1901.txt': '1901' },
    { '2021-03-04 notes.md': '2021-03-04', 'log_20210305.txt': '2021-03-05', '2021.3.6.txt': '2021-03-06' },
    { '20210304153000.txt': '2021-03-04', '2021-03-05T10-30.txt': '2021-03-05', '2021年3月6日.txt': '2021-03-06' },
    { '2021-03.txt': '2021-03', 'April 2021.txt': '2021-04', '2021_MAY.txt': '2021-05', '202106.txt': '2021-06' },
    { '4 March 1865.txt': '1865-03-04', 'Nov 19, 1863.txt': '1863-11-19', '1862_mayor.txt': '1862' },
    { '2020/03/04/a.txt': '2020-03-04', '2021/05/06.txt': '2021-05-06' },
    { '2020/March/a.txt': '2020-03', '2021/07/report 2021.txt': '2021-07' },
    { '1999/a.txt': '1999', 'archive 2023/2001/b.txt': '2001', 'notes.txt': null },
    { '03-04-2021.txt': '2021-04-03', '25-04-2021.txt': '2021-04-25' },
    { '03-04-2021.txt': '2021-03-04', '04-25-2021.txt': '2021-04-25' },
    {
      '800 AD.txt': '0800',
      '44BC_speech.txt': '-0043',
      'AD_01_1946.txt': '1946',
      'Spring 2001.txt': '2001-03/2001-05',
    },
    // Session numbers, running numbers and ids are not dates.
    { 'Session 01 - 1946/ARG_01_1946.txt': '1946', 'Session 77 - 2022/ARG_77_2022.txt': '2022' },
    { '1946_01.txt': '1946', '1946_12.txt': '1946', '1946_13.txt': '1946', '1946_57.txt': '1946' },
    { 'letter_998_1858.txt': '1858', 'letter_999_1859.txt': '1859', 'letter_1000_1850.txt': '1850' },
    {
      'letter_1700_1858.txt': '1858',
      'letter_2700_1859.txt': '1859',
      'MS1203_1861.txt': '1861',
      '1001-1862.txt': '1862',
    },
    { '1861/letter_1043.txt': '1861', '1861/0304.txt': '1861', '1862/1119.txt': '1862', 'Box 1002/x.txt': null },
    { '1066.txt': '1066', '1215.txt': '1215', '1860s/1861.txt': '1861', 'The War of 1812 (1848).txt': '1848' },
    { '190304.txt': null, '200511.txt': null, '210607.txt': null },
    { '1861-00-00.txt': '1861', '1862-05-00.txt': '1862-05', '1863-05-06.txt': '1863-05-06' },
    { '1861/scan_20230514_1.txt': '1861', '1862/18620515.txt': '1862-05-15' },
    { 'doc998.txt': null, 'doc999.txt': null, 'doc1000.txt': null, 'doc1001.txt': null },
    { '2019/1523.txt': '2019', '2019/7741.txt': '2019', '2020/88.txt': '2020' },
    { 'scans 2023-05-01/1790_address.txt': '1790', 'scans 2023-05-01/1791_address.txt': '1791' },
  ])('%j', (expected) => {
    expect(datesOf(Object.keys(expected))).toEqual(Object.values(expected));
  });

  test('a second year is a rival, unless it ends a range or only labels a folder', () => {
    const paths = [
      'War of 1812 (1848).txt',
      '1900/1601.txt',
      '1914-1918.txt',
      'scans 2023/1790 a.txt',
      '1800s/1847 b.txt',
    ];
    expect(datesOfPaths(paths).map(({ rival }) => rival)).toEqual([1812, 1900, undefined, undefined, undefined]);
  });

  test('names in both orders do not settle one', () => {
    expect(() => datesOf(['13-04-1861.txt', '14-04-1861.txt', '04-15-1861.txt', '03-04-1861.txt'])).toThrow(
      /03-04-1861/,
    );
  });

  test('an order that no name settles is asked for', () => {
    const paths = ['03-04-2021.txt', '05-06-2021.txt'];
    expect(() => datesOfPaths(paths)).toThrow(/03-04-2021\.txt could start with the day or with the month.*dateOrder/);
    expect(datesOf(paths, 'month-first')).toEqual(['2021-03-04', '2021-05-06']);
  });
});

describe('timestamps', () => {
  test.each([
    { '1915.0': '1915', '2021年': '2021', '2021-3': '2021-03', '04/2021': '2021-04', 'Sept 2021': '2021-09' },
    { '2021/3/4': '2021-03-04', '5-Mar-2021': '2021-03-05', 'Sat, March 6th, 2021': '2021-03-06' },
    { '2021-03-04 00:00:00': '2021-03-04', '1614902400.0': '2021-03-05', '44261': '2021-03-06' },
    { '2021-03-04T23:30:00-02:30': '2021-03-05T02:00:00Z', '2021-03-04 12:05 AM': '2021-03-04T00:05:00Z' },
    { '1614870245000': '2021-03-04T15:04:05Z', '1614870246000000000': '2021-03-04T15:04:06Z' },
    {
      '2021-03-04 15:04:05+01': '2021-03-04T14:04:05Z',
      '44259.5': '2021-03-04T12:00:00Z',
      '951782400000': '2000-02-29T00:00:00Z',
    },
    { '2021-02-28': '2021-02-28', '2021-02-30': null, 'Chapter 1': null, '': null },
    {
      '2001 May-Jun': '2001-05/2001-06',
      '1998 Autumn': '1998-09/1998-11',
      '2021Q3': '2021-07/2021-09',
      '2021年春': '2021-03/2021-05',
    },
    {
      '1914-1918': '1914/1918',
      '1939–45': '1939/1945',
      '1860s': '1860/1869',
      '1999 Dec-Jan': '1999-12/2000-01',
      '2000 Nov-2001 Feb': '2000-11/2001-02',
    },
    {
      '3-5 May 2001': '2001-05-03/2001-05-05',
      'May 3-5, 2002': '2002-05-03/2002-05-05',
      '2003-01-01/2003-03-31': '2003-01-01/2003-03-31',
      'Jan to Mar 2004': '2004-01/2004-03',
    },
    { '1910-11': '1910/1911', '1913/14': '1913/1914' },
    { '1910-11': '1910-11', '1913-04': '1913-04', '1913-14': null },
    {
      'c. 1850': '1850',
      '[1851?]': '1851',
      '1852-00-00': '1852',
      '1853/05//': '1853-05',
      'the 4th of July, 1854': '1854-07-04',
    },
    {
      '4. März 2021': '2021-03-04',
      '5 de marzo de 2021': '2021-03-05',
      'août 2021': '2021-08',
      '2021년 3월 6일': '2021-03-06',
      '２０２１年３月７日': '2021-03-07',
    },
    {
      'Wed Oct 10 20:19:24 +0000 2018': '2018-10-10T20:19:24Z',
      'Thu, 04 Mar 2021 15:04:05 EST': '2021-03-04T20:04:05Z',
      '20210304150405': '2021-03-04T15:04:05Z',
    },
    { '4-Mar-21': '2021-03-04', 'Mar-98': '1998-03', '3/25/49': '2049-03-25', '3/4/50': '1950-03-04' },
    { '0800-12-25': '0800-12-25', '14 October 996': '0996-10-14', 'AD 79': '0079', '15 March 44 BC': '-0043-03-15' },
    { '2021-03-04': '2021-03-04', '202-03-05': null, '0001-01-01': null },
    { '1614902400': '2021-03-05', '946684800': '2000-01-01', '-315619200': '1960-01-01', '31536000': '1971-01-01' },
    {
      '1970-01-01': null,
      '18500': null,
      '2021-03-04': '2021-03-04',
      '2021-03-05': '2021-03-05',
      '2021-03-06': '2021-03-06',
    },
    { '1970-01-01': '1970-01-01', '1968-03-04': '1968-03-04', '1971-03-05': '1971-03-05' },
    {
      '18510304': '1851-03-04',
      '18520300': '1852-03',
      '18530000': '1853',
      '18541399': null,
      '18551399': null,
      '18560101': '1856-01-01',
    },
    { '14 Feb 1721/2': '1722-02-14', '185-': '1850/1859', '4.III.1850': '1850-03-04', '1850 or 1851': '1850/1851' },
    { 一九二一年三月四日: '1921-03-04', 二〇二〇年十二月二十日: '2020-12-20', '1.61E+12': null },
    { 'Chapter 1': '1', 'chapter 60': '60' },
    { '1990 ': null, '+3': '3', '1.5': '1.5', '-2': '-2' },
    { '1990.25': '1990.25', '1990.10': '1990.1', '1990.5': '1990.5' },
  ])('%j', (expected) => {
    expect(read(Object.keys(expected))).toEqual(Object.values(expected));
  });

  test('marks for "unknown" among years are missing dates, not a reason to drop the calendar', () => {
    const years = Array.from({ length: 4 }, (_, index) => String(1990 + index));
    expect(read([...years, '0', '0', '9999'])).toEqual([...years, null, null, null]);
  });

  test('in a column of years, 800 is one, and a lone 202 among modern ones is a slip', () => {
    expect(read(['800', '79', '1066'], undefined, true)).toEqual(['0800', '0079', '1066']);
    expect(read(['2020', '202', '2021'], undefined, true)).toEqual(['2020', null, '2021']);
    expect(read(['1', '2', '3'], undefined, true)).toEqual(['1', '2', '3']);
  });

  test('an order that no value settles is asked for', () => {
    expect(() => read(['01/01/2021', '03/04/2021'])).toThrow(/value 2 could start with the day/);
    expect(read(['03/04/2021'], 'day-first')).toEqual(['2021-04-03']);
  });

  test('any day reads the same in every spelling', () => {
    const days = fc.date({ min: new Date('1000-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
    const property = fc.property(days, (date) => {
      const iso = date.toISOString().slice(0, 10);
      const spelt = (locale, month) =>
        date.toLocaleDateString(locale, { timeZone: 'UTC', year: 'numeric', month, day: 'numeric' });
      const spellings = [
        iso,
        iso.replaceAll('-', ''),
        spelt('en-US', 'long'),
        spelt('en-GB', 'short'),
        spelt('de', 'numeric'),
        spelt('zh', 'long'),
      ];
      expect(read(spellings, 'day-first')).toEqual(spellings.map(() => iso));
    });
    fc.assert(property, { seed: 1 });
  });
});

test('tens of thousands of times over years are kept by the day, and over a month by the second', () => {
  const distinctOf = (step) => {
    const values = Array.from({ length: 24_000 }, (_, index) => String(1_609_459_201 + step * index));
    const { dates, indices } = indexDates(readTimestamps([{ values, describe: String }])[0]);
    return [dates.length, formatPeriod(dates[indices[25]])];
  };
  expect([distinctOf(3600), distinctOf(100)]).toEqual([
    [1000, '2021-01-02'],
    [24_000, '2021-01-01T00:41:41Z'],
  ]);
});

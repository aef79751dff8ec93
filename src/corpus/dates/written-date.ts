// Takes one written date apart. What it leaves open, such as the order of day and month, is for its column to decide.

import { DAY_SPELLINGS, MONTH_NAMES, MONTH_SPELLINGS, YEAR_SPELLING, type DateFields } from './spellings';

export interface WrittenDate extends DateFields {
  /** In place of the calendar's fields: a Unix time, or a spreadsheet's count of days. */
  unix?: string;
  serial?: string;
  /** From midnight UTC on the day. */
  seconds?: number;
  /** In place of `year`, the two digits of one whose century is not said. */
  shortYear?: string;
  /** What makes a year before 1000 believable: its era, or at least a month beside it. */
  early?: 'era' | 'month';
  /** The other end of a range. */
  until?: WrittenDate;
}

const SPELLINGS = [
  '(?<unix>-?\\d{9,10}(?:\\.\\d+)?|\\d{12,13}(?:\\.0)?|\\d{15,16}|\\d{18,19})',
  `${YEAR_SPELLING}(?:\\.0)?`,
  // From 1927 to 2091.
  '(?<serial>[1-6]\\d{4}(?:\\.\\d+)?)',
  ...DAY_SPELLINGS,
  // With a point, 1990.10 is a number.
  ...MONTH_SPELLINGS.map((month) => `(?!\\d+\\.\\d+$)${month}`),
  '(?<year>\\d{4})[-/](?<month>\\d)',
  '(?<month>\\d\\d?)[-/](?<year>\\d{4})',
].map((spelling) => new RegExp(`^${spelling}$`, 'i'));

const CLOCK =
  /(?:T|,? +(?:at )?)([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)?(?: ?(Z|UTC?|[A-Z]{2,3}T)(?![a-z]))?(?: ?([+-]\d\d?):?(\d\d)?)?(?: ?\(.*\))?/i;
const COMPACT_CLOCK = /^((?:1[5-9]|20)\d{6})T?(\d\d)(\d\d)(\d\d)(Z?)$/;
/** Hours ahead of UTC. Other zones' names are ambiguous or rare, and their times are taken as they stand. */
const ZONES: Record<string, number> = {
  EDT: -4,
  EST: -5,
  CDT: -5,
  MDT: -6,
  MST: -7,
  PDT: -7,
  PST: -8,
  CET: 1,
  CEST: 2,
  JST: 9,
};

const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? *|\(?(?:星期|周).\)?/i;
const HEDGES = /^(?:circa|ca?\.?|about|from|between|~) ?(?=\d)|[[\]?]|\b(?:of|the|de)\b /gi;
/** Archivists write an unknown day or month as 00, and RIS leaves it empty. */
const UNKNOWN_TAIL =
  /(?<=^\d{4})0000$|(?<=^(?:1\d|20)\d\d[01]\d)00$|(?<=^\d{4}(?:[-/]\d\d)?)(?:[-/](?:00|xx|uu))+$|\/+$|(?<=^\d{4}\/\d*\/\d*)\/.*/i;
const ERA = /(?:A\.?D\.? ?|公元(前)?)(\d{1,4})|(\d{1,4}) ?(?:(B\.? ?C\.?(?:E\.?)?)|A\.?D\.?|C\.?E\.?)(?![a-z])/i;
const RANGE_MARK = / ?(?:[-–—/~至]| to | and | or ) ?/g;
const ROMAN_NUMERALS = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const ROMAN_MONTH = new RegExp(`(?<=^\\d\\d?[-./ ]{1,2})(?:${ROMAN_NUMERALS.join('|')})(?=[-./ ]{1,2}\\d{4})`, 'i');
/** While the English year began in March, its first months were written with both years, as in "14 Feb 1721/2". */
const DUAL_YEAR = /(?<=(?:jan|feb|mar)[^/]*)(1[5-7]\d\d)\/\d\d?$/i;
const LONGEST = 80;

export function takeApart(value: string): WrittenDate | undefined {
  if (value.length > LONGEST || !/[\d０-９年]/.test(value)) return undefined;
  // Most are written by a program, and need no tidying.
  const asWritten = value.includes(':') ? timedDate(value) : plainDate(value);
  const isWhole = asWritten && asWritten.month !== '00' && asWritten.day !== '00';
  return isWhole ? asWritten : (timedDate(tidy(value)) ?? range(tidy(value)));
}

function tidy(value: string): string {
  return value
    .normalize('NFKC')
    .replace(/^(\d{3})[-?xu]$/i, (_, decade: string) => `${decade}0s`)
    .replace(/[〇零一二三四五六七八九十]+(?=[年月日])/g, inDigits)
    .replace(ROMAN_MONTH, (numeral) => MONTH_NAMES[ROMAN_NUMERALS.indexOf(numeral.toLowerCase())])
    .replace(DUAL_YEAR, (_, year: string) => String(Number(year) + 1))
    .replace(WEEKDAY, '')
    .replace(HEDGES, '')
    .replace(/\p{L}{3,}/gu, inEnglish)
    .replace(UNKNOWN_TAIL, '')
    .replace(/(?<=\d\.) (?=\d)|\s+(?=\s)|\.$/g, '')
    .replace(COMPACT_CLOCK, '$1T$2:$3:$4$5')
    .trim();
}

/** A year is written digit by digit, and a month or a day with 十. */
function inDigits(numeral: string): string {
  const placed = numeral.replace(/^十/, '一十').replace(/十$/, '〇').replace('十', '').replaceAll('零', '〇');
  return Array.from(placed, (digit) => '〇一二三四五六七八九'.indexOf(digit)).join('');
}

function plainDate(text: string): WrittenDate | undefined {
  for (const spelling of SPELLINGS) {
    const fields = spelling.exec(text)?.groups;
    if (!fields) continue;
    // Of one shape, which takes a fraction of the memory that a match's own groups do.
    const { year, month, day, first, second, part, unix, serial } = fields;
    return { year, month, day, first, second, part, unix, serial, seconds: undefined };
  }
  return undefined;
}

function timedDate(text: string): WrittenDate | undefined {
  const clock = CLOCK.exec(text);
  if (!clock) return calendarDate(text);
  const [whole, hours, minutes, seconds = 0, half, zone = '', ahead, aheadMinutes = 0] = clock;
  const date = calendarDate(text.replace(whole, ''));
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const offset = ahead ? Number(ahead) + Number(`${ahead[0]}${aheadMinutes}`) / 60 : (ZONES[zone.toUpperCase()] ?? 0);
  const sinceMidnight = Math.round(3600 * (hour - offset)) + 60 * Number(minutes) + Number(seconds);
  return date && (date.day || date.first) ? Object.assign(date, { seconds: sinceMidnight }) : undefined;
}

/** A year of fewer than four digits is padded to four, so that the usual spellings can read the rest. */
function calendarDate(text: string): WrittenDate | undefined {
  const padded = (digits: string) => digits.padStart(4, '0');
  const era = ERA.exec(text);
  if (era) {
    const date = plainDate(text.replace(era[0], padded(era[2] ?? era[3])));
    // There is no year 0 between 1 BC and AD 1, where ISO 8601 has one.
    return date && { ...date, year: era[1] || era[4] ? String(1 - Number(date.year)) : date.year, early: 'era' };
  }
  const plain = plainDate(text);
  if (plain || !/\D/.test(text.replace(/^[-+]|\./, ''))) return plain;

  const early = plainDate(text.replace(/(?<![\d.])\d{3}(?!\d)/, padded));
  if (early) return { ...early, early: 'month' };
  // Alone with a month's name, as in "Mar 21", two digits are more likely a day. Spreadsheets write "Mar-21" for a month.
  const [, rest, shortYear] = /^(\d.*\D\d*[a-z]*.?[-/. ]|[a-z]+ \d\d?,? |[a-z]{3}-)(\d\d)$/i.exec(text) ?? [];
  const short = rest ? plainDate(`${rest}2000`) : undefined;
  return short && (short.day || short.first || /^\D/.test(text)) ? { ...short, year: undefined, shortYear } : undefined;
}

/** Either side may leave out what the other says: "2001 May-Jun", "3-5 May 2001", "1914-18". */
function range(text: string): WrittenDate | undefined {
  const decade = /^(\d{3})0'?s$|^(\d{3})0年代$/.exec(text);
  if (decade) return { year: `${decade[1] ?? decade[2]}0`, until: { year: `${decade[1] ?? decade[2]}9` } };
  const days = /^([a-z]+\.? )(\d\d?) ?[-–] ?(\d\d?)(,? \d{4})$/i.exec(text);
  if (days) return range(`${days[1]}${days[2]}${days[4]} to ${days[1]}${days[3]}${days[4]}`);

  for (const { 0: mark, index } of text.matchAll(RANGE_MARK)) {
    const [left, right] = [text.slice(0, index), text.slice(index + mark.length)];
    const [from, until] = [left, right].map(timedDate);
    if (from && until && !from.shortYear && !until.shortYear) return { ...from, until };
    const filledIn = from?.year ? completed(from, right) : until?.year ? completed(until, left) : undefined;
    if (filledIn) return from?.year ? { ...from, until: filledIn } : { ...filledIn, until };
  }
  return undefined;
}

/** A date from a fragment, with what it lacks taken from the other end of its range. */
function completed(other: WrittenDate, fragment: string): WrittenDate | undefined {
  const { year = '', month, day, part } = other;
  if (/^\d\d?$/.test(fragment) && day) return { ...other, day: fragment };
  if (/^\d\d?$/.test(fragment) && !month) return { ...other, year: year.slice(0, -fragment.length) + fragment };
  return (month || part) && /[a-z]/i.test(fragment) ? plainDate(`${year} ${fragment}`) : undefined;
}

let foreignMonths: Map<string, string> | undefined;
const ENGLISH = new RegExp(`^(${MONTH_NAMES.map((name) => name.slice(0, 3)).join('|')}|utc|gmt)$`, 'i');

/** A month's name in English. The locales are named, so the machine's own has no say. */
function inEnglish(word: string): string {
  if (ENGLISH.test(word) || MONTH_NAMES.includes(word.toLowerCase())) return word;
  foreignMonths ??= new Map(
    ['fr', 'de', 'es', 'it', 'pt', 'nl', 'sv', 'pl', 'ru', 'tr'].flatMap((locale) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
        return MONTH_NAMES.map((name, index): [string, string] => {
          const spelt = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month')?.value ?? '';
          return [spelt.toLowerCase().replace('.', ''), name];
        });
      }),
    ),
  );
  return foreignMonths.get(word.toLowerCase()) ?? word;
}

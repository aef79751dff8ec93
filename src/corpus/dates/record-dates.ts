// Gives every record of a corpus its date: from its file's date columns, or else from the file's path.

import { InputError } from '../../errors';
import { roleOf } from '../tables/column-names';
import type { Metadata, Problem } from '../types';
import { datesOfPaths } from './path-dates';
import { formatPeriod, isWithin, type Period } from './period';
import { readTimestamps, type DateRules, type Timestamps } from './timestamps';

export interface UndatedFile extends Pick<Metadata, 'dates' | 'datedIn'> {
  path: string;
  /** Where each of its records starts. */
  lines: number[];
}

type Dates = (Period | undefined)[];

/** For each file, the dates of its records. */
export function dateRecords(files: UndatedFile[], rules: DateRules): { dates: Dates[]; problems: Problem[] } {
  const byColumns = datesFromColumns(files, rules);
  // In a file with dates, a record without one is not from the day of the download that the file is named for.
  const rest = files.filter((file, index) => file.lines.length > 0 && !file.datedIn && !byColumns[index].some(Boolean));
  const pathDates = datesOfPaths(
    rest.map(({ path }) => path),
    rules.dateOrder,
  );
  const byPath = new Map(rest.map((file, index) => [file, pathDates[index]]));
  const found = files.map((file, index) => byColumns[index].map((date) => date ?? byPath.get(file)?.date));

  // Chapters and calendar dates cannot share an axis.
  const hasCalendar = found.some((dates) => dates.some((date) => date && date.precision !== 'number'));
  const dates = found.map((each) =>
    each.map((date) => (hasCalendar && date?.precision === 'number' ? undefined : date)),
  );
  const someDated = dates.some((each) => each.some(Boolean));

  const problems = files.flatMap((file, index) => {
    const { date, rival } = byPath.get(file) ?? {};
    const report = (message: string) => [{ file: file.path, line: 1, message }];
    if (date && rival)
      return report(`Dated ${formatPeriod(date)}, though the path also has ${rival}. Rename it if that is wrong.`);
    if (file.dates.length > 0) return undatedRecords(file, dates[index], someDated);
    return someDated && byPath.has(file) && !dates[index][0]
      ? report('The name has no date, so the text is used without one.')
      : [];
  });
  return { dates, problems };
}

function placeOf({ path, lines, datedIn }: UndatedFile, record: number): Omit<Problem, 'message'> {
  return datedIn ? { file: datedIn.file, line: datedIn.lines[record] } : { file: path, line: lines[record] };
}

/** Columns of one name are read together, since a file may have one record, or only the first days of a month. */
function datesFromColumns(files: UndatedFile[], rules: DateRules): Dates[] {
  const groups = new Map<string, Timestamps[]>();
  const columnsOfFiles = files.map((file) =>
    file.dates.map(({ name, values, codes }) => {
      const counts = new Uint32Array(values.length);
      for (const code of codes) counts[code]++;
      const describe = (code: number) => {
        const { file: path, line } = placeOf(file, codes.indexOf(code));
        return `${path}, line ${line}: "${values[code]}"`;
      };
      const key = name.toLowerCase();
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      return { key, codes, place: group.push({ file: file.path, values, counts, describe }) - 1 };
    }),
  );
  const read = new Map(
    Array.from(groups, ([key, group]) => [key, readTimestamps(group, rules, roleOf(key) === 'year')]),
  );

  return files.map(({ lines }, index) => {
    const dates: Dates = lines.map(() => undefined);
    for (const { key, codes, place } of columnsOfFiles[index]) {
      const periods = read.get(key)?.[place] ?? [];
      codes.forEach((code, record) => {
        const [date, known] = [periods[code], dates[record]];
        if (date && (!known || isWithin(date, known))) dates[record] = date;
      });
    }
    return dates;
  });
}

function undatedRecords(file: UndatedFile, dates: Dates, someDated: boolean): Problem[] {
  const problems: Problem[] = [];
  dates.forEach((date, record) => {
    if (date) return;
    const place = placeOf(file, record);
    const value = file.dates.map(({ values, codes }) => values[codes[record]]).find(Boolean);
    if (!someDated && value && /\d/.test(value) && dates.length > 1) {
      throw new InputError(
        `${place.file}, line ${place.line}: "${value}" is not a date, and neither is any other there. ` +
          'Write dates as 2021, 2021-03 or 2021-03-04, or set "dateColumns" in topics.json to [] for none.',
      );
    }
    // One line of a timestamp file can date many records.
    if (file.datedIn && problems.at(-1)?.line === place.line) return;
    const cause = value ? `"${value}" is not a date` : 'The date is missing';
    problems.push({ ...place, message: `${cause}, so the text is used without one.` });
  });
  return problems;
}

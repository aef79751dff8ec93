// From a table to records: which columns to take, and what each row then gives.

import { InputError, OpenQuestion } from '../../errors';
import { isCalendarDate } from '../dates/single-date';
import { positionFinder } from '../lines';
import type { ColumnChoice, ColumnLists, FileContent, Metadata, Span, TableOutline } from '../types';
import { roleOf, sameName } from './column-names';
import { evidentDate, holdsDates } from './evident-date';
import { evidentText, holdsProse } from './evident-text';
import { mayBeFacet, profilesOf, type Profile } from './profiles';
import { toField, type Column, type Table } from './table';

/** The recipe's choice where it has one for these columns, and else the evident one. */
export function chooseColumns(
  { columns, evident }: Pick<TableOutline, 'columns' | 'evident'>,
  lists: ColumnLists,
): Partial<ColumnChoice> {
  const choose = (purpose: keyof ColumnChoice) =>
    lists[purpose].map((list) => findColumns(columns, list)).find(Boolean) ?? evident[purpose];
  return { text: choose('text'), date: choose('date'), facets: choose('facets') };
}

/** The columns' own names for those in a list. Undefined unless all are there. */
export function findColumns(columns: string[][], list: string[]): string[] | undefined {
  const find = (name: string) =>
    columns.find(([own]) => own === name) ?? columns.find((names) => names.some((each) => sameName(each, name)));
  const found = list.flatMap((name) => find(name)?.[0] ?? []);
  return found.length === list.length ? [...new Set(found)] : undefined;
}

/** Throws a question where a choice is neither evident nor in the recipe. */
export function outlineOf(
  path: string,
  table: Table,
  lists: ColumnLists,
  { alone = false, needsText = true } = {},
): TableOutline {
  const profiles = profilesOf(table);
  const columns = table.columns.map(({ name, aliases }) => [name, ...aliases]);
  // One file among thousands, each with one record, is no reason to stop and ask.
  const mayAsk = table.rowStarts.length > 1;
  const evident = {
    text: needsText && profiles.length > 0 ? evidentText(profiles, alone, mayAsk) : [],
    date: evidentDate(table, profiles, mayAsk),
    facets: profiles.filter((each) => mayBeFacet(each, table.rowStarts.length)).map(({ name }) => name),
  };
  const { text, date, facets = [] } = chooseColumns({ columns, evident }, lists);
  if (!text) throw askForText(path, profiles);
  // A table with no text is skipped, so its dates do not matter.
  if (!date && text.length === 0 && needsText) evident.date = [];
  else if (!date) throw askForDate(path, profiles);
  const prose = profiles.filter(holdsProse).map(({ name }) => name);
  return { columns, prose, evident, chosen: { text, date: date ?? [], facets } };
}

export function recordsOf(
  path: string,
  table: Table,
  outline: TableOutline,
): Omit<FileContent, 'encoding' | 'checksum'> {
  const { text, syntax } = table;
  const positionOf = positionFinder(text);
  const at = (offset: number, message: string) => ({ file: path, line: positionOf(offset).line, message });
  const content = { text, syntax, table: outline, records: [], dates: [], facets: [] };
  if (outline.chosen.text.length === 0 || table.rowStarts.length === 0) {
    const cause = table.rowStarts.length === 0 ? 'it has no rows' : 'none of its columns holds text';
    return { ...content, problems: [at(0, `Skipped: ${cause}.`)] };
  }

  const spans = new Array<Span[]>(table.rowStarts.length).fill([]);
  for (const column of outline.chosen.text.map((name) => table.column(name))) {
    column.rows.forEach((row, cell) => {
      const span = column.span(cell);
      if (table.isNothing(span)) return;
      // Pushing onto an empty array would claim room for seventeen, and most rows have one or two.
      if (spans[row].length < 2) spans[row] = spans[row].length === 0 ? [span] : [spans[row][0], span];
      else spans[row].push(span);
    });
  }
  const totals = isTotalsRow(table, outline.chosen) ? spans.length - 1 : -1;
  if (totals >= 0) spans[totals] = [];
  const rows = [...spans.keys()].filter((row) => spans[row].length > 0);
  const empty = `Skipped: there is no text under ${outline.chosen.text.join(' or ')}.`;
  return {
    ...content,
    ...metadataOf(table, outline.chosen, rows),
    records: rows.map((row) => spans[row]),
    problems: [
      ...table.problems.map(({ offset, message }) => at(offset, message)),
      ...table.rowStarts.flatMap((start, row) =>
        spans[row].length === 0 ? at(start, row === totals ? 'Skipped: it is a row of totals.' : empty) : [],
      ),
    ],
  };
}

const TOTAL = /^((grand )?totals?|sum|summe|gesamt|合计|总计|合計|總計)[:：]?$/i;

/** Whether the last row is a spreadsheet's sums: a cell says so, and it lacks the others' date or any other text. */
function isTotalsRow(table: Table, { text, date }: ColumnChoice): boolean {
  const last = table.rowStarts.length - 1;
  const valueIn = (column: Column) =>
    column.rows.at(-1) === last ? table.value(column.span(column.rows.length - 1)) : '';
  const valuesIn = (names: string[]) => names.map((name) => valueIn(table.column(name)));
  if (last === 0 || !table.columns.some((column) => TOTAL.test(valueIn(column)))) return false;
  return date.length > 0
    ? !valuesIn(date).some((value) => /\d/.test(value))
    : valuesIn(text).every((value) => !value || TOTAL.test(value));
}

export function metadataOf(table: Table, { text, date, facets }: ColumnChoice, rows: number[]): Metadata {
  const valuesOf = (name: string, separator?: string) => {
    const values = table.values(table.column(name), separator);
    return rows.map((row) => values[row]);
  };
  const columns: string[][] = [];
  for (const name of date) {
    // "JUL 15" is completed by the year before it, and a day by the month.
    const before = roleOf(name) === 'day' ? columns.at(-1) : columns.at(0);
    const isPart = (value: string) => !/\d{4}/.test(value) && !(/\d\D\d+\D\d/.test(value) && isCalendarDate(value));
    const complete = (value: string, row: number) =>
      value && before?.[row] && isPart(value) ? `${before[row]}-${value}`.replace(/\.0\b/g, '') : value;
    // Of several dates, such as a preprint's versions, the first counts. CSL has one as a list of its numbers.
    const values = valuesOf(name, /date.parts/.test(name) ? '-' : undefined);
    columns.push(before ? values.map(complete) : values);
  }
  const dates = columns.map((values, index) => toField(date[index], values));
  const others = facets.filter((name) => !text.includes(name) && !date.includes(name));
  return { dates, facets: others.map((name) => toField(name, valuesOf(name, '; '))) };
}

function optionFor({ name, sample }: Profile) {
  const shown = [...new Set(sample)].slice(0, 3).map((value) => (value.length > 70 ? `${value.slice(0, 70)}…` : value));
  return { label: name, detail: shown.join('  ·  '), value: [name] };
}

const listed = (profiles: Profile[]) => profiles.map(({ name }) => `"${name}"`).join(', ');

function askForText(path: string, profiles: Profile[]): InputError {
  const wordy = profiles.filter(({ words }) => words > 0).sort((a, b) => b.words - a.words);
  if (wordy.length === 0) return new InputError(`${path} has no column of text, among ${listed(profiles)}.`);
  const titles = wordy.filter(({ role }) => role === 'title');
  return new OpenQuestion(
    `${path} could have its text in ${listed(wordy.slice(0, 5))}. ` +
      'Choose with --text-column, or with "textColumns" in topics.json, where "exclude" leaves a file out.',
    {
      key: 'textColumns',
      file: path,
      title: `Which columns of ${path} hold the text?`,
      many: true,
      // The answer has this order too, and a title should come before its text.
      options: [...titles, ...wordy.filter((each) => !titles.includes(each))].map((profile) => ({
        ...optionFor(profile),
        picked: profile === wordy[0] || profile === titles[0],
      })),
    },
  );
}

function askForDate(path: string, profiles: Profile[]): InputError {
  const dated = profiles.filter(holdsDates);
  return new OpenQuestion(
    `${path} has dates in ${listed(dated)}, and it is not clear which says when the text was written. ` +
      'Choose with --date-column, or with "dateColumns" in topics.json, where [] means none.',
    {
      key: 'dateColumns',
      file: path,
      title: `Which column of ${path} says when the text was written?`,
      options: [...dated.map(optionFor), { label: 'None', detail: 'Fit the topics without time', value: [] }],
    },
  );
}

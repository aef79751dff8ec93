// What every format with fields is parsed into: named columns, whose cells are spans of the file's text.

import { checkCount } from '../limits';
import { clean } from '../markup/clean';
import type { Field, Span, Syntax } from '../types';

export class Column {
  /** Other names that it goes by, such as an export's tags. */
  readonly aliases: string[] = [];
  /** It is never chosen unasked: an export's tag that holds nothing of use here. */
  obscure = false;
  /** Cell i is in rows[i], which does not decrease. A row has several cells where it has a list, or none. */
  readonly rows: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];

  constructor(readonly name: string) {}

  add(row: number, { start, end }: Span): void {
    if (end <= start) return;
    this.rows.push(row);
    this.starts.push(start);
    this.ends.push(end);
  }

  span(cell: number): Span {
    return { start: this.starts[cell], end: this.ends[cell] };
  }
}

/** How scripts, spreadsheets and databases write an empty cell. */
const NOTHING =
  /^(n\/a|#(N\/A|DIV\/0!|NAME\?|NUM!|REF!|VALUE!)|NA|NaN|nan|NaT|null|NULL|None|\[deleted\]|\[removed\]|\\N)$/;
/** A number or a date as a program writes it, which needs no cleaning. */
const FIGURES = /^[\d.:TZ+-]+( [\d:]+)?$/;
const LONGEST_VALUE = 50_000;

export class Table {
  /** Where each row starts in the text. */
  readonly rowStarts: number[] = [];
  readonly problems: { offset: number; message: string }[] = [];
  private readonly byName = new Map<string, Column>();

  constructor(
    readonly text: string,
    readonly syntax: Syntax,
  ) {}

  get columns(): Column[] {
    return [...this.byName.values()];
  }

  /** Returns the row's number. */
  addRow(start: number): number {
    checkCount('records', this.rowStarts.push(start));
    return this.rowStarts.length - 1;
  }

  /** The column is made if there is none. */
  column(name: string): Column {
    let column = this.byName.get(name);
    if (!column) checkCount('columns', this.byName.set(name, (column = new Column(name))).size);
    return column;
  }

  /** For judging a column, or as a date or a facet. The opening of a long text is enough for these. */
  value(span: Span): string {
    const value = clean(this.text, span, this.syntax).text.trim().slice(0, LONGEST_VALUE).replace(/\s+/g, ' ');
    return NOTHING.test(value) ? '' : value;
  }

  isNothing({ start, end }: Span): boolean {
    return end - start < 10 && NOTHING.test(this.text.slice(start, end));
  }

  /** Values from all through the column, since its first rows are often unlike the rest. */
  sample(column: Column, size: number): string[] {
    const count = Math.min(size, column.rows.length);
    const cells = Array.from({ length: count }, (_, index) => Math.floor((index * column.rows.length) / count));
    return cells.map((cell) => this.value(column.span(cell))).filter(Boolean);
  }

  /** A value for every row. A list's items are joined by the separator, or else only its first is taken. */
  values(column: Column, separator?: string): string[] {
    const values = new Array<string>(this.rowStarts.length).fill('');
    // Short columns repeat themselves, and cleaning costs more than looking up.
    const cleaned = new Map<string, string>();
    column.rows.forEach((row, cell) => {
      const raw = this.text.slice(column.starts[cell], column.ends[cell]);
      const value = FIGURES.test(raw) ? raw : (cleaned.get(raw) ?? this.value(column.span(cell)));
      if (cleaned.size < 10_000) cleaned.set(raw, value);
      values[row] = values[row] && value && separator ? values[row] + separator + value : values[row] || value;
    });
    return values;
  }
}

/** A column with more different values than this has times of day or ids, which seldom come twice. */
const MAX_SHARED_VALUES = 100_000;

export function toField(name: string, all: string[]): Field {
  const codeOf = new Map<string, number>();
  const values: string[] = [];
  const codes = all.map((value) => {
    const code = codeOf.get(value) ?? values.push(value) - 1;
    if (code === codeOf.size && code < MAX_SHARED_VALUES) codeOf.set(value, code);
    return code;
  });
  // Copied, since a slice would keep its whole file's text in memory.
  return { name, values: structuredClone(values), codes };
}

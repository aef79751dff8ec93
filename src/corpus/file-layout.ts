// The layout with one record per file, dated by its path.

import { join } from 'node:path';
import { datesOfPaths } from './dates/path-dates';
import { formatPeriod } from './dates/period';
import type { DateOrder } from './dates/spellings';
import { isBlank, splitLines } from './lines';
import { readTextFile } from './text-file';
import type { CorpusFile, Span } from './types';

export function fileLayout(root: string, paths: string[], order?: DateOrder): CorpusFile[] {
  const dates = datesOfPaths(paths, order);
  const someDated = dates.some(({ date }) => date);
  return paths.map((path, index) => ({
    path,
    read() {
      const { text } = readTextFile(join(root, path));
      const report = (message: string) => [{ file: path, line: 1, message }];
      if (text.includes('\0')) return { text, records: [], problems: report('Skipped: this is not a text file.') };
      if (!text.trim()) return { text, records: [], problems: report('Skipped: the file is empty.') };

      const { date, rival } = dates[index];
      const spans = (paths.length === 1 && listedDocuments(text)) || [{ start: 0, end: text.length }];
      const problems = someDated && !date ? report('The name has no date, so the text is used without one.') : [];
      if (date && rival)
        problems.push(
          ...report(`Dated ${formatPeriod(date)}, though the path also has ${rival}. Rename it if that is wrong.`),
        );
      return { text, records: spans.map((span) => ({ ...span, date })), problems };
    },
  }));
}

/** A corpus of one file has a document on each line, unless blank lines set it in paragraphs as prose is. */
function listedDocuments(text: string): Span[] | undefined {
  const lines = splitLines(text);
  const filled = lines.filter((line) => !isBlank(text, line));
  return filled.length > 0.95 * lines.length ? filled : undefined;
}

// Workbooks, Word files and PDFs have no text that an editor can show. What is extracted here stands in for it: spans
// and line numbers are of this text, and links open a read-only view of it. The libraries load only when needed.

import { builtFile } from '../../built-files';
import { splitLines } from '../lines';
import { clean } from '../markup/clean';
import type { Table } from '../tables/table';
import { gridTable, type Row } from './grid';
import { nameWosColumns } from './tagged';

const SHEET_MARK = '\f';

/** A line for each row, so that the first sheet's line numbers are its row numbers, and a tab between cells. */
export async function workbookText(bytes: Buffer): Promise<string> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const cellText = (cell: unknown) =>
    cell instanceof Date
      ? new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().replace(/(T00:00:00)?\.000Z/, '')
      : String((cell as string | number | boolean | null) ?? '').replace(/\s+/g, ' ');
  const sheets = await readWorkbook(bytes);
  return sheets
    .flatMap(({ sheet, data }, index) => [
      ...(index > 0 ? [SHEET_MARK + sheet] : []),
      ...data.map((cells) => cells.map(cellText).join('\t')),
    ])
    .join('\n');
}

export function parseWorkbookText(text: string): Table {
  const sheets: Row[][] = [[]];
  for (const { start, end } of splitLines(text)) {
    const line = text.slice(start, end);
    let at = start;
    const cells = line.split('\t').map((value) => ({ start: at, end: (at += value.length + 1) - 1, value }));
    if (line.startsWith(SHEET_MARK)) sheets.push([]);
    else if (line.trim()) sheets[sheets.length - 1].push({ start, cells });
  }
  return nameWosColumns(gridTable(text, 'tagged', sheets));
}

export async function wordText(bytes: Buffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  // Its plain text drops line breaks and footnotes. Its HTML has both.
  const { value } = await mammoth.convertToHtml(
    { buffer: bytes },
    { convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })) },
  );
  return clean(value.replaceAll('</p>', '</p>\n'), { start: 0, end: Infinity }, 'html')
    .text.replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Pages are set apart by a blank line. */
export async function pdfText(bytes: Buffer): Promise<string> {
  // Loading the worker's module first makes PDF.js parse in this thread.
  Object.assign(globalThis, { pdfjsWorker: await import('pdfjs-dist/legacy/build/pdf.worker.mjs') });
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const task = getDocument({
    data: new Uint8Array(bytes),
    // Chinese and Japanese PDFs name their encodings, and leave the tables to the reader.
    cMapUrl: builtFile('vendor/cmaps/LICENSE').replace(/LICENSE$/, ''),
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    const pages: string[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        items
          .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
          .join('')
          .split('\n'),
      );
    }
    return withoutRunningHeads(pages)
      .map((lines) => lines.join('\n'))
      .join('\n\n');
  } finally {
    await task.destroy();
  }
}

/** Drops the lines that, but for their numbers, stand at the top or the foot of many pages. Even pages have their own. */
function withoutRunningHeads(pages: string[][]): string[][] {
  const formOf = (line: string) => line.replace(/\d+/g, '').trim();
  const isAtEdge = (at: number, lines: string[]) => at < 3 || at >= lines.length - 3;
  const pagesWith = new Map<string, number>();
  for (const lines of pages) {
    for (const form of new Set(lines.filter((_, at) => isAtEdge(at, lines)).map(formOf))) {
      pagesWith.set(form, (pagesWith.get(form) ?? 0) + 1);
    }
  }
  const isRunning = (line: string) => Number(pagesWith.get(formOf(line))) >= Math.max(3, 0.4 * pages.length);
  return pages.map((lines) => lines.filter((line, at) => !(isAtEdge(at, lines) && isRunning(line))));
}

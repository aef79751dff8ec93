import { builtFile } from '../../built-files';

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

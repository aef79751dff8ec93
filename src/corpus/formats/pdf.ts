import { constants, inflateRawSync } from 'node:zlib';
import { builtFile } from '../../built-files';
import { MAX_FILE_BYTES, unpacksPast } from '../limits';

/** Pages are set apart by a blank line. */
export async function pdfText(bytes: Buffer): Promise<string> {
  checkUnpackedSize(bytes);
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

/** PDF.js has no limit of its own, and zlib finds the size in a fraction of its time. Pictures are never unpacked. */
function checkUnpackedSize(pdf: Buffer): void {
  let room = MAX_FILE_BYTES;
  for (let from = 0, start; (start = pdf.indexOf('stream', from)) >= 0;) {
    const dictionary = pdf.toString('latin1', Math.max(from, start - 2000), start);
    from = pdf.indexOf('endstream', start) + 'endstream'.length;
    if (from < start) from = pdf.length;
    if (/\/Subtype\s*\/Image/.test(dictionary)) continue;
    let data = pdf.subarray(
      start + 'stream'.length + (pdf.toString('latin1', start + 6, start + 8) === '\r\n' ? 2 : 1),
    );
    try {
      // A stream can be packed several times over. Each time adds a header of two bytes.
      for (let times = dictionary.match(/\/Fl(ateDecode)?\b/g)?.length ?? 0; times > 0; times--) {
        data = inflateRawSync(data.subarray(2), { maxOutputLength: room + 1, finishFlush: constants.Z_SYNC_FLUSH });
        room = Math.max(0, room - data.length);
      }
    } catch (error) {
      // What is damaged or encrypted is left to PDF.js.
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw unpacksPast(MAX_FILE_BYTES);
    }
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

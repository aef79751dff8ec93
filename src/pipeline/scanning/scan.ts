// The slow part of reading: parsing files and finding their words. It depends on few of the recipe's keys, so it is
// cached, and a file is parsed again only when it has changed.

import { isDeepStrictEqual } from 'node:util';
import { chooseColumns } from '../../corpus/tables/table-records';
import type { CorpusFile } from '../../corpus/types';
import { Cached } from '../../store/cache';
import { scanInThreads } from './scan-team';
import type { FileFacts, Piece, ScanOptions } from './scanner';

export interface ScannedFile {
  source: CorpusFile;
  facts: FileFacts;
  /** `vocabulary` says which of the scan's the piece's ids are in. */
  pieces: (Piece & { vocabulary: number })[];
}

export interface Scan<File = ScannedFile> {
  files: File[];
  vocabularies: string[][];
}

interface ScanRequest extends ScanOptions {
  /** Each choice of files has a cache of its own. Without a name, none is kept. */
  name?: string;
  threads: number;
  onProgress?: (fraction: number) => void;
}

/** The cache is written in the background, until `saved` settles. */
export async function scanFiles(sources: CorpusFile[], { name, threads, onProgress, ...options }: ScanRequest) {
  const cache =
    name === undefined ? undefined : new Cached<Scan>(options.root, name, [options.encoding, options.chineseWords]);
  const earlier = cache?.read() ?? { files: [], vocabularies: [] };
  const files = new Map(earlier.files.map((file) => [file.source.path, file]));
  const changed = sources.filter((source) => {
    const file = files.get(source.path);
    if (!file || JSON.stringify(file.source) !== JSON.stringify(source)) return true;
    const { table } = file.facts;
    return table && !isDeepStrictEqual(chooseColumns(table, options.columns), table.chosen);
  });
  if (changed.length === 0 && sources.length === files.size) return { scan: earlier, saved: Promise.resolve() };

  const { tasks, found } = await scanInThreads(changed, options, threads, onProgress);
  const vocabularies = [...earlier.vocabularies, ...found.map(({ vocabulary }) => vocabulary)];
  tasks.forEach(({ file: source }, task) =>
    found.forEach(({ results }, thread) => {
      const result = results.get(task);
      if (result?.facts) files.set(source.path, { source, facts: result.facts, pieces: [] });
      if (result)
        files.get(source.path)?.pieces.push({ ...result.piece, vocabulary: earlier.vocabularies.length + thread });
    }),
  );

  const current = sources.flatMap(({ path }) => files.get(path) ?? []);
  const pieces = current.flatMap((file) => file.pieces);
  const inUse = [...new Set(pieces.map(({ vocabulary }) => vocabulary))];
  for (const piece of pieces) piece.vocabulary = inUse.indexOf(piece.vocabulary);
  const scan = { files: current, vocabularies: inUse.map((index) => vocabularies[index]) };
  return {
    scan,
    saved: cache && pieces.some(({ outline }) => outline.length > 0) ? cache.write(scan) : Promise.resolve(),
  };
}

// From a project's files to documents, their dates and their tokens.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { indexDates } from '../../corpus/dates/date-index';
import { dateRecords } from '../../corpus/dates/record-dates';
import { nothingToRead, openCorpus } from '../../corpus/layout/open-corpus';
import { checksumOf, statusOf } from '../../corpus/text-file';
import type { Layout } from '../../corpus/types';
import type { Documents, FileState, PreparedCorpus } from '../../store/run';
import { refine } from '../../text/refine';
import { chineseWordsIn } from '../../text/segmenter';
import { selectionOf, type Project } from '../project';
import { Outline } from '../scanning/outline';
import { scanFiles, type Scan } from '../scanning/scan';
import { defaultThreads } from '../settings';
import { checkColumns, columnListsOf, columnUses } from './columns';
import { findDuplicates } from './duplicates';
import { mergeFacets, withFolders } from './facets';
import { checkExclusions, findStrays } from './strays';
import { readWordLists } from './word-lists';

const DUPLICATES_LISTED = 100;

export async function prepare(project: Project, onProgress?: (fraction: number) => void): Promise<PreparedCorpus> {
  const { root, recipe } = project;
  const selection = selectionOf(project);
  const options = { columns: columnListsOf(recipe), encoding: recipe.encoding };
  const layout = await openCorpus(root, { ...options, ...selection });
  const lists = readWordLists(project, layout);
  const { scan, saved } = await scanFiles(layout.files, {
    ...options,
    root,
    chineseWords: chineseWordsIn(lists.phrases),
    name: JSON.stringify(selection.sources),
    threads: recipe.threads ?? defaultThreads(),
    onProgress,
  });
  return assemble(project, layout, scan, lists).finally(() => saved);
}

async function assemble(
  project: Project,
  layout: Layout,
  scan: Scan,
  lists: ReturnType<typeof readWordLists>,
): Promise<PreparedCorpus> {
  const { root, recipe } = project;
  const outline = new Outline(scan);
  const { records, passages, firstRecords } = outline;
  const files = scan.files.map(({ source: { path }, facts }, file) => {
    const lines = Array.from(records.lines.subarray(firstRecords[file], firstRecords[file + 1]));
    const { dates, datedIn, facets } = (lines.length === 1 && layout.catalogue.get(path)) || facts;
    return { path, lines, dates, datedIn, facets, table: facts.table };
  });
  const readingProblems = [...layout.problems, ...scan.files.flatMap(({ facts }) => facts.problems)];
  const columnProblems = checkColumns(project, [
    ...layout.catalogueTables,
    ...files.flatMap(({ table }) => table ?? []),
  ]);
  if (records.lines.length === 0) throw nothingToRead(root, readingProblems);
  const dating = dateRecords(files, recipe);
  const { dates, indices } = indexDates(dating.dates.flat());
  const paths = files.map(({ path }) => path);

  const copies = findDuplicates(outline, paths, indices, recipe.duplicates).sort(
    (a, b) => Number(b.isLeftOut) - Number(a.isLeftOut) || a.record - b.record,
  );
  const leftOut = new Set(copies.filter(({ isLeftOut }) => isLeftOut).map(({ record }) => record));
  const placeOf = (record: number) => ({ file: files[records.files[record]].path, line: records.lines[record] });
  const taken = [...passages.records.keys()].filter((passage) => !leftOut.has(passages.records[passage]));
  const { vocabulary, wordCount } = outline;
  const { tokens, kept, wording, ...wordFacts } = await refine(
    { vocabulary, wordCount, documentCount: taken.length, partsOf: (document) => outline.partsOf(taken[document]) },
    { ...recipe, ...lists },
  );

  const places = placesOf(
    outline,
    kept.map((document) => taken[document]),
  );
  const read = new Set(paths);
  const input = [JSON.stringify([[...read], dates]), passages.fingerprints, new Int32Array(indices)];
  return {
    files: scan.files.map(({ source: { path, size, modified }, facts: { encoding, syntax, checksum } }) => ({
      path,
      encoding,
      syntax,
      size,
      modified,
      checksum,
    })),
    otherFiles: layout.paths.filter((path) => !read.has(path)),
    datingFiles: Object.fromEntries(layout.datingPaths.map((path) => [path, stateOf(join(root, path))])),
    wording,
    dates,
    documents: { ...places, dates: new Int32Array(places.records).map((record) => indices[record]) },
    facets: withFolders(mergeFacets(files, recipe.facetColumns !== undefined), files),
    tokens,
    records: records.lines.length,
    emptyDocuments: taken.length - kept.length,
    problems: [
      ...columnProblems,
      ...checkExclusions(project, layout.paths),
      ...findStrays(paths, records.files, { dates, indices }),
      ...lists.problems,
      ...readingProblems,
      ...dating.problems,
    ],
    reading: {
      columns: columnUses(files),
      ...wordFacts,
      stopwords: lists.stopwords,
      keptWords: lists.keptWords,
      inputHash: input.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex'),
      ignored: layout.ignored,
      duplicates: {
        count: copies.length,
        leftOut: leftOut.size,
        examples: copies.slice(0, DUPLICATES_LISTED).map(({ record, of }) => ({ ...placeOf(record), of: placeOf(of) })),
      },
    },
  };
}

function stateOf(path: string): FileState {
  const { size, modified } = statusOf(path);
  return { size, modified, checksum: checksumOf(path) };
}

function placesOf({ records, passages, parts }: Outline, chosen: number[]): Omit<Documents, 'dates'> {
  const pick = (column: Uint32Array, rows: ArrayLike<number> = chosen) => {
    const picked = new Uint32Array(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = column[rows[at]];
    return picked;
  };
  const chosenParts: number[] = [];
  const firstParts = new Uint32Array(chosen.length + 1);
  chosen.forEach((passage, document) => {
    for (let part = passages.firstParts[passage]; part < passages.firstParts[passage + 1]; part++)
      chosenParts.push(part);
    firstParts[document + 1] = chosenParts.length;
  });
  return {
    files: pick(records.files, pick(passages.records)),
    records: pick(passages.records),
    lines: pick(passages.lines),
    columns: pick(passages.columns),
    fingerprints: pick(passages.fingerprints),
    firstParts,
    parts: { starts: pick(parts.starts, chosenParts), ends: pick(parts.ends, chosenParts) },
  };
}

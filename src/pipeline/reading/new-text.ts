// Reads text that is not in a run's corpus, in the way that the corpus was read. The run has all that this takes, so its
// files and the user's lists may have changed or gone.

import { basename } from 'node:path';
import { formatOf } from '../../corpus/formats/formats';
import { nothingToRead, openCorpus } from '../../corpus/layout/open-corpus';
import type { Problem } from '../../corpus/types';
import type { NewText } from '../../protocol/worker-api';
import type { Run } from '../../store/run';
import { refineAlike } from '../../text/refine';
import { chineseWordsIn } from '../../text/segmenter';
import { openProject, selectionOf } from '../project';
import { recipeSchema, type Recipe } from '../recipe';
import { Outline } from '../scanning/outline';
import { scanFiles, type Scan, type ScannedFile } from '../scanning/scan';
import { Scanner, type ScanOptions } from '../scanning/scanner';
import { asLists, checkColumns } from './columns';

export async function readNewText({ corpus, request }: Run, source: NewText, threads: number) {
  const recipe = recipeSchema.parse({ ...request.recipe, ...request.overrides });
  const options: ScanOptions = {
    root: '',
    encoding: undefined,
    chineseWords: chineseWordsIn(corpus.wording.phrases),
    // New text may be undated, or dated in any way, and that is no reason to ask.
    columns: { text: corpus.reading.columns.map(({ text }) => text), date: [[]], facets: [[]] },
  };
  const filesAreRecords = corpus.records <= corpus.files.length;
  const { paths, scan, problems, isProse } =
    'text' in source ? scanSelection(source, options) : await scanTarget(source, options, threads, filesAreRecords);

  const outline = new Outline(scan);
  const { vocabulary, wordCount, records, passages } = outline;
  const stream = await refineAlike(
    { vocabulary, wordCount, documentCount: passages.records.length, partsOf: (passage) => outline.partsOf(passage) },
    { ...corpus.reading, languages: recipe.languages },
    { ...corpus.wording, vocabulary: corpus.tokens.vocabulary },
  );
  return {
    title: 'text' in source ? `the selection in ${basename(source.path)}` : basename(source.target),
    stream,
    records: Array.from(records.lines, (line, record) => ({ file: paths[records.files[record]], line })),
    /** For each of the stream's documents. */
    recordOf: passages.records,
    /** The lines of one text file may be paragraphs, whatever those of the corpus were. */
    isOneText: records.lines.length === 1 || (isProse && paths.length === 1),
    problems,
  };
}

interface Found {
  paths: string[];
  scan: Scan<Pick<ScannedFile, 'pieces'>>;
  problems: Problem[];
  /** None of it is a table. */
  isProse: boolean;
}

function scanSelection({ text, path }: { text: string; path: string }, options: ScanOptions): Found {
  const scanner = new Scanner(options);
  const piece = scanner.scanText(text, formatOf(path).syntax ?? 'plain');
  const scan = { files: [{ pieces: [{ ...piece, vocabulary: 0 }] }], vocabularies: [scanner.scanned.vocabulary] };
  return { paths: [basename(path)], scan, problems: [], isProse: true };
}

async function scanTarget(
  source: { target: string; overrides?: Recipe },
  usual: ScanOptions,
  threads: number,
  filesAreRecords: boolean,
): Promise<Found> {
  const project = openProject(source.target, source.overrides);
  const { root, recipe } = project;
  // The columns that are named for these files come before those that the run read.
  const text = [...asLists(recipe.textColumns), ...usual.columns.text];
  const options = { ...usual, root, encoding: recipe.encoding, columns: { ...usual.columns, text } };
  const layout = await openCorpus(root, { ...options, ...selectionOf(project) });
  // A file on its own has a record on each line, unless the run's files were a record each.
  const files = layout.files.map((file) => ({ ...file, alone: file.alone && !filesAreRecords }));
  const { scan } = await scanFiles(files, { ...options, threads });
  const tables = scan.files.flatMap(({ facts }) => facts.table ?? []);
  checkColumns(project, tables);
  const problems = [...layout.problems, ...scan.files.flatMap(({ facts }) => facts.problems)];
  if (scan.files.every(({ pieces }) => pieces.every(({ outline }) => outline.length === 0))) {
    throw nothingToRead(source.target, problems);
  }
  return { paths: scan.files.map(({ source: { path } }) => path), scan, problems, isProse: tables.length === 0 };
}

// From a project's files to tokens.

import type { Period } from '../corpus/dates/period';
import { toCorpusPath } from '../corpus/find-files';
import { positionFinder, type Position } from '../corpus/lines';
import { openCorpus } from '../corpus/open-corpus';
import { splitPassages } from '../corpus/passages';
import { readTextFile } from '../corpus/text-file';
import type { Layout, Span } from '../corpus/types';
import { InputError } from '../errors';
import type { PreparedCorpus } from '../store/run';
import { fingerprint } from '../text/fingerprint';
import { prune } from '../text/prune';
import { readStopwords } from '../text/stopwords';
import { Tokenizer } from '../text/tokenizer';
import type { Project } from './project';
import { findStopwordFile } from './stopword-file';

/** In a smaller corpus, even a word that occurs once may be all that a document has. */
const DOCUMENTS_FOR_PRUNING = 1000;
const DEFAULT_MIN_DOCUMENTS = 3;

interface Passage extends Span, Position {
  file: number;
  fingerprint: number;
  date: Period | undefined;
}

export function prepare(project: Project, onProgress?: (fraction: number) => void): PreparedCorpus {
  const layout = layoutOf(project);
  const stopwordFile = findStopwordFile(project, layout);
  if (project.recipe.stopwords !== undefined && !stopwordFile.exists) {
    throw new InputError(`The stopword file ${stopwordFile.path} does not exist.`);
  }
  const tokenizer = new Tokenizer(readStopwords(stopwordFile.exists ? readTextFile(stopwordFile.path).text : ''));

  const passages: Passage[] = [];
  const problems = [...layout.problems, ...stopwordFile.problems];
  let records = 0;
  layout.files.forEach((source, file) => {
    const content = source.read();
    const positionOf = positionFinder(content.text);
    for (const record of content.records) {
      for (const { start, end } of splitPassages(content.text, record)) {
        const { line, column } = positionOf(start);
        passages.push({
          file,
          start,
          end,
          line,
          column,
          fingerprint: fingerprint(content.text, start, end),
          date: record.date,
        });
        tokenizer.add(content.text.slice(start, end), start);
        if (passages.length % 256 === 0) onProgress?.((file + end / content.text.length) / layout.files.length);
      }
    }
    records += content.records.length;
    for (const problem of content.problems) problems.push(problem);
  });

  const minDocuments =
    project.recipe.minDocuments ?? (passages.length < DOCUMENTS_FOR_PRUNING ? 1 : DEFAULT_MIN_DOCUMENTS);
  const { tokens, kept } = prune(tokenizer.finish(), minDocuments);
  const column = (key: Exclude<keyof Passage, 'date'>) => Uint32Array.from(kept, (index) => passages[index][key]);
  const { dates, indexOfDate } = indexDates(passages);
  return {
    files: layout.files.map(({ path }) => path),
    dates,
    documents: {
      files: column('file'),
      starts: column('start'),
      ends: column('end'),
      lines: column('line'),
      columns: column('column'),
      fingerprints: column('fingerprint'),
      dates: Int32Array.from(kept, (index) => indexOfDate(passages[index].date)),
    },
    tokens,
    records,
    emptyDocuments: passages.length - kept.length,
    problems,
  };
}

export function layoutOf({ root, recipe, request }: Project): Layout {
  const notDocuments = [request.recipeFile, recipe.stopwords ?? ''].map((path) => toCorpusPath(root, path));
  return openCorpus(root, { sources: recipe.sources ?? ['.'], notDocuments, dateOrder: recipe.dateOrder });
}

function indexDates(passages: Passage[]) {
  const keyOf = (date: Period) => `${date.start} ${date.precision}`;
  const objects = new Set(passages.flatMap(({ date }) => date ?? []));
  const distinct = new Map(Array.from(objects, (date) => [keyOf(date), date]));
  const dates = [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end);
  const indexByKey = new Map(dates.map((date, index) => [keyOf(date), index]));
  const indices = new Map<Period | undefined, number | undefined>(
    Array.from(objects, (date) => [date, indexByKey.get(keyOf(date))]),
  );
  return { dates, indexOfDate: (date: Period | undefined) => indices.get(date) ?? -1 };
}

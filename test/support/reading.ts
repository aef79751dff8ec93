import { join } from 'node:path';
import { formatPeriod } from '../../src/corpus/dates/period';
import { openProject } from '../../src/pipeline/project';
import { prepare } from '../../src/pipeline/reading/prepare';
import { folderWith } from './files';

function wordsOfDocument({ tokens }, document) {
  const ids = tokens.words.subarray(tokens.documentStarts[document], tokens.documentStarts[document + 1]);
  return Array.from(ids, (word) => tokens.vocabulary[word]).join(' ');
}

/** A corpus with each document as "file:line date words", and in `texts` as "date words". */
export function described(corpus) {
  const { documents, files, dates, problems, facets } = corpus;
  const texts = Array.from(documents.dates, (date, document) => {
    return `${date < 0 ? 'undated' : formatPeriod(dates[date])} ${wordsOfDocument(corpus, document)}`;
  });
  return {
    ...corpus,
    texts,
    documents: texts.map((text, d) => `${files[documents.files[d]].path}:${documents.lines[d]} ${text}`),
    problems: problems.map(({ file, line, message }) => `${file}:${line} ${message}`),
    facets: Object.fromEntries(
      facets.map(({ name, values, codes }) => [name, Array.from(codes, (code) => values[code])]),
    ),
  };
}

export async function read(files, overrides = {}, target = '.') {
  return described(await prepare(openProject(join(folderWith(files), target), overrides)));
}

/** The words that a text gives, as one file among others. */
export async function wordsOf(text, recipe = {}, files = {}) {
  const { texts } = await read({ 'a.txt': text, 'b.txt': '.', ...files }, recipe);
  return texts.map((each) => each.replace('undated ', '')).join(' ');
}
